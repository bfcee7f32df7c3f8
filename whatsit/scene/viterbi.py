"""Viterbi's algorithm, where any change of state has the same cost."""

import numpy as np

from whatsit.domain.arrays import Doubles, Ints


def best_path(scores: Doubles, costs: Doubles) -> Ints:
    """Return each step's column of `scores` (steps, states). `costs` has one before each step."""
    totals, steps = scores[0], []
    for own, cost in zip(scores[1:], costs[1:], strict=True):
        best = totals.argmax()
        steps.append((best, totals < totals[best] - cost))
        totals = np.maximum(totals, totals[best] - cost) + own
    path = [totals.argmax()]
    for best, has_switched in reversed(steps):
        path.append(best if has_switched[path[-1]] else path[-1])
    return np.array(path[::-1])
