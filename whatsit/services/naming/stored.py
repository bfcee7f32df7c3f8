"""Stored frames and things, weighed again from their vectors."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from whatsit.services.naming.bursts import groups_of
from whatsit.services.naming.memory import Evidence
from whatsit.services.naming.namer import Namer, Taught
from whatsit.services.naming.things import evidence_of
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import StoredFrame, images_of, to_relabel
from whatsit.storage.things.stored import StoredThing, stored_in
from whatsit.vision.lessons.things import Origin
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.detections import Detections


def boxes_of(stored: Sequence[StoredThing]) -> Detections:
    return Detections(
        images=np.array([thing.frame_id for thing in stored]),
        boxes=np.array([thing.box for thing in stored]),
        scores=[thing.scores for thing in stored],
        vectors=np.stack([thing.vector for thing in stored]),
        appearances=np.stack([thing.appearance for thing in stored]),
    )


def name_stored(namer: Namer, stored: Sequence[StoredThing], corpus: Corpus) -> Detections:
    lists = namer.corpus.name_lists([thing.source for thing in stored])
    return namer.pipeline.thing_namer.name(boxes_of(stored), corpus, lists)


@dataclass(frozen=True)
class StoredBatch:
    """Some frames' rows that can be named again, and what today's corpus makes of them."""

    frames: list[StoredFrame]
    predictions: Predictions | None
    stored_things: list[StoredThing]
    things: Detections | None
    origins: dict[int, Origin]
    other_encoder: int  # The frames that were left out for that.

    @classmethod
    def read(cls, namer: Namer, ids: Collection[int], corpus: Corpus) -> "StoredBatch":
        encoder = namer.pipeline.encoder.identity
        with namer.deployment.database.read() as db:
            every, images = to_relabel(db, ids), images_of(db, ids)
            frames = [frame for frame in every if frame.embedded_by == encoder]
            groups = groups_of(db, frames, encoder)
            theirs = stored_in(db, images.keys() - from_cards(db, ids))
        stored = [thing for thing in theirs if thing.embedded_by == encoder]
        sources = {f.id: f.source for f in frames} | {t.frame_id: t.source for t in stored}
        return cls(
            frames,
            namer.predict(groups, corpus) if frames else None,
            stored,
            name_stored(namer, stored, corpus) if stored else None,
            {i: Origin(source, images.get(i, "")) for i, source in sources.items()},
            len(every) - len(frames),
        )

    def weigh(self, lessons: Taught) -> tuple[Evidence | None, Evidence | None]:
        """Return that of the frames, and that of the things."""
        of_things, contexts = evidence_of(self.things, lessons.things, self.origins), []
        for frame in self.frames:
            context = of_things.context(frame, is_searched=bool(frame.detector_version))
            if frame.needs_image and frame.label:
                context = context._replace(by_region=(frame.label, frame.confidence or 0))
            contexts.append(context)
        of_frames = lessons.weigh(self.predictions, contexts) if self.predictions else None
        return of_frames, of_things.evidence
