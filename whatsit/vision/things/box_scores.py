"""The fitted models that keep and name boxes. `whatsit.training.scores` writes their weights.

A box's objectness is a logistic regression. The shortlist adds up the terms that the detector and
the proposer give, and that logit is stored. Naming adds the encoder's term, which only lowers it.
A box's classes are evidence for its name: a weighted sum for each candidate, in nats.
"""

import math
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence

import numpy as np
from scipy.special import logit

from whatsit.domain.arrays import Doubles
from whatsit.domain.logistic import Weights, read_weights
from whatsit.domain.shipped import BOX_SCORES
from whatsit.domain.things import MIN_CLEAR_SIDE, DetectionScores
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON
from whatsit.vision.things.kinds import is_a_person, likeliest_class

Models = Mapping[str, Weights]
SHIPPED = read_weights(BOX_SCORES)

OBJECTNESS, DETECTORS_CLASSES, PROPOSERS_CLASSES = (
    "objectness", "detector's classes", "proposer's classes",
)  # fmt: skip
FAINT = 0.03  # A class's probability, below which it hardly matters how much lower it is.


def is_named_by_class(detection: DetectionScores) -> bool:
    """The vector of a detected person, or of a detection that is only a blur, has no say."""
    is_embedded = detection.is_clear and not is_a_person(likeliest_class(detection))
    return detection.is_detected and not is_embedded


def box_features(detection: DetectionScores, score: float, agreement: float) -> dict[str, float]:
    """Return what is known of a box's objectness before it is embedded.

    `score` is from the model that drew it. A detection's `agreement` is the proposer's score for
    the same place, times their overlap.
    """
    own, is_by_class = float(logit(min(score, 1 - 1e-4))), is_named_by_class(detection)
    return {
        "bias": 1,
        "score": own,
        "agreement": math.sqrt(agreement),
        "is a proposal": not detection.is_detected,
        "is named by class": is_by_class,
        "score if named by class": is_by_class * own,
    }


def class_model(detection: DetectionScores) -> str:
    return DETECTORS_CLASSES if detection.is_detected else PROPOSERS_CLASSES


def class_features(
    names: Sequence[str], detection: DetectionScores, given: Container[str] = ()
) -> dict[str, Doubles]:
    """Return what a box's classes say of each name.

    A class speaks for itself and for narrower names. A detector's counts for more in a small box,
    and speaks for all of its broadest kind too, since it calls a forklift a truck. It never speaks
    against a `given` name of that kind, or of no kind.
    """
    own, by_kin = defaultdict[str, float](float), defaultdict[str, float](float)
    for name, probability in detection.classes.items():
        kind = PERSON if is_a_person(name) else name
        own[kind] += probability
        by_kin[lineage(kind)[-1]] += probability
    lineages, spoken = [*map(lineage, names)], {*own}
    of_class = [0 if spoken.isdisjoint(x) else sum(own.get(k, 0) for k in x) for x in lineages]
    of_kin = [by_kin.get(kinds[-1], 0) for kinds in lineages]
    for row in [row for row, name in enumerate(names) if name in given]:
        if detection.is_detected:
            of_class[row] = of_kin[row] = of_kin[row] if len(lineages[row]) > 1 else 1
        else:
            of_class[row] = max(of_class[row], FAINT)
    classes, kin = np.log1p(np.array([of_class, of_kin]) / FAINT)
    if not detection.is_detected:
        return {"class": classes}
    smallness = (MIN_CLEAR_SIDE / max(detection.side, MIN_CLEAR_SIDE)) ** 2
    return {"class": classes, "class if small": smallness * classes, "broadest kind": kin}
