"""Putting a source's questions to its frames, and reading them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from whatsit.domain.arrays import Floats
from whatsit.domain.events import CONFIDENCE
from whatsit.domain.frames import Box
from whatsit.scene.answer_states import is_hidden
from whatsit.scene.pacing import Pacer, subject_of
from whatsit.scene.track_names import merit_of
from whatsit.services.attributes.answerers import Answerers, Asked
from whatsit.services.attributes.reading import FrameReader, names_by_text, texts_to_store
from whatsit.services.attributes.scenes import Scene, SceneThing
from whatsit.storage.attributes.answers import NewAnswer
from whatsit.storage.attributes.texts import NewText
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.claims import ClaimedFrame
from whatsit.storage.labels.lessons import read_text_lessons
from whatsit.storage.labels.taught_names import TaughtName
from whatsit.vision.attributes.crops import Cropper, Crops, swatches_of
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import WHOLE, Pictures
from whatsit.vision.things.tracker_input import thumbnails_of

Job = tuple[Scene, SceneThing | None]


@dataclass
class Attributes:
    """What was found in a batch. Things are given by their `SceneThing.id`."""

    answers: list[NewAnswer] = field(default_factory=list)
    texts: list[NewText] = field(default_factory=list)
    names: dict[int, TaughtName] = field(default_factory=dict)  # From their texts.
    answered_by: dict[int, str] = field(default_factory=dict)  # By frame.
    read_by: dict[int, str] = field(default_factory=dict)


class AttributeExtractor:
    """It is for one thread at a time."""

    def __init__(self, deployment: Deployment, encoder: Encoder) -> None:
        self.deployment, self.encoder = deployment, encoder
        self._cropper = Cropper(encoder, deployment.settings.cache)
        self.answerers = Answerers(deployment.database, self._cropper)
        self._pacers = defaultdict[str, Pacer](Pacer)

    @cached_property
    def reader(self) -> FrameReader:
        return FrameReader(self.deployment.store)

    def answered_by(self, frame: ClaimedFrame) -> str:
        return f"{self.encoder.identity}@{frame.questions}"

    def extract(
        self, scenes: Sequence[Scene], pictures: Pictures, wholes: Floats | None = None
    ) -> Attributes:
        """`wholes` has the pictures' vectors, if they are known."""
        found, jobs = Attributes(), defaultdict[int, list[Job]](list)
        asked: dict[int, Asked] = {}
        to_read = [each.row for each in scenes if each.frame.reads]
        thumbnails = thumbnails_of(pictures, to_read) if to_read else {}
        with self.deployment.database.read() as db:
            lessons = read_text_lessons(db) if to_read else []
        for scene in sorted(scenes, key=lambda each: (each.frame.at or 0, each.frame.id)):
            frame, (pacer, scene) = scene.frame, self._followed(scene)
            if frame.questions:
                found.answered_by[frame.id] = self.answered_by(frame)
                for each in self.answerers.of(frame.source, frame.questions):
                    asked[each.id] = each
                    jobs[each.id] += _jobs_of(each, scene, pacer)
            if frame.reads:
                texts = self.reader.read(scene, pacer, thumbnails[scene.row])
                found.read_by[frame.id] = self.reader.identity
                found.texts += texts_to_store(scene, pacer, texts)
                found.names |= names_by_text(scene, pacer, texts, lessons)
        crops = self._of_things([job for own in jobs.values() for job in own], pictures)
        for question_id, own in jobs.items():
            found.answers += self._answer(asked[question_id], own, pictures, wholes, crops)
        return found

    def _followed(self, scene: Scene) -> tuple[Pacer, Scene]:
        frame, things = scene.frame, scene.things
        if not (pacer := self._pacers[frame.source]).continues_with(frame.at, frame.id):
            pacer = Pacer()
            if frame.at is not None:
                self._pacers[frame.source] = pacer
        pacer.begin(frame.at or 0, frame.id)
        tracks = [thing.subject for thing in things]
        if scene.tracker_input and self._looks_at_things(frame):
            tracks = [*pacer.follow(scene.tracker_input, len(things), frame.quiet_s)]
        pairs = zip(things, tracks, strict=True)
        followed = [x._replace(subject=subject_of(track, x.label, x.box)) for x, track in pairs]
        return pacer, scene._replace(things=followed)

    def _looks_at_things(self, frame: ClaimedFrame) -> bool:
        asked = self.answerers.of(frame.source, frame.questions)
        return frame.reads or any(each.question.kind for each in asked)

    def _of_things(self, jobs: Sequence[Job], pictures: Pictures) -> dict[int, Crops]:
        """Each is encoded once, however many questions it gets."""
        if not (wanted := {thing.id: (scene.row, thing.box) for scene, thing in jobs if thing}):
            return {}
        rows, boxes = zip(*wanted.values(), strict=True)
        crops = self._cropper.of_boxes(pictures, np.array(rows), np.array(boxes, np.float32))
        return {thing_id: crops[row : row + 1] for row, thing_id in enumerate(wanted)}

    def _answer(
        self,
        asked: Asked,
        jobs: Sequence[Job],
        pictures: Pictures,
        wholes: Floats | None,
        of_things: dict[int, Crops],
    ) -> list[NewAnswer]:
        if not jobs:
            return []
        rows, zone = np.array([scene.row for scene, _ in jobs]), asked.zone
        if asked.question.kind:
            crops = Crops.concatenate([of_things[thing.id] for _, thing in jobs if thing])
        elif zone:
            crops = self._cropper.of_zone(pictures, rows, zone)
        elif wholes is None:
            crops = self._cropper.of_boxes(pictures, rows, WHOLE)
        else:
            crops = self._cropper.of_vectors(wholes[rows], swatches_of(pictures, rows, WHOLE))
        return [
            NewAnswer(
                *(scene.frame.id, asked.id, thing and thing.id, *prediction),
                merit=merit_of(thing.box, thing.confidence) if thing else 1,
                is_hidden=bool(zone and is_hidden(zone.box, _sure_things(scene))),
            )
            for (scene, thing), prediction in zip(jobs, asked.answerer.answer(crops), strict=True)
        ]


def _jobs_of(asked: Asked, scene: Scene, pacer: Pacer) -> list[Job]:
    if not (kind := asked.question.kind):
        return [(scene, None)]
    theirs = (thing for thing in scene.things if thing.is_a(kind))
    task = asked.id, scene.frame.questions
    return [(scene, x) for x in theirs if pacer.is_due(x.subject, task, x.box.side)]


def _sure_things(scene: Scene) -> list[tuple[Box, frozenset[str]]]:
    return [(each.box, each.kinds) for each in scene.things if each.confidence >= CONFIDENCE]
