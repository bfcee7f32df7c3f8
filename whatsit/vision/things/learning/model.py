"""All that is particular to one source in finding its things."""

from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Floats, Pixels
from whatsit.domain.frames import Box
from whatsit.domain.things import DetectionScores
from whatsit.scene.boxes import areas
from whatsit.vision.encoders.pictures import Pictures
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.learning.exemplars import Accepted, Rejected
from whatsit.vision.things.learning.head import Head
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.owl import OwlBoxes
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import choose, logits_of

ACCEPTED_LOGIT = 3  # For a box that a person drew, and that has not changed since.


class Learnt(NamedTuple):
    head: Head | None = None
    accepted: Accepted | None = None  # Those that the head misses in their own pictures.
    rejected: Rejected | None = None


class SourceModel(NamedTuple):
    identity: str = ""  # Of its names and of what it has learnt from.
    queries: Queries | None = None
    learnt: Learnt = Learnt()

    def rank(self, found: OwlBoxes) -> Floats:
        """Return each box's best logit, as far as the open-vocabulary detector alone can tell."""
        assert self.queries
        logits = found.logits(self.queries.owl)
        if head := self.learnt.head:
            logits[:, head.columns] += head.owl_shifts(found)
        return np.asarray(logits.max(axis=1))

    def detect(
        self, found: BoxFeatures, pictures: Pictures, row: int, thumbnail: Pixels
    ) -> Detections:
        """Return one picture's things of the source's names."""
        queries = self.queries
        assert queries
        (head, accepted, _), boxes, logits = self.learnt, found.boxes, logits_of(found, queries)
        logits = head.logits(found, logits) if head else logits
        if accepted and (again := accepted.still_in(pictures, row, thumbnail)):
            theirs = np.where(again.labels[:, None] == queries.names, ACCEPTED_LOGIT, -np.inf)
            boxes, logits = np.vstack([again.boxes, boxes]), np.vstack([theirs, logits])
        rows, columns, chosen = choose(boxes, logits, queries)
        sides = np.sqrt(areas(boxes[rows]) * pictures.sizes[row].prod()).round().tolist()
        scores = [
            DetectionScores(round(logit, 2), {}, False, side, typed=queries.names[column])
            for logit, side, column in zip(chosen.tolist(), sides, columns, strict=True)
        ]
        edges = boxes[rows].astype(float).clip(0, 1).round(4).tolist()
        return Detections.of(row, [Box(*each) for each in edges], scores)

    def allows(self, named: Detections, row: int) -> bool:
        """`detect` has weighed the detector's boxes too, so it alone gives the source's names."""
        if not self.queries or named.scores[row].typed:
            return True
        return self.queries.column_of(named.names[row].label) is None


NO_MODEL = SourceModel()
