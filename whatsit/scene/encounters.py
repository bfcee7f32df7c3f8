"""Classifying a camera trap's pictures together: which are empty, and which species the rest show.

Logits and costs are in nats.
"""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from scipy.special import expit

from whatsit.domain.arrays import Doubles
from whatsit.domain.frames import EMPTY
from whatsit.domain.traps import ANIMAL, PERSON, VEHICLE, BoxLabel, Imported, Picture, Prediction
from whatsit.scene.encounter_names import name_encounters
from whatsit.scene.further_animals import with_box_labels
from whatsit.scene.trap_presence import MIN_LOGIT, presence_logits
from whatsit.scene.viterbi import best_path

# What it costs for a picture to show something else than the one before.
SWITCH_AT_ONCE, SWITCH_SOON, SWITCH_LATER = 8.0, 2.5, 1.0
AT_ONCE_S, SOON_SHOTS = 60, 5
MAX_EVIDENCE = 6.0  # Of one picture, between animal and human.


def classify_sequence(
    pictures: Sequence[Picture], gap_s: float, verified: Sequence[Picture] = ()
) -> list[Prediction]:
    """Take one camera's pictures in the order of shooting, and examples that people verified."""
    pairs = zip(pictures, _classify(pictures, gap_s, verified), strict=True)
    return [_as_imported(each.imported, own) if each.imported else own for each, own in pairs]


def _classify(
    pictures: Sequence[Picture], gap_s: float, verified: Sequence[Picture]
) -> list[Prediction]:
    logits = presence_logits(pictures, gap_s)
    predictions = [Prediction(EMPTY, EMPTY, round(float(expit(-each)), 4)) for each in logits]
    if not (rows := np.flatnonzero(logits > MIN_LOGIT).tolist()):
        return predictions

    sides = np.clip([pictures[row].shown.human_logit for row in rows], -MAX_EVIDENCE, MAX_EVIDENCE)
    # People walk dogs, so this may change far more readily than a species.
    costs = _switch_costs(pictures, rows, gap_s) / 2
    is_human = best_path(np.stack([np.zeros_like(sides), sides], axis=1), costs) == 1
    for row in compress(rows, is_human):
        category = PERSON if pictures[row].shown.person_logit > 0 else VEHICLE
        chance = expit(logits[row]) * expit(abs(pictures[row].shown.person_logit))
        predictions[row] = Prediction(category, category, round(float(chance), 4))

    if rows := [*compress(rows, ~is_human)]:
        animals = [pictures[row] for row in rows]
        costs = _switch_costs(pictures, rows, gap_s)
        named = name_encounters(animals, costs, verified, is_one_site=_is_one_site(pictures))
        for row, prediction in zip(rows, with_box_labels(animals, named), strict=True):
            chance = round(float(expit(logits[row])) * prediction.confidence, 4)
            predictions[row] = prediction._replace(confidence=chance)
    return predictions


def _as_imported(imported: Imported, own: Prediction) -> Prediction:
    """An animal that the other program did not name keeps the name that it was given here."""
    if not imported.boxes:
        return Prediction(EMPTY, EMPTY, imported.confidence)
    _, category, label, confidence = imported.boxes[0]
    if label or own.category != category:
        own = Prediction(category, label or category, 1)
    others = (
        BoxLabel(row, each.label, each.confidence)
        for row, each in enumerate(imported.boxes)
        if each.category == ANIMAL and each.label and each.label != own.label
    )
    return own._replace(confidence=round(own.confidence * confidence, 4), boxes=(*others,))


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
