"""Batches of images through the pipeline and the lessons, to descriptions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from PIL.Image import Image

from whatsit.api.descriptions import Description, Text, Thing
from whatsit.api.images import ImageLike, open_at, open_image
from whatsit.api.learning import Learner
from whatsit.api.lessons import Lessons
from whatsit.domain.arrays import Floats
from whatsit.domain.frames import Box
from whatsit.domain.lessons import Lesson, Subject
from whatsit.domain.settings import Settings
from whatsit.domain.texts import Text as ReadText
from whatsit.domain.vocabulary import Vocabulary
from whatsit.scene.parts import assign_parts
from whatsit.scene.texts import smallest_round, without_clock
from whatsit.scene.tracker_input import TrackerInput
from whatsit.system.progress import batched
from whatsit.vision.attributes.reading import MAX_SIDE, Reader
from whatsit.vision.device import usual_batch_size
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.lessons.examples import ExampleEncoder
from whatsit.vision.lessons.matcher import Match
from whatsit.vision.lessons.subjects import annotations_in
from whatsit.vision.pipeline import load_pipeline
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.starter import starter_corpus
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.finder import DetectionRequest
from whatsit.vision.things.learning.model import NO_MODEL
from whatsit.vision.things.tracker_input import tracker_input_of


@dataclass(frozen=True)
class FrameResult:
    """One image's result. Its things are in the order of the tracker input's boxes."""

    frame: Description  # With no things yet.
    vector: Floats
    things: list[Thing]
    thing_vectors: list[Floats]
    wholes: list[int | None]  # The index of the thing that each is a part of.
    tracker_input: TrackerInput | None
    texts: Sequence[ReadText] = ()

    def description(self, track_ids: Sequence[int | None] = ()) -> Description:
        @cache
        def finished(index: int) -> Thing:
            whole = self.wholes[index]
            return replace(
                self.things[index],
                part_of=None if whole is None else finished(whole),
                track_id=track_ids[index] if track_ids else None,
            )._with_embedding(self.thing_vectors[index])

        things = sorted(map(finished, range(len(self.things))), key=lambda x: -x.confidence)
        rows = (smallest_round(each.box, [x.box for x in things]) for each in self.texts)
        read = [
            Text(**vars(each), thing=None if row is None else things[row])
            for each, row in zip(self.texts, rows, strict=True)
        ]
        return replace(self.frame, things=things, texts=read)._with_embedding(self.vector)


class Inference:
    """The models, and what they were taught."""

    def __init__(self, settings: Settings, vocabulary: Vocabulary, *, reads: bool) -> None:
        self._reader = Reader() if reads else None
        pipeline = load_pipeline(settings)
        self.encoder = pipeline.encoder
        self._corpus = starter_corpus(self.encoder, settings.cache)
        self._pipeline = pipeline.with_finder(settings) if settings.things else pipeline
        usual = usual_batch_size(self.encoder.device, things=settings.things)
        self._batch_size = settings.batch_size or usual
        finder = self._pipeline.finder
        self._lessons = Lessons(ExampleEncoder(self.encoder, finder, self._corpus))
        self.learner = Learner(finder, vocabulary) if finder else None

    def teach(
        self, label: str, image: Image, box: Box | None, about: Subject | None, *, is_counter: bool
    ) -> Lesson:
        lesson, kinds = self._lessons.draft(label, image, box, about, is_counter=is_counter)
        if self.learner and (not is_counter or self.learner.looks_for(label)):
            for annotated in annotations_in(lesson):
                self.learner.add(annotated, image)
        self._lessons.add(lesson, kinds)
        return lesson

    def run(self, images: Iterable[ImageLike], batch_size: int = 0) -> Iterator[FrameResult]:
        pairs = ((image if self._reader else b"", open_image(image)) for image in images)
        for batch in batched(pairs, batch_size or self._batch_size):
            given, opened = zip(*batch, strict=True)
            yield from map(self._with_texts, self._run_batch(opened), given)

    def _with_texts(self, result: FrameResult, given: ImageLike) -> FrameResult:
        if not self._reader:
            return result
        image = open_at(given, MAX_SIDE)
        lines = self._reader.lines(image, [thing.box for thing in result.things])
        return replace(result, texts=[*self._reader.codes(image), *without_clock(lines)])

    def _run_batch(self, images: Sequence[Image]) -> Iterator[FrameResult]:
        pictures = pictures_of(images, self.encoder.device)
        model = self.learner.model() if self.learner else NO_MODEL
        requests = [DetectionRequest(row, model=model) for row in range(len(images))]
        encoded = self._pipeline.encode(pictures, self._corpus, requests)
        frames, found = self._pipeline.interpret(encoded, self._corpus)
        views = encoded.found.searched
        of_frames, of_things = self._lessons.match(images, frames, found, are_searched=bool(views))
        for row, (image, vector) in enumerate(zip(images, frames.vectors, strict=True)):
            rows, view = found.rows_by_image.get(row, []), views.get(row)
            things = [_thing(found, i, of_things[i]) for i in rows]
            labels = [thing.label for thing in things]
            kinds = [*map(self._lessons.kinds_of, labels)]
            yield FrameResult(
                self._frame(frames, row, of_frames[row]),
                vector,
                things,
                [found.vectors[i] for i in rows],
                assign_parts(labels, [thing.box for thing in things], kinds),
                tracker_input_of(row, view, found, image.size, vector) if view else None,
            )

    def _frame(self, frames: Predictions, row: int, match: Match | None) -> Description:
        scores = frames.scores[row]
        label = match.lesson.label if match else scores.label
        if not label:
            return Description(None, None, frames.captions[row], ())
        confidence = match.confidence if match else scores.confidence[label]
        kinds = tuple(self._lessons.kinds_of(label))
        return Description(label, confidence, frames.captions[row], kinds)


def _thing(found: Detections, row: int, match: Match | None) -> Thing:
    named = found.thing(row, match.lesson.label, match.confidence) if match else found.thing(row)
    return Thing(named.label, named.confidence, named.box)
