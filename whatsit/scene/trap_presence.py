"""Whether a camera trap's picture shows anything. `whatsit.training.traps` fits the weights.

One logistic regression gives the logit of an animal and one that of a person or a vehicle, from the
picture alone. The greater is stored. A third weighs that against the site's background.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import logit

from whatsit.domain.arrays import Bools, Doubles
from whatsit.domain.logistic import Features, Weights, read_weights, weigh
from whatsit.domain.shipped import TRAP_SCORES
from whatsit.domain.traps import Picture
from whatsit.scene.boxes import overlaps

SHIPPED = read_weights(TRAP_SCORES)
HUMAN, BACKGROUND = "human", "background"

MIN_LOGIT = float(logit(0.4))  # To lose an animal is worse than to keep an empty picture.
MIN_FOREGROUND = 0.65  # A lower score says no more, since animals lie still.
STILL_FOREGROUND, SAME_PLACE, MIN_RETURNS, PLAIN_CLARITY = 1.3, 0.8, 3, 0.8  # See `_is_fixture`.
UNTIMED_TRIGGER = 10  # Pictures with no times that are taken to share one trigger.


def presence_logits(
    pictures: Sequence[Picture], gap_s: float, weights: Weights = SHIPPED[BACKGROUND]
) -> Doubles:
    """A picture that has no background is judged alone."""
    own = np.array([each.shown.logit for each in pictures])
    is_compared = [each.foreground_score is not None for each in pictures]
    logits = np.where(is_compared, weigh(weights, background_features(pictures)), own)
    return np.where(_is_fixture(pictures, gap_s), logits.clip(max=MIN_LOGIT), logits)


def background_features(pictures: Sequence[Picture]) -> Features:
    scores = np.array([each.foreground_score or 0 for each in pictures])
    own = [each.shown.logit for each in pictures]
    return {"bias": 1, "picture": own, "foreground": np.log(scores.clip(MIN_FOREGROUND))}


def _is_fixture(pictures: Sequence[Picture], gap_s: float) -> Bools:
    """A stump that looks like a bear is in the same place at each trigger, and never moves."""
    is_still = np.array(
        [
            p.foreground_score is not None
            and p.foreground_score < STILL_FOREGROUND
            and not p.imported
            and p.scores.human_logit < 0
            and p.scores.clarity < PLAIN_CLARITY
            for p in pictures
        ]
    )
    rows = np.flatnonzero(is_still & [each.scores.logit > 0 for each in pictures]).tolist()
    boxes = np.reshape([pictures[row].scores.detections[0].box for row in rows], (-1, 4))
    triggers = np.array(
        [r // UNTIMED_TRIGGER if (at := pictures[r].at) is None else at // gap_s for r in rows]
    )
    is_fixture = np.zeros(len(pictures), bool)
    for row, is_there in zip(rows, overlaps(boxes, boxes) > SAME_PLACE, strict=True):
        is_fixture[row] = len(np.unique(triggers[is_there])) > MIN_RETURNS
    return is_fixture
