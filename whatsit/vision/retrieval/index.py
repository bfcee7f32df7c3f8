"""FAISS over one segment. No index is ever added to: FAISS cannot add while it searches."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import faiss
import torch

from whatsit.language.entry import Entry
from whatsit.vision.arrays import Floats
from whatsit.vision.cores import core_count
from whatsit.vision.retrieval.corpus import Hits, Index
from whatsit.vision.retrieval.segment import Segment
from whatsit.vision.retrieval.segment_file import SegmentFile
from whatsit.vision.retrieval.sketch import Sketch

# Below this many numbers in the queries, FAISS reads the whole index once for each of them. Its own
# threshold is 166 images, and from three on a single matrix product is several times faster.
faiss.cvar.distance_compute_blas_threshold = 2048

MIN_GPU_CAPTIONS = 10_000  # A smaller index is searched sooner than a GPU can be asked.


class ExactIndex:
    is_rough = False

    def __init__(self, segment: Segment, device: torch.device) -> None:
        self._segment = segment
        self.rows, self.given_names = segment.rows, segment.given_names
        self._captions = segment.vectors[: len(segment.entries)]
        self._on_gpu = None
        if _has_gpu(device) and len(self._captions) >= MIN_GPU_CAPTIONS:
            self._on_gpu = _gpu_index(self._captions, device, half=False)

    def search(self, queries: Floats, k: int) -> Hits:
        k = min(k, len(self._captions))
        found: Hits = (
            self._on_gpu.search(queries, k)
            if self._on_gpu
            else faiss.knn(queries, self._captions, k, faiss.METRIC_INNER_PRODUCT)
        )
        return found

    def entry(self, row: int) -> Entry:
        return self._segment.entries[row]

    def vectors(self, rows: Sequence[int]) -> Floats:
        return self._segment.vectors[list(rows)]


class CompressedIndex:
    """Holds only the sketch, and reads vectors and entries from the file as they are wanted."""

    is_rough = True

    def __init__(self, file: SegmentFile, sketch: Sketch, device: torch.device) -> None:
        self.rows, self.given_names = file.rows, file.given_names
        self._file = file
        self._mean, self._axes = sketch.mean, sketch.axes
        self._on_gpu = _has_gpu(device)
        if self._on_gpu:  # FAISS cannot scan 4-bit codes there.
            captions = file.vectors(range(len(sketch.codes)))
            self._index = _gpu_index((captions - sketch.mean) @ sketch.axes, device, half=True)
        else:
            self._index = sketch.scanner()

    def search(self, queries: Floats, k: int) -> Hits | Future[Hits]:
        return (
            self._scan(queries, k) if self._on_gpu else _scanners().submit(self._scan, queries, k)
        )

    def _scan(self, queries: Floats, k: int) -> Hits:
        centred, rows = self._index.search(queries @ self._axes, min(k, self._index.ntotal))
        return centred + (queries @ self._mean)[:, None], rows

    def entry(self, row: int) -> Entry:
        return self._file.entry(row)

    def vectors(self, rows: Sequence[int]) -> Floats:
        return self._file.vectors(rows)


def index_of(file: SegmentFile, device: torch.device) -> Index:
    sketch = file.sketch()
    return CompressedIndex(file, sketch, device) if sketch else ExactIndex(file.whole(), device)


@cache
def _scanners() -> ThreadPoolExecutor:
    """A core for each segment. FAISS would give one to each query, and a lone frame has one."""
    return ThreadPoolExecutor(core_count(), "scan", faiss.omp_set_num_threads, (1,))


def _has_gpu(device: torch.device) -> bool:
    return device.type == "cuda" and bool(faiss.get_num_gpus())


def _gpu_index(vectors: Floats, device: torch.device, *, half: bool) -> faiss.Index:
    index, options = faiss.IndexFlatIP(vectors.shape[1]), faiss.GpuClonerOptions()
    index.add(vectors)
    options.useFloat16 = half
    return faiss.index_cpu_to_gpu(_gpu_resources(), device.index or 0, index, options)


@cache
def _gpu_resources() -> "faiss.StandardGpuResources":
    """They reserve working memory, so all the indexes share them."""
    return faiss.StandardGpuResources()
