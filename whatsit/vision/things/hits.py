"""Matching found boxes to true ones, as detection benchmarks do."""

import numpy as np

from whatsit.domain.arrays import Bools, Floats

HIT = 0.5  # The least overlap.


def match_greedily(overlaps: Floats) -> tuple[Bools, Bools]:
    """Each found box, a row, takes in turn the free true box that it overlaps most.

    Return whether each found box is a hit, and whether each true one was missed.
    """
    is_hit, is_missed = np.zeros(len(overlaps), bool), np.ones(overlaps.shape[1], bool)
    for i, row in enumerate(overlaps):
        if (free := row * is_missed).max(initial=0) >= HIT:
            is_hit[i], is_missed[free.argmax()] = True, False
    return is_hit, is_missed
