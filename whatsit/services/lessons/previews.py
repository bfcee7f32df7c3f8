"""What `relabel` would change among the latest stored things and frames, given a new name."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from whatsit.domain.lessons import Lesson
from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.language.entry import Entry
from whatsit.services.corpus.embedding import CaptionEmbedder
from whatsit.services.naming.memory import Evidence
from whatsit.services.naming.namer import Namer, Taught
from whatsit.services.naming.stored import StoredBatch, boxes_of
from whatsit.storage.frames.finished import StoredFrame, images_of, latest_to_relabel
from whatsit.storage.labels.concepts import find_concepts
from whatsit.storage.things.stored import StoredThing, latest_stored
from whatsit.system.progress import batched
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.things.detections import Detections

MAX_THINGS, MAX_FRAMES, BATCH = 2000, 500, 128


@dataclass(frozen=True)
class LabelChange:
    frame_id: int
    thing_id: int | None  # None for the frame's own label.
    old: str | None
    new: str | None


@dataclass
class Preview:
    things_compared: int
    frames_compared: int
    changes: list[LabelChange]

    def tally(self, *, of_things: bool) -> list[tuple[tuple[str | None, str | None], int]]:
        """Count each pair of an old label and a new one, the commonest first."""
        own = (each for each in self.changes if (each.thing_id is not None) == of_things)
        return Counter((each.old, each.new) for each in own).most_common()


@dataclass(frozen=True)
class Latest:
    things: list[StoredThing]
    boxes: Detections | None  # The same things.
    frames: list[StoredFrame]

    @classmethod
    def read(cls, namer: Namer, sources: Collection[str] = ()) -> "Latest":
        encoder = namer.pipeline.encoder.identity
        with namer.deployment.database.read() as db:
            frames = latest_to_relabel(db, MAX_FRAMES, sources)
            things = latest_stored(db, encoder, MAX_THINGS, sources)
        frames = [frame for frame in frames if frame.embedded_by == encoder]
        return cls(things, boxes_of(things) if things else None, frames)


def preview_lesson(namer: Namer, latest: Latest, lesson: Lesson, lessons: list[Lesson]) -> Preview:
    """`lessons` are those in use. Only frames near to one with the new label are named again."""
    with namer.deployment.database.read() as db:
        images = images_of(db, {t.frame_id for t in latest.things})
    akin = [each for each in lessons if each.shown_label == lesson.shown_label]
    own, labels = Taught.of([lesson, *akin]), {each.label for each in (lesson, *akin)}
    shown = {example.image for each in (lesson, *akin) for example in each.examples}
    near = {f.id for f in latest.frames if f.image in shown or f.label in labels}
    near |= {frame_id for frame_id, image in images.items() if image in shown}
    if boxes := latest.boxes:
        near.update(boxes.images[own.things.are_near(boxes.vectors, boxes.appearances)].tolist())
    if latest.frames:
        is_near = own.frames.are_near(np.stack([frame.embedding for frame in latest.frames]))
        near.update(frame.id for frame in compress(latest.frames, is_near))
    changes = _relabelled(namer, near, namer.corpus.latest(), Taught.of([lesson, *lessons]))
    return _as_shown(namer, latest, [x for x in changes if (x.old in labels) != (x.new in labels)])


def preview_names(namer: Namer, names: Collection[str], *, is_added: bool) -> Preview:
    with namer.in_use:
        corpus, encoder = namer.corpus.latest(), namer.pipeline.encoder
        usable = [name for name in names if 0 < len(name) <= MAX_NAME_LENGTH]
        if not is_added and usable:
            entries = [*map(Entry.for_name, usable)]
            segment = CaptionEmbedder(namer.deployment, encoder).embed(entries)
            corpus = Corpus([*corpus.indexes, ExactIndex(segment, encoder.device)], corpus.version)
        latest = Latest.read(namer)
        ids = {frame.id for frame in latest.frames} | {thing.frame_id for thing in latest.things}
        changes = _relabelled(namer, ids, corpus, namer.lessons())
        return _as_shown(namer, latest, [change for change in changes if change.new in names])


def _relabelled(
    namer: Namer, ids: set[int], corpus: Corpus, taught: Taught
) -> Iterator[LabelChange]:
    for some in batched(sorted(ids, reverse=True), BATCH):
        batch = StoredBatch.read(namer, some, corpus)
        of_frames, of_things = batch.weigh(taught)
        for thing, label in zip(batch.stored_things, _labels(of_things), strict=True):
            if not thing.corrected_id:
                yield LabelChange(thing.frame_id, thing.id, thing.label, label)
        for frame, label in zip(batch.frames, _labels(of_frames), strict=True):
            yield LabelChange(frame.id, None, frame.label, label)


def _labels(evidence: Evidence | None) -> list[str | None]:
    """The prototypes are not asked, since they never give a taught label."""
    pairs = zip(evidence.settled, evidence.predictions.scores, strict=True) if evidence else ()
    return [((settled and settled.taught) or settled or own).label for settled, own in pairs]


def _as_shown(namer: Namer, latest: Latest, changes: Sequence[LabelChange]) -> Preview:
    with namer.deployment.database.read() as db:
        known = find_concepts(db, {*filter(None, (x for c in changes for x in (c.old, c.new)))})
    shown: dict[str | None, str] = {name: concept.label for name, concept in known.items()}
    after = (replace(x, old=shown.get(x.old, x.old), new=shown.get(x.new, x.new)) for x in changes)
    return Preview(len(latest.things), len(latest.frames), [x for x in after if x.old != x.new])
