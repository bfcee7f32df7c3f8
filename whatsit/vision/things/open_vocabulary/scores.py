"""The logit that a box holds a thing of a name, and choosing one box for each thing.

`python -m whatsit.training.open_vocabulary` fits the weights. Shapes: B boxes and N names.
"""

from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Floats, Ints
from whatsit.domain.limits import MAX_THINGS
from whatsit.domain.shipped import OPEN_VOCABULARY_WEIGHTS
from whatsit.scene.boxes import overlaps, shares_inside, suppress
from whatsit.vision.logistic import Features, read_weights, weigh
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.queries import Queries

MIN_LOGIT = -1.0  # A probability of 0.27. F1 is highest at about half of its own value.
SAME_THING, SAME_BOX = 0.35, 0.7  # Overlaps: under one name, and under two.
WITHIN = 0.8  # The share of a box that lies in another, for it to be inside that one.
WITH_ENCODER, WITHOUT_ENCODER = "with_encoder", "without_encoder"  # The two fitted models.


class Chosen(NamedTuple):
    """Things, the surest first."""

    rows: Ints
    columns: Ints
    logits: Floats


def logits_of(found: BoxFeatures, queries: Queries) -> Floats:
    """Return (B, N)."""
    model = WITH_ENCODER if found.vectors.shape[1] else WITHOUT_ENCODER
    weights = read_weights(OPEN_VOCABULARY_WEIGHTS)[model]
    return weigh(weights, features_of(found, queries)).astype(np.float32)


def features_of(found: BoxFeatures, queries: Queries) -> Features:
    """Each can be broadcast to (B, N)."""
    owl, boxes = found.owl.logits(queries.owl).clip(-30), found.boxes
    odds, is_same = np.exp(owl), overlaps(boxes, boxes) > 0.5
    is_inside = ((shares_inside(boxes, boxes) > WITHIN) & ~is_same).astype(np.float32)
    features = {
        "bias": np.float32(1),
        "owl": owl,
        "owl_share": -np.log1p(odds @ queries.rivals / odds),
        "objectness": np.maximum(found.objectness[:, None], owl),
        # A box that holds better ones is a group, and one that lies in a better one is a part.
        "holds_better": np.log1p(is_inside.T @ odds / odds),
        "lies_in_better": np.log1p(is_inside @ odds / odds),
        "detector": (found.classes @ queries.detected).clip(max=1),
        "detector_any": found.classes.max(axis=1, keepdims=True),
        "detector_knows": np.outer(~found.is_tiled, queries.detected.any(axis=0)),
        "is_detected": found.is_detected[:, None],
        "owl_mismatch": 1 - found.overlaps[:, None],
    }
    return features | (_encoder_features(found.vectors, queries) if found.vectors.shape[1] else {})


def _encoder_features(vectors: Floats, queries: Queries) -> dict[str, Floats]:
    """As in CaSED, the name competes in a softmax with those that the box might have instead."""
    own, others = vectors @ queries.encoder.T, vectors @ queries.everyday.T
    odds, theirs = (np.exp(x - others.max(axis=1, keepdims=True)) for x in (own, others))
    odds = np.maximum(odds, theirs @ queries.narrower)
    return {"encoder": own, "encoder_share": -np.log1p(theirs @ queries.unrelated / odds)}


def choose(boxes: Floats, logits: Floats, queries: Queries, least: float = MIN_LOGIT) -> Chosen:
    """Non-maximum suppression. What is worn never suppresses its wearer, nor they it."""
    best = np.argsort(-logits, axis=None)[: min(16 * MAX_THINGS, np.count_nonzero(logits > least))]
    rows, columns = np.unravel_index(best, logits.shape)
    table, is_worn = overlaps(boxes[rows], boxes[rows]), queries.are_worn[columns]
    are_one = (table > SAME_THING) & (columns[:, None] == columns)
    are_one |= (table > SAME_BOX) & (is_worn[:, None] == is_worn)
    kept = suppress(logits[rows, columns], are_one)[:MAX_THINGS]
    return Chosen(rows[kept], columns[kept], logits[rows, columns][kept])
