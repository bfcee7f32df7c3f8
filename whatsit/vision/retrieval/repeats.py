"""Which of a camera's vectors repeat those just before them."""

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.arrays import Bools, Floats
from whatsit.vision.calibration import MIN_INDEXED_REPEAT

WINDOW = 64  # Each vector is compared with at least so many before it.


def are_repeats(vectors: Floats, sources: NDArray[np.uint32]) -> Bools:
    order, found = np.argsort(sources, kind="stable"), np.zeros(len(sources), bool)
    for start in range(0, len(order), WINDOW):
        rows, earlier = (
            order[start : start + WINDOW],
            order[max(start - WINDOW, 0) : start + WINDOW],
        )
        is_alike = vectors[rows] @ vectors[earlier].T >= MIN_INDEXED_REPEAT
        is_before = (sources[rows, None] == sources[earlier]) & (rows[:, None] > earlier)
        found[rows] = (is_alike & is_before).any(axis=1)
    return found
