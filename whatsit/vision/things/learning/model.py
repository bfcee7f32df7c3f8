"""All that is particular to one source in finding its things."""

from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Pixels
from whatsit.domain.frames import Box
from whatsit.domain.shipped import OPEN_VOCABULARY_WEIGHTS
from whatsit.domain.things import DetectionScores
from whatsit.scene.boxes import areas
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import Pictures
from whatsit.vision.logistic import read_weights, weigh
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.embeddings import crop_embeddings
from whatsit.vision.things.learning.exemplars import Accepted, Rejected
from whatsit.vision.things.learning.head import Head
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import (
    MAX_DOUBT,
    MIN_LOGIT,
    WITH_CROP,
    Chosen,
    choose,
    crop_features,
    in_doubt,
    logits_of,
)

ACCEPTED_LOGIT = 3  # For a box that a person drew, and that has not changed since.


class Learnt(NamedTuple):
    head: Head | None = None
    accepted: Accepted | None = None  # Those that the head misses in their own pictures.
    rejected: Rejected | None = None


class SourceModel(NamedTuple):
    identity: str = ""  # Of its names and of what it has learnt from.
    queries: Queries | None = None
    learnt: Learnt = Learnt()

    def detect(
        self, found: BoxFeatures, pictures: Pictures, row: int, thumbnail: Pixels, encoder: Encoder
    ) -> tuple[Detections, int]:
        """Return one picture's things of the source's names, and how many crops that took.

        A name that has a head gets none, since the head was fitted and validated without them.
        """
        queries = self.queries
        assert queries
        (head, accepted, _), boxes, logits = self.learnt, found.boxes, logits_of(found, queries)
        logits = head.logits(found, logits) if head else logits
        if accepted and (again := accepted.still_in(pictures, row, thumbnail)):
            theirs = np.where(again.labels[:, None] == queries.names, ACCEPTED_LOGIT, -np.inf)
            boxes, logits = np.vstack([again.boxes, boxes]), np.vstack([theirs, logits])
        chosen = choose(boxes, logits, queries, MIN_LOGIT - MAX_DOUBT)
        is_eligible = ~np.isin(chosen.columns, head.columns if head else [])
        if len(doubted := in_doubt(chosen, is_eligible & encoder.calibration.pools_boxes)):
            own, rows = chosen.take(doubted), np.full(len(doubted), row)
            crops = crop_embeddings(encoder, pictures, rows, own.boxes.astype(np.float32))
            weights = read_weights(OPEN_VOCABULARY_WEIGHTS)[WITH_CROP]
            chosen.logits[doubted] = weigh(weights, crop_features(own, crops, queries))
        kept = chosen.take(chosen.logits > MIN_LOGIT)
        return _detections(row, kept, queries, int(pictures.sizes[row].prod())), len(doubted)


def _detections(row: int, chosen: Chosen, queries: Queries, pixels: int) -> Detections:
    sides = np.sqrt(areas(chosen.boxes) * pixels).round().tolist()
    scores = [
        DetectionScores(round(logit, 2), {}, False, side, typed=queries.names[column])
        for logit, side, column in zip(chosen.logits.tolist(), sides, chosen.columns, strict=True)
    ]
    edges = chosen.boxes.astype(float).clip(0, 1).round(4).tolist()
    return Detections.of(row, [Box(*each) for each in edges], scores)


NO_MODEL = SourceModel()
