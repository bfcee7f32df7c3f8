"""The searches of `faiss_search`, in NumPy and on the CPU, for where FAISS cannot be loaded."""

from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from numpy.typing import NDArray

from whatsit.domain.arrays import Bools, Floats
from whatsit.vision.retrieval.corpus import Hits, Search
from whatsit.vision.retrieval.segment_file import SegmentFile
from whatsit.vision.retrieval.sketch import Sketch

SCANNED_AT_ONCE = 4096  # Captions, whose running sums then stay in the processor's cache.


def sketch_search(sketch: Sketch, file: SegmentFile, device: torch.device) -> Search:
    """Search `(captions - mean) @ axes`."""
    return scan_of(sketch)


def scan_of(sketch: Sketch) -> Callable[..., Hits]:
    """Its search may be kept to the rows that a mask has."""
    return partial(_scan, sketch.centroids, np.ascontiguousarray(sketch.codes.T))


def _scan(
    centroids: Floats, codes: NDArray[np.uint8], queries: Floats, k: int, among: Bools | None = None
) -> Hits:
    """Each byte of a caption's code looks up what it adds to the inner product with each query."""
    count = len(queries)
    products = centroids @ queries.T.reshape(len(centroids), -1, count)  # (parts, 16, B)
    products = np.pad(products, [(0, len(products) % 2), (0, 0), (0, 0)])
    tables = (products[1::2, :, None] + products[::2, None]).reshape(-1, 256, count)
    scores = np.zeros((codes.shape[1], count), np.float32)
    for start in range(0, len(scores), SCANNED_AT_ONCE):
        span = slice(start, start + SCANNED_AT_ONCE)
        for table, byte in zip(tables, codes[:, span], strict=True):
            scores[span] += table.take(byte, axis=0)
    by_query = np.where(True if among is None else among, scores.T, -np.inf)
    rows = np.argpartition(-by_query, k - 1)[:, :k]
    return np.take_along_axis(by_query, rows, axis=1), rows
