"""Classifying a camera trap's pictures together: which are empty, and which species the rest show.

Logits and costs are in nats.
"""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from scipy.special import expit

from whatsit.domain.arrays import Bools, Doubles
from whatsit.domain.frames import EMPTY
from whatsit.domain.traps import PERSON, VEHICLE, Picture, Prediction
from whatsit.scene.boxes import overlaps
from whatsit.scene.encounter_names import name_encounters
from whatsit.scene.viterbi import best_path

# Whether anything is there.
USUAL_FOREGROUND, FOREGROUND_WEIGHT, MAX_DOUBT = 1.0, 3.5, 1.5
COVERED_FOREGROUND = 1.7  # For a picture that is like no other of its site: something fills it.
SURE_LOGIT, BURST_BONUS = 3.0, 0.5  # The bonus is added when a neighbour's logit is above sure.
STILL_FOREGROUND, SAME_PLACE, MIN_RETURNS, PLAIN_CLARITY = 1.3, 0.8, 3, 0.8  # See `_is_fixture`.
UNTIMED_TRIGGER = 10  # Pictures with no times that are taken to share one trigger.

# What it costs for a picture to show something else than the one before.
SWITCH_AT_ONCE, SWITCH_SOON, SWITCH_LATER = 8.0, 2.5, 1.0
AT_ONCE_S, SOON_SHOTS = 60, 5
MAX_EVIDENCE = 6.0  # Of one picture, between animal and human.


def classify_sequence(
    pictures: Sequence[Picture], gap_s: float, verified: Sequence[Picture] = ()
) -> list[Prediction]:
    """Take one camera's pictures in the order of shooting, and examples that people verified."""
    logits = _objectness_logits(pictures, gap_s)
    predictions = [Prediction(EMPTY, EMPTY, round(float(expit(-each)), 4)) for each in logits]
    if not (rows := np.flatnonzero(logits > 0).tolist()):
        return predictions

    sides = np.clip([pictures[row].scores.human_logit for row in rows], -MAX_EVIDENCE, MAX_EVIDENCE)
    # People walk dogs, so this may change far more readily than a species.
    costs = _switch_costs(pictures, rows, gap_s) / 2
    is_human = best_path(np.stack([np.zeros_like(sides), sides], axis=1), costs) == 1
    for row in compress(rows, is_human):
        category = PERSON if pictures[row].scores.person_logit > 0 else VEHICLE
        chance = expit(logits[row]) * expit(abs(pictures[row].scores.person_logit))
        predictions[row] = Prediction(category, category, round(float(chance), 4))

    if rows := [*compress(rows, ~is_human)]:
        animals = [pictures[row] for row in rows]
        costs = _switch_costs(pictures, rows, gap_s)
        named = name_encounters(animals, costs, verified, is_one_site=_is_one_site(pictures))
        for row, prediction in zip(rows, named, strict=True):
            chance = round(float(expit(logits[row])) * prediction.confidence, 4)
            predictions[row] = prediction._replace(confidence=chance)
    return predictions


def _objectness_logits(pictures: Sequence[Picture], gap_s: float) -> Doubles:
    """The background can raise a logit without limit, but lower it little: animals lie still."""
    unknown = COVERED_FOREGROUND if _is_one_site(pictures) else USUAL_FOREGROUND
    foreground_score = np.array(
        [unknown if p.foreground_score is None else p.foreground_score for p in pictures]
    )
    gain = FOREGROUND_WEIGHT * np.log(foreground_score.clip(1e-3) / USUAL_FOREGROUND)
    logits = np.array([each.scores.logit for each in pictures]) + gain.clip(-MAX_DOUBT)
    logits[_is_fixture(pictures, gap_s) & (logits > 0)] = -BURST_BONUS

    follows = _switch_costs(pictures, range(len(pictures)), gap_s)[1:] == SWITCH_AT_ONCE
    is_beside = np.zeros(len(pictures), bool)
    is_beside[1:] |= follows & (logits[:-1] > SURE_LOGIT)
    is_beside[:-1] |= follows & (logits[1:] > SURE_LOGIT)
    return np.asarray(logits + BURST_BONUS * is_beside)


def _is_fixture(pictures: Sequence[Picture], gap_s: float) -> Bools:
    """A stump that looks like a bear is in the same place at each trigger, and never moves."""
    is_still = np.array(
        [
            p.foreground_score is not None
            and p.foreground_score < STILL_FOREGROUND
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


def _switch_costs(pictures: Sequence[Picture], rows: Sequence[int], gap_s: float) -> Doubles:
    """Return the cost before each of `rows`. It is 0 where a visit cannot go on."""
    costs, is_one_site = np.zeros(len(rows)), _is_one_site(pictures)
    for i in range(1, len(rows)):
        before, after = pictures[rows[i - 1]].at, pictures[rows[i]].at
        if before is not None and after is not None:
            pause = abs(after - before)
            costs[i] = 0 if pause > gap_s else SWITCH_SOON if pause > AT_ONCE_S else SWITCH_AT_ONCE
        elif is_one_site:
            shots = rows[i] - rows[i - 1]
            costs[i] = (
                SWITCH_AT_ONCE
                if shots == 1
                else SWITCH_SOON
                if shots <= SOON_SHOTS
                else SWITCH_LATER
            )
    return costs


def _is_one_site(pictures: Sequence[Picture]) -> bool:
    """Whether most of them share a background. If not, they may be from anywhere."""
    return 2 * sum(each.foreground_score is not None for each in pictures) > len(pictures)
