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


class Sketch(NamedTuple):
    mean: Floats  # (D,)
    axes: Floats  # (D, PARTS * PART_AXES), the vectors' leading principal axes
    centroids: Floats  # (PARTS, 2 ** PART_BITS, PART_AXES)
    codes: NDArray[np.uint8]  # (N, PARTS / 2), two centroids' numbers to a byte, the low half first


def sketch_of(vectors: Floats, parts: int = PARTS, fitted: Sequence[int] = ()) -> Sketch:
    """It is fitted to those rows, or else to all."""
    rows = np.array(fitted or range(len(vectors)))
    sample = vectors[rows[:: 1 + len(rows) // MAX_TRAINED_ON]]
    mean, parts = sample.mean(axis=0), min(parts, vectors.shape[1] // PART_AXES)
    _, rising = np.linalg.eigh((sample - mean).T @ (sample - mean))
    # The axes are dealt out in turn, so that no part has to describe several strong ones.
    dealt = np.arange(parts * PART_AXES).reshape(PART_AXES, parts).T.ravel()
    axes = np.ascontiguousarray(rising[:, -1 - dealt])
    projected = (vectors @ axes - mean @ axes).reshape(len(vectors), parts, PART_AXES)
    centroids, numbers = zip(*(_quantise(x, rows) for x in projected.swapaxes(0, 1)), strict=True)
    halves = np.pad(np.stack(numbers, axis=1), [(0, 0), (0, parts % 2)])
    return Sketch(mean, axes, np.stack(centroids), halves[:, ::2] | halves[:, 1::2] << PART_BITS)


def _quantise(points: Floats, fitted: Ints) -> tuple[Floats, NDArray[np.uint8]]:
    """Return one part's centroids, and the number of the nearest to each point."""
    from scipy.cluster.vq import kmeans, vq

    shuffled = points[np.random.default_rng(0).permutation(fitted)[:MAX_CLUSTERED]]
    shape = (2**PART_BITS, PART_AXES)
    found, _ = kmeans(shuffled, np.resize(shuffled, shape), thresh=shuffled.std() / 5000)
    centroids = np.resize(found, shape)  # `kmeans` leaves out any that no point is nearest to.
    return centroids, vq(points, centroids)[0].astype(np.uint8)
