"""A segment's captions in 64 bytes each: enough to make a shortlist, though not to rank it.

Every sketch is scanned. An index that visits only nearby clusters would miss captions, because an
image's vector lies far from all text.
"""

from typing import Any, NamedTuple, cast

import faiss
import numpy as np
from numpy.typing import NDArray

from whatsit.vision.arrays import Floats

PARTS, PART_AXES, PART_BITS = 128, 3, 4
MAX_TRAINED_ON = 16_000


class Sketch(NamedTuple):
    mean: Floats  # (D,)
    axes: Floats  # (D, PARTS * PART_AXES), the captions' leading principal axes
    centroids: Floats  # (PARTS, 2 ** PART_BITS, PART_AXES)
    codes: NDArray[np.uint8]  # (N, PARTS / 2), two centroids' numbers to a byte

    def scanner(self) -> faiss.Index:
        """Return an index over `(captions - mean) @ axes`."""
        index = _quantised_index(len(self.centroids))
        faiss.copy_array_to_vector(self.centroids.ravel(), index.pq.centroids)
        index.is_trained = True
        index.add_sa_codes(self.codes)
        scanner: Any = faiss.IndexPQFastScan(index)  # type: ignore[arg-type]
        scanner.orig_codes = None  # It points into `index`, and searches use their own copy.
        return cast(faiss.Index, scanner)


def sketch_of(vectors: Floats) -> Sketch:
    sample = vectors[:: 1 + len(vectors) // MAX_TRAINED_ON]
    mean, parts = sample.mean(axis=0), min(PARTS, vectors.shape[1] // PART_AXES)
    _, rising = np.linalg.eigh((sample - mean).T @ (sample - mean))
    # The axes are dealt out in turn, so that no part has to describe several strong ones.
    dealt = np.arange(parts * PART_AXES).reshape(PART_AXES, parts).T.ravel()
    axes = np.ascontiguousarray(rising[:, -1 - dealt])
    quantiser = _quantised_index(parts)
    quantiser.train((sample - mean) @ axes)
    centroids = faiss.vector_to_array(quantiser.pq.centroids).reshape(parts, -1, PART_AXES)
    return Sketch(mean, axes, centroids, quantiser.sa_encode(vectors @ axes - mean @ axes))


def _quantised_index(parts: int) -> faiss.IndexPQ:
    return faiss.IndexPQ(parts * PART_AXES, parts, PART_BITS, faiss.METRIC_INNER_PRODUCT)
