"""Searches by FAISS: on the CPU, or on the encoder's GPU if it is `faiss-gpu`."""

from collections.abc import Callable
from functools import cache, partial
from threading import RLock
from typing import Any, cast

import faiss
import numpy as np
import torch

from whatsit.domain.arrays import Bools, Floats
from whatsit.vision.retrieval.corpus import Hits, Search
from whatsit.vision.retrieval.segment_file import SegmentFile
from whatsit.vision.retrieval.sketch import PART_BITS, Sketch

GPU_GENERATIONS = (7, 8, 9)  # faiss-gpu has kernels only for these, and aborts on another card.


def sketch_search(sketch: Sketch, file: SegmentFile, device: torch.device) -> Search:
    """Search `(captions - mean) @ axes`. On the CPU, it uses only the calling thread."""
    if _has_gpu(device):  # FAISS cannot scan 4-bit codes there.
        captions = file.vectors(range(len(sketch.codes)))
        return _GpuSearch((captions - sketch.mean) @ sketch.axes, device)
    return partial(_scan, _scanner(sketch))


def scan_of(sketch: Sketch) -> Callable[[Floats, int, Bools], Hits]:
    """It searches for one query, among the `k` or more rows that a mask has."""
    scanner, centroids = _scanner(sketch), sketch.centroids

    def scan(queries: Floats, k: int, among: Bools) -> Hits:
        scores, rows = _scan(scanner, queries, k, None if among.all() else among)
        if (is_lacking := rows < 0).any():  # FAISS leaves out rows with the lowest possible score.
            others = np.setdiff1d(np.flatnonzero(among), rows)
            lowest = (centroids @ queries.reshape(len(centroids), -1, 1)).min(axis=1).sum()
            scores[is_lacking], rows[is_lacking] = lowest, others[: is_lacking.sum()]
        return scores, rows

    return scan


def _scanner(sketch: Sketch) -> faiss.Index:
    parts, _, width = sketch.centroids.shape
    index = faiss.IndexPQ(parts * width, parts, PART_BITS, faiss.METRIC_INNER_PRODUCT)
    faiss.copy_array_to_vector(sketch.centroids.ravel(), index.pq.centroids)
    index.is_trained = True
    index.add_sa_codes(sketch.codes)
    scanner: Any = faiss.IndexPQFastScan(index)  # type: ignore[arg-type]
    scanner.orig_codes = None  # It points into `index`, and searches use their own copy.
    return cast(faiss.Index, scanner)


def _scan(scanner: faiss.Index, queries: Floats, k: int, among: Bools | None = None) -> Hits:
    faiss.omp_set_num_threads(1)  # The limit is this thread's alone.
    if among is None:
        return scanner.search(queries, k)
    bits, options = np.packbits(among, bitorder="little"), faiss.SearchParameters()
    options.sel = _selector = faiss.IDSelectorBitmap(len(bits), faiss.swig_ptr(bits))
    return scanner.search(queries, k, params=options)


class _GpuSearch:
    """The indexes share FAISS's GPU resources, which only one thread may use at a time.

    Making an index, searching it and freeing it all use them.
    """

    _lock = RLock()  # The collector may free an index in a thread that holds it.

    def __init__(self, vectors: Floats, device: torch.device) -> None:
        index, options = faiss.IndexFlatIP(vectors.shape[1]), faiss.GpuClonerOptions()
        index.add(vectors)
        options.useFloat16 = True
        with self._lock:
            self._index: Any = faiss.index_cpu_to_gpu(
                _gpu_resources(), device.index or 0, index, options
            )

    def __call__(self, queries: Floats, k: int) -> Hits:
        with self._lock:
            found: Hits = self._index.search(queries, k)
        return found

    def __del__(self) -> None:
        with self._lock:
            self._index = None


def _has_gpu(device: torch.device) -> bool:
    if device.type != "cuda" or not faiss.get_num_gpus():
        return False
    return torch.cuda.get_device_capability(device)[0] in GPU_GENERATIONS


@cache
def _gpu_resources() -> "faiss.StandardGpuResources":
    """They reserve working memory, so all the indexes share them."""
    return faiss.StandardGpuResources()
