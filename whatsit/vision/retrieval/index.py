"""An index over a large segment. None is ever added to: FAISS cannot add while it searches."""

import sys

import torch
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints
from whatsit.language.entry import Entry
from whatsit.vision.retrieval.corpus import Hits, Index
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.segment_file import SegmentFile
from whatsit.vision.retrieval.sketch import Sketch

# On macOS, FAISS and torch each bring an OpenMP runtime, and a process with both crashes.
if sys.platform == "darwin":
    from whatsit.vision.retrieval.numpy_search import sketch_search
else:
    from whatsit.vision.retrieval.faiss_search import sketch_search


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
