"""The label memory's rule: frames that look alike are named together.

A prototype is the mean of the frames that joined it, and its label is whatever that mean would be
called. So one odd frame changes nothing, and an early mistake is outvoted as frames accumulate.
"""

import math
from collections.abc import Container

from whatsit.vision.arrays import Floats, unit
from whatsit.vision.calibration import AGREEMENT_WEIGHT, DOUBT_WEIGHT, LOYALTY, MAX_DOUBT
from whatsit.vision.naming.candidates import Ballot, LabelScores

_TINY = 1e-30


def plausible_labels(verdict: LabelScores, given_names: Container[str]) -> dict[str, float]:
    """Return the labels that the frame could accept, each with the affinity that it costs."""
    if verdict.label is None:
        return {}
    if verdict.label in given_names:  # A person's word outranks what the memory had settled on.
        return {verdict.label: 0.0}
    best = max(verdict.probabilities.values())
    doubts = {label: math.log(best / max(p, _TINY)) for label, p in verdict.probabilities.items()}
    costs = {label: DOUBT_WEIGHT * doubt for label, doubt in doubts.items() if doubt <= MAX_DOUBT}
    return costs | {verdict.label: 0.0}


def affinity(vector: Floats, ballot: Ballot, verdict: LabelScores, mean: Floats) -> float:
    """Return the frame's mean cosine to a group, less how much the two disagree about names.

    A cosine alone cannot serve every subject: two breeds of dog are nearer than two chairs.
    """
    theirs = ballot.score(unit(mean))
    overlap = sum(math.sqrt(p * theirs[label]) for label, p in verdict.probabilities.items())
    return float(vector @ mean) + AGREEMENT_WEIGHT * math.log(max(overlap, _TINY))


def elect(ballot: Ballot, mean: Floats, incumbent: str, loyalty: float = LOYALTY) -> str:
    """Return a prototype's label, now that another frame has joined it."""
    verdict = ballot.decide(unit(mean))
    if verdict.label is None:
        return incumbent
    if ballot.kinds_of and verdict.label in ballot.kinds_of(incumbent):
        return verdict.label  # "Car" is true of any sedan, so nothing is lost by changing to it.
    standing = verdict.probabilities.get(incumbent, 0.0) * math.exp(loyalty)
    return incumbent if standing > max(verdict.probabilities.values()) else verdict.label
