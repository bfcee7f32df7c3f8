"""The logit that a box holds a thing of a name, and choosing one box for each thing.

`python -m whatsit.training.open_vocabulary` fits the weights. Shapes: B boxes and N names.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from whatsit.domain.arrays import Bools, Columns, Floats, Ints
from whatsit.domain.limits import MAX_THINGS
from whatsit.domain.logistic import Features, read_weights, weigh
from whatsit.domain.shipped import OPEN_VOCABULARY_WEIGHTS
from whatsit.scene.boxes import areas, overlaps, shares_inside, suppress
from whatsit.vision.calibration import MAX_CROPS
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.queries import Queries

MIN_LOGIT = -1.0  # A probability of 0.27. F1 is highest at about half of its own value.
SAME_THING, SAME_BOX = 0.35, 0.7  # Overlaps: under related names, and under any.
USUAL_AREA = 0.02  # Four of the encoder's patches.
WITHIN = 0.8  # The share of a box that lies in another, for it to be inside that one.
MAX_DOUBT = 1.2  # A crop seldom moves a logit further, so it is only for boxes this near the least.
WITH_ENCODER, WITHOUT_ENCODER, WITH_CROP = "with_encoder", "without_encoder", "with_crop"  # Models.


@dataclass(frozen=True)
class Chosen(Columns):
    """Things, the surest first."""

    rows: Ints
    columns: Ints
    logits: Floats
    boxes: Floats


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
    features: dict[str, Any] = {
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
    if found.vectors.shape[1]:
        features |= _encoder_features(found.vectors, queries)
        # The pooled vector of a small box is mostly that of its surroundings.
        size = np.tanh(np.log(areas(boxes).clip(1e-9) / USUAL_AREA) / 2)[:, None]
        features |= {"size": size, "encoder_share_by_size": size * features["encoder_share"]}
    return features


def in_doubt(chosen: Chosen, is_eligible: Bools) -> Ints:
    """Return the few that are nearest to being kept or dropped, and so get a crop."""
    gaps = np.where(is_eligible, np.abs(chosen.logits - MIN_LOGIT), np.inf)
    return np.argsort(gaps)[: min(MAX_CROPS, np.count_nonzero(gaps < MAX_DOUBT))]


def crop_features(doubted: Chosen, crops: Floats, queries: Queries) -> Features:
    """Take a crop's embedding for each of the boxes."""
    cells = np.arange(len(crops)), doubted.columns
    own = {name: each[cells] for name, each in _encoder_features(crops, queries).items()}
    return {"bias": 1, "logit": doubted.logits, **own}


def _encoder_features(vectors: Floats, queries: Queries) -> dict[str, Floats]:
    """As in CaSED, the name competes in a softmax with those that the box might have instead."""
    own, others = vectors @ queries.encoder.T, vectors @ queries.everyday.T
    odds, theirs = (np.exp(x - others.max(axis=1, keepdims=True)) for x in (own, others))
    odds = np.maximum(odds, theirs @ queries.narrower)
    return {"encoder": own, "encoder_share": -np.log1p(theirs @ queries.unrelated / odds)}


def choose(boxes: Floats, logits: Floats, queries: Queries, least: float = MIN_LOGIT) -> Chosen:
    """Keep the best box of each thing. What is worn and its wearer never suppress each other."""
    best = np.argsort(-logits, axis=None)[: min(16 * MAX_THINGS, np.count_nonzero(logits > least))]
    rows, columns = np.unravel_index(best, logits.shape)
    table, is_worn = overlaps(boxes[rows], boxes[rows]), queries.are_worn[columns]
    are_one = (table > SAME_THING) & queries.are_related[np.ix_(columns, columns)]
    is_inside = shares_inside(boxes[rows], boxes[rows]) > WITHIN
    are_one |= (is_inside | is_inside.T) & (columns[:, None] == columns)
    are_one |= (table > SAME_BOX) & (is_worn[:, None] == is_worn)
    kept = suppress(logits[rows, columns], are_one)[:MAX_THINGS]
    rows, columns = rows[kept], columns[kept]
    # Box voting: each is averaged with those that overlap it, by their odds for its name.
    votes = (overlaps(boxes[rows], boxes) > 0.5) * np.exp(logits[:, columns].T)
    voted = votes @ boxes / votes.sum(axis=1, keepdims=True).clip(1e-9)
    return Chosen(rows, columns, logits[rows, columns], voted)
