"""Boxes as arrays (N, 4): left, top, right and bottom."""

import numpy as np
from numpy.typing import ArrayLike

from whatsit.domain.arrays import Bools, Floats, Ints


def areas(boxes: Floats) -> Floats:
    sides = np.maximum(boxes[..., 2:] - boxes[..., :2], 0)
    return np.asarray(sides[..., 0] * sides[..., 1])


def overlaps(some: Floats, others: Floats) -> Floats:
    """Return each pair's intersection over its union, (N, M)."""
    shared = _intersections(some, others)
    return np.asarray(shared / np.maximum(areas(some)[:, None] + areas(others) - shared, 1e-12))


def overlap(one: ArrayLike, other: ArrayLike) -> float:
    return float(overlaps(np.array([one]), np.array([other]))[0, 0])


def shares_inside(some: Floats, others: Floats) -> Floats:
    """Return how much of each box lies inside each of the others, (N, M)."""
    return np.asarray(_intersections(some, others) / np.maximum(areas(some)[:, None], 1e-12))


def suppress(scores: Floats, are_same: Bools) -> Ints:
    """Return the rows, best first, that are not the same (N, N) as a better one that was kept."""
    kept, is_open = [], np.ones(len(scores), bool)
    for row in np.argsort(-scores, kind="stable").tolist():
        if is_open[row]:
            kept.append(row)
            is_open[are_same[:, row]] = False
    return np.array(kept, np.int64)


def _intersections(some: Floats, others: Floats) -> Floats:
    a, b = some.T[..., None], np.ascontiguousarray(others.T)[:, None]
    across, down = np.maximum(np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2]), 0)
    return np.asarray(across * down)
