"""Logistic regression on top of the logits that words give.

Its prior is at zero, so with few examples the words decide.
Shapes: B examples, K names, and F inputs.
"""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from whatsit.domain.arrays import Bools, Doubles, Floats
from whatsit.system.liveness import note_progress

MAX_STEPS = 50


def fit_shifts(
    inputs: Floats, prior: Floats, leads: Floats, is_positive: Bools, counts: Floats, caps: Floats
) -> tuple[Floats, float]:
    """Return the weights (F, K) and the gain for `prior + inputs @ weights + gain * leads`.

    All but `inputs` (B, F) are (B, K). An example counts `counts` times, and is pushed no further
    than a margin of `caps`. Each weight has a standard normal prior, so scale the inputs to suit.
    """
    signs, names = 2 * is_positive.astype(np.float32) - 1, prior.shape[1]

    def unpack(flat: Doubles) -> tuple[Floats, float]:
        return flat[1:].astype(np.float32).reshape(-1, names), float(np.float32(flat[0]))

    def loss(flat: Doubles) -> tuple[float, Doubles]:
        note_progress()
        weights, gain = unpack(flat)
        margins = np.minimum(signs * (prior + inputs @ weights + gain * leads), caps)
        errors = -counts * signs * (expit(-margins) - expit(-caps))
        value = -counts * (log_expit(margins) - expit(-caps) * margins)
        gradient = np.append((errors * leads).sum(), inputs.T @ errors)
        return value.sum(dtype=float) + flat @ flat / 2, gradient + flat

    start = np.zeros(1 + inputs.shape[1] * names)
    options = {"maxiter": MAX_STEPS, "maxcor": 5, "ftol": 1e-5}
    return unpack(minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x)
