"""Boxes as arrays (N, 4): left, top, right and bottom."""

import numpy as np

from whatsit.vision.arrays import Bools, Floats, Ints


def areas(boxes: Floats) -> Floats:
    return np.asarray((boxes[..., 2:] - boxes[..., :2]).clip(0).prod(axis=-1))


def overlaps(some: Floats, others: Floats) -> Floats:
    """Return each pair's intersection over its union, (N, M)."""
    shared = _intersections(some, others)
    return np.asarray(shared / (areas(some)[:, None] + areas(others) - shared).clip(1e-12))


def shares_inside(some: Floats, others: Floats) -> Floats:
    """Return how much of each box lies inside each of the others, (N, M)."""
    return np.asarray(_intersections(some, others) / areas(some)[:, None].clip(1e-12))


def suppress(scores: Floats, are_same: Bools) -> Ints:
    """Return the rows, best first, that are not the same (N, N) as a better one that was kept."""
    kept: list[int] = []
    for row in np.argsort(-scores, kind="stable"):
        if not are_same[row, kept].any():
            kept.append(row)
    return np.array(kept, np.int64)


def _intersections(some: Floats, others: Floats) -> Floats:
    starts = np.maximum(some[:, None, :2], others[:, :2])
    return areas(np.concatenate([starts, np.minimum(some[:, None, 2:], others[:, 2:])], axis=-1))
