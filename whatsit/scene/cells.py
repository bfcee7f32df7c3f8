"""Squares of a map's floor, by which objects and frames are looked up."""

from itertools import product

import numpy as np

from whatsit.domain.arrays import Doubles

SIDE = 4.0  # Metres. Cells' numbers are stored.
_ROW = 2**24


def cell_of(point: Doubles) -> int:
    return int(point[0] // SIDE) * _ROW + int(point[1] // SIDE)


def cells_near(point: Doubles, reach: float) -> set[int]:
    low, high = ((point[:2] + each) // SIDE for each in (-reach, reach))
    spans = (range(first, last + 1) for first, last in np.c_[low, high].astype(int).tolist())
    return {x * _ROW + y for x, y in product(*spans)}
