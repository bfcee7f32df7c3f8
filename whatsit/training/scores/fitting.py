"""Fitting the weights to several sets' examples. A set counts as the square root of its size."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from whatsit.domain.arrays import Doubles, padded
from whatsit.domain.errors import InputError
from whatsit.domain.logistic import Weights, fit
from whatsit.training.scores.examples import NameExample, ThingExample

Example = TypeVar("Example", NameExample, ThingExample)

OUTLIERS = 0.05  # Added to the chance of a right name, so that a hopeless box moves no weight.
RIDGE = 0.3


def fit_names(sets: Sequence[Sequence[NameExample]], model: str) -> Weights:
    """A softmax over each box's candidates, which is to give most to the right ones together."""
    examples, counts = _pooled([[x for x in own if x.model == model] for own in sets])
    names = [*examples[0].features]
    table = np.stack([padded([x.features[n].tolist() for x in examples], 0, float) for n in names])
    logits = padded([x.logits.tolist() for x in examples], -np.inf, float)
    is_right = padded([x.is_right for x in examples], False, bool)

    def loss(weights: Doubles) -> float:
        chances = softmax(logits + np.tensordot(weights, table, 1), axis=1)
        right = (chances * is_right).sum(axis=1)
        return float(RIDGE * weights @ weights / 2 - counts @ np.log(OUTLIERS + right))

    return dict(zip(names, minimize(loss, np.zeros(len(names))).x.round(3).tolist(), strict=True))


def fit_objectness(sets: Sequence[Sequence[ThingExample]]) -> Weights:
    """Objectness times the name's confidence is to be the chance of a hit.

    So a box is that share of a trial, in which a hit is one success.
    """
    judged = [[each for each in own if each.verdict != "unjudged"] for own in sets]
    examples, counts = _pooled(judged)
    features = {name: [x.features[name] for x in examples] for name in examples[0].features}
    trials = np.array([x.name_confidence for x in examples])
    hits = np.array([x.verdict == "hit" for x in examples])
    return fit(features, hits / trials, counts * trials, RIDGE)


def _pooled(sets: Sequence[Sequence[Example]]) -> tuple[list[Example], Doubles]:
    """Return all the examples, and how much each counts."""
    pairs = [(each, len(own) ** -0.5) for own in sets for each in own]
    if not pairs:
        raise InputError("there is no box to fit to: give larger sets, or more of them")
    counts = np.array([count for _, count in pairs])
    return [each for each, _ in pairs], counts / counts.mean()
