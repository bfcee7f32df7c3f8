"""Vectors in at most 64 bytes each: enough to make a shortlist, though not to rank it.

Every sketch is scanned. An index that visits only nearby clusters would miss many, because an
image's vector lies far from all text.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.arrays import Floats, Ints

PARTS, PART_AXES, PART_BITS = 128, 3, 4
MAX_TRAINED_ON = 16_000
MAX_CLUSTERED = 256 << PART_BITS  # More points would hardly move so few centroids.
MIN_WEIGHT = 0.2  # Of any direction, against the mean. An image may be the query too.


class Sketch(NamedTuple):
    mean: Floats  # (D,)
    axes: Floats  # (D, PARTS * PART_AXES), which a query is projected onto
    centroids: Floats  # (PARTS, 2 ** PART_BITS, PART_AXES)
    codes: NDArray[np.uint8]  # (N, PARTS / 2), two centroids' numbers to a byte, the low half first


def sketch_of(
    vectors: Floats,
    shape: tuple[int, int] = (PARTS, PART_AXES),
    fitted: Sequence[int] = (),
    queries: Floats | None = None,
) -> Sketch:
    """`shape` has the number of parts, and the axes in each. It is `fitted` to some rows, or all.

    Given typical `queries`, it spends its bits on the directions that they look in.
    """
    rows, size = np.array(fitted or range(len(vectors))), vectors.shape[1]
    sample = vectors[rows[:: 1 + len(rows) // MAX_TRAINED_ON]]
    mean, parts, width = sample.mean(axis=0), min(shape[0], size // shape[1]), shape[1]
    stretch, shrink = (np.eye(size, dtype=np.float32),) * 2 if queries is None else _metric(queries)
    _, rising = np.linalg.eigh(stretch @ ((sample - mean).T @ (sample - mean)) @ stretch)
    # The axes are dealt out in turn, so that no part has to describe several strong ones.
    leading = rising[:, -1 - np.arange(parts * width).reshape(width, parts).T.ravel()]
    axes, onto = shrink @ leading, stretch @ leading
    projected = (vectors @ onto - mean @ onto).reshape(len(vectors), parts, width)
    centroids, numbers = zip(*(_quantise(x, rows) for x in projected.swapaxes(0, 1)), strict=True)
    halves = np.pad(np.stack(numbers, axis=1), [(0, 0), (0, parts % 2)])
    return Sketch(mean, axes, np.stack(centroids), halves[:, ::2] | halves[:, 1::2] << PART_BITS)


def _metric(queries: Floats) -> tuple[Floats, Floats]:
    """Return the square root of their second moments, and its inverse."""
    values, axes = np.linalg.eigh(queries.T @ queries)
    roots = np.sqrt(values / values.mean() + MIN_WEIGHT, dtype=np.float32)
    return (axes * roots) @ axes.T, (axes / roots) @ axes.T


def _quantise(points: Floats, fitted: Ints) -> tuple[Floats, NDArray[np.uint8]]:
    """Return one part's centroids, and the number of the nearest to each point."""
    from scipy.cluster.vq import kmeans, vq

    shuffled = points[np.random.default_rng(0).permutation(fitted)[:MAX_CLUSTERED]]
    shape = (2**PART_BITS, points.shape[1])
    found, _ = kmeans(shuffled, np.resize(shuffled, shape), thresh=shuffled.std() / 5000)
    centroids = np.resize(found, shape)  # `kmeans` leaves out any that no point is nearest to.
    return centroids, vq(points, centroids)[0].astype(np.uint8)
