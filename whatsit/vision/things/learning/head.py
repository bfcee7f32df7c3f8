"""The head: a logistic regression on each box's two embeddings, added to the name's own logit.

Shapes: B boxes, N names, K of them that have examples, and F inputs.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whatsit.domain.arrays import Floats, Ints, unit
from whatsit.vision.learning.regression import fit_shifts
from whatsit.vision.things.learning.targets import Targets
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.scores import MIN_LOGIT

# The prior's standard deviations.
EMBEDDING_SPREAD, BIAS_SPREAD, GAIN_SPREAD = 3.0, 0.3, 0.5
POSITIVE_WEIGHT = 2  # A false thing has several boxes, and a true one counts only one.
# With no complete frame, nothing shows how far a name may spread. So its examples are raised only
# until they are this sure.
SURE_LOGIT = 0.5


@dataclass(frozen=True)
class Head:
    columns: Ints  # (K,)
    centre: Floats  # The mean of the examples' two embeddings, end to end.
    weights: Floats  # (F, K)
    gains: Floats  # (K,). Each stretches the name's own logit about the threshold.

    def logits(self, found: BoxFeatures, prior: Floats) -> Floats:
        """Take and return (B, N)."""
        logits, own = prior.copy(), prior[:, self.columns]
        shifts = _inputs(found, self.centre) @ self.weights + self.gains * (own - MIN_LOGIT)
        logits[:, self.columns] += shifts
        return logits


def fit_head(images: Sequence[Targets]) -> Head | None:
    """Return None if the images hold no decision about any of the names."""
    if not images:
        return None
    found = BoxFeatures.concatenate([each.found for each in images])
    is_positive = np.vstack([each.is_positive for each in images])
    counts = POSITIVE_WEIGHT * is_positive + np.vstack([each.is_negative for each in images])
    if not len(columns := np.flatnonzero(counts.any(axis=0))):
        return None
    rows = np.flatnonzero(counts.any(axis=1))
    centre = np.append(found.embeddings.mean(axis=0), found.vectors.mean(axis=0))
    inputs, cells = _inputs(found[rows], centre), np.ix_(rows, columns)
    prior, counts = np.vstack([x.logits for x in images])[cells], counts[cells].astype(np.float32)
    is_complete = np.any([each.is_complete for each in images], axis=0)[columns]
    gains = (GAIN_SPREAD * is_complete).astype(np.float32)
    leads = gains * (prior - MIN_LOGIT)
    caps = np.where(is_positive[cells] & ~is_complete, SURE_LOGIT, np.inf).astype(np.float32)
    weights, gain = fit_shifts(inputs, prior, leads, is_positive[cells], counts, caps)
    return Head(columns, centre, weights, gain * gains)


def _inputs(found: BoxFeatures, centre: Floats) -> Floats:
    """Return (B, F). What all of the boxes share is taken away, or it would raise them all."""
    centres = np.split(centre, [found.embeddings.shape[1]])
    pairs = zip((found.embeddings, found.vectors), centres, strict=True)
    embeddings = [EMBEDDING_SPREAD * unit(each - mean) for each, mean in pairs]
    return np.hstack([*embeddings, np.full((len(found), 1), BIAS_SPREAD, np.float32)])
