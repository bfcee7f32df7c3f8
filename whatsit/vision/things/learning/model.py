"""All that is particular to one source in finding its things."""

from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Pixels
from whatsit.vision.encoders.pictures import Pictures
from whatsit.vision.things.learning.exemplars import Accepted, Rejected
from whatsit.vision.things.learning.head import Head
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.crops import Shortlist
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import (
    MAX_DOUBT,
    MIN_LOGIT,
    choose,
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

    def shortlist(
        self, found: BoxFeatures, pictures: Pictures, row: int, thumbnail: Pixels
    ) -> Shortlist:
        """A name that has a head gets no crop, since the head was validated without any."""
        queries = self.queries
        assert queries
        (head, accepted, _), boxes, logits = self.learnt, found.boxes, logits_of(found, queries)
        logits = head.logits(found, logits) if head else logits
        if accepted and (again := accepted.still_in(pictures, row, thumbnail)):
            theirs = np.where(again.labels[:, None] == queries.names, ACCEPTED_LOGIT, -np.inf)
            boxes, logits = np.vstack([again.boxes, boxes]), np.vstack([theirs, logits])
        chosen = choose(boxes, logits, queries, MIN_LOGIT - MAX_DOUBT)
        is_eligible = ~np.isin(chosen.columns, head.columns if head else [])
        doubted = in_doubt(chosen, is_eligible & bool(found.vectors.shape[1]))
        return Shortlist(row, queries, chosen, doubted)


NO_MODEL = SourceModel()
