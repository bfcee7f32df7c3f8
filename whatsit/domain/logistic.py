"""Logistic regression over named features, whose weights are shipped as JSON."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
import scipy
from numpy.typing import ArrayLike

from whatsit.domain.arrays import Doubles

Features = Mapping[str, ArrayLike]  # Each has a value for every example, or one for all: a bias.
Weights = dict[str, float]


def weigh(weights: Weights, features: Features) -> Doubles:
    """Return the logits."""
    return np.asarray(sum(weights[name] * np.asarray(x) for name, x in features.items()))


def fit(features: Features, truth: ArrayLike, counts: ArrayLike = 1, ridge: float = 1) -> Weights:
    """An example counts `counts` times. `ridge` is the precision of each weight's prior at 0."""
    *columns, targets, times = np.broadcast_arrays(*features.values(), truth, counts)
    table = np.array(columns, np.float64)

    def loss(weights: Doubles) -> tuple[float, Doubles]:
        logits = weights @ table
        entropy = times @ (np.logaddexp(0, logits) - targets * logits)
        gradient = table @ (times * (scipy.special.expit(logits) - targets))
        return entropy + ridge * weights @ weights / 2, gradient + ridge * weights

    best = scipy.optimize.minimize(loss, np.zeros(len(table)), jac=True).x
    return dict(zip(features, best.round(3).tolist(), strict=True))


@cache
def read_weights(path: Path) -> dict[str, Weights]:
    """A file holds several models, by name."""
    models: dict[str, Weights] = json.loads(path.read_text())
    return models


def write_weights(path: Path, models: Mapping[str, Weights]) -> None:
    path.write_text(json.dumps(models, indent=2) + "\n")
