"""What people's decisions about one image say of each of its boxes, for each name.

Shapes: B boxes, N names, and A accepted boxes that have one of the names.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whatsit.domain.annotations import AnnotatedImage, Annotation
from whatsit.domain.arrays import Bools, Floats, Ints
from whatsit.language.lexicon import spelling_key
from whatsit.language.people import is_worn
from whatsit.scene.boxes import overlaps
from whatsit.vision.things.hits import HIT, match_greedily
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import SAME_BOX, Chosen

MISS = 0.4  # An overlap with an accepted box. Between this and a `HIT`, a box is neither.
OVERLAP_WEIGHT = 6  # Against the logit, in choosing the box that stands for an accepted one.


@dataclass(frozen=True)
class Targets:
    found: BoxFeatures
    logits: Floats  # (B, N), before anything is learnt
    accepted: Ints  # (A,), their places among all the accepted boxes
    boxes: Floats  # (A, 4)
    names: Bools  # (N, A), whether each has the name
    is_complete: Bools  # (N,)
    is_negative: Bools  # (B, N)

    @classmethod
    def of(
        cls, annotated: AnnotatedImage, found: BoxFeatures, queries: Queries, logits: Floats
    ) -> "Targets":
        keys = {*map(spelling_key, annotated.complete_for)}
        is_complete = np.array([spelling_key(name) in keys for name in queries.names])
        table, names = _tables(annotated.accepted, found, queries)
        rejected, their_names = _tables(annotated.rejected, found, queries)
        # An accepted box is no thing of another typed name, though it may be what wears one.
        are_alike = np.equal.outer([is_worn(x.label) for x in annotated.accepted], queries.are_worn)
        are_alike[:, queries.typed :] = False
        is_negative = (rejected >= HIT) @ their_names.T | (table > SAME_BOX) @ are_alike
        is_negative |= is_complete
        is_negative &= ~((table >= MISS) @ names.T)
        own = np.flatnonzero(names.any(axis=0))
        boxes = boxes_of(annotated.accepted)[own]
        return cls(found, logits, own, boxes, names[:, own], is_complete, is_negative)

    @property
    def overlaps(self) -> Floats:
        """(B, A)"""
        return overlaps(self.found.boxes, self.boxes)

    @cached_property
    def is_positive(self) -> Bools:
        """(B, N): one box for each accepted one, since suppression would keep only one."""
        columns, is_positive = self.names.argmax(axis=0), np.zeros_like(self.is_negative)
        fits = self.logits[:, columns] + OVERLAP_WEIGHT * self.overlaps
        rows = np.where(self.overlaps >= HIT, fits, -np.inf).argmax(axis=0)
        is_covered = (self.overlaps >= HIT).any(axis=0)
        is_positive[rows[is_covered], columns[is_covered]] = True
        return is_positive

    def matches(self, chosen: Chosen) -> tuple[Bools, Bools]:
        """Return whether each chosen box is a hit, and whether each accepted one was missed."""
        return match_greedily(overlaps(chosen.boxes, self.boxes) * self.names[chosen.columns])

    def count(self, chosen: Chosen) -> tuple[int, int, int]:
        """Return the hits, the false boxes and the misses. An undecided box is none of them."""
        is_hit, is_missed = self.matches(chosen)
        is_judged = self.is_complete[chosen.columns] | self.is_negative[chosen.rows, chosen.columns]
        return int(is_hit.sum()), int((is_judged & ~is_hit).sum()), int(is_missed.sum())


def boxes_of(annotations: Sequence[Annotation]) -> Floats:
    return np.array([each.box for each in annotations], np.float32).reshape(-1, 4)


def _tables(
    annotations: Sequence[Annotation], found: BoxFeatures, queries: Queries
) -> tuple[Floats, Bools]:
    columns = np.array([queries.column_of(each.label) for each in annotations], object)
    names = np.equal.outer(np.arange(len(queries.names)), columns)
    return overlaps(found.boxes, boxes_of(annotations)), names
