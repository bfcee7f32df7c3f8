"""Indexes over sketches. None is ever added to: FAISS cannot add while it searches."""

import sys

import numpy as np
import torch
from torch import Tensor

from whatsit.domain.arrays import Bools, Floats, Ints
from whatsit.language.entry import Entry
from whatsit.vision.retrieval.corpus import Hits, Index
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.segment_file import SegmentFile
from whatsit.vision.retrieval.sketch import Sketch

# On macOS, FAISS and torch each bring an OpenMP runtime, and a process with both crashes.
if sys.platform == "darwin":
    from whatsit.vision.retrieval.numpy_search import scan_of, sketch_search
else:
    from whatsit.vision.retrieval.faiss_search import scan_of, sketch_search


class SketchIndex:
    """Searches some of a sketch's rows, on the CPU."""

    def __init__(self, sketch: Sketch) -> None:
        self._mean, self._axes, self._scan = sketch.mean, sketch.axes, scan_of(sketch)

    def search(self, query: Floats, k: int, among: Bools) -> tuple[Floats, Ints]:
        """Return the rough cosines and the rows of up to `k` of the nearest."""
        if not (count := int(np.count_nonzero(among))):
            return np.zeros(0, np.float32), np.zeros(0, np.int64)
        (centred,), (rows,) = self._scan(query[None] @ self._axes, min(k, count), among)
        return centred + query @ self._mean, rows


class CompressedIndex:
    """Holds only the sketch, and reads vectors and entries from the file as they are wanted."""

    def __init__(self, file: SegmentFile, sketch: Sketch, device: torch.device) -> None:
        self.rows, self.given_names = file.rows, file.given_names
        self._file, self._device = file, device
        self._mean, self._axes = sketch.mean, sketch.axes
        self._count, self._search = len(sketch.codes), sketch_search(sketch, file, device)

    def search(self, queries: Floats, k: int) -> Hits:
        centred, rows = self._search(queries @ self._axes, min(k, self._count))
        return centred + (queries @ self._mean)[:, None], rows

    def entry(self, row: int) -> Entry:
        return self._file.entry(row)

    def cosines(self, query: Floats, rows: Ints) -> Floats:
        return self._file.vectors(rows.tolist()) @ query

    def vectors(self, rows: Ints) -> Tensor:
        return torch.from_numpy(self._file.vectors(rows.tolist())).to(self._device)


def index_of(file: SegmentFile, device: torch.device) -> Index:
    sketch = file.sketch()
    return CompressedIndex(file, sketch, device) if sketch else ExactIndex(file.whole(), device)
