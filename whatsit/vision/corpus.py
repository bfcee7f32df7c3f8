"""The corpus in memory: a FAISS index for each segment, searched as one."""

from collections.abc import Sequence
from dataclasses import dataclass

import faiss
import numpy as np
import torch

from whatsit.vision.arrays import Floats, Ints
from whatsit.vision.entry import Entry
from whatsit.vision.segment import Segment

# Below this many numbers in the queries, FAISS reads the whole index once for each of them. Its own
# threshold is 166 images, and from three on a single matrix product is several times faster.
faiss.cvar.distance_compute_blas_threshold = 2048


@dataclass(frozen=True)
class Retrieved:
    """The K captions nearest to one image, the nearest first."""

    entries: list[Entry]
    vectors: Floats  # (K, D)


class SegmentIndex:
    """Exact search over one segment. It is never added to: FAISS cannot add while it searches."""

    def __init__(self, segment: Segment, device: torch.device) -> None:
        self.segment = segment
        self._index: faiss.Index = faiss.IndexFlatIP(segment.vectors.shape[1])
        self.given_names = {e.names[0] for e in segment.entries if e.role == "name"}
        self._index.add(segment.vectors[: len(segment.entries)])
        # Each GPU index reserves working memory, which a small segment does not repay.
        if device.type == "cuda" and faiss.get_num_gpus() and len(segment.entries) > 10_000:
            self._gpu = faiss.StandardGpuResources()
            self._index = faiss.index_cpu_to_gpu(self._gpu, device.index or 0, self._index)

    def search(self, queries: Floats, k: int) -> tuple[Floats, Ints]:
        cosines, rows = self._index.search(queries, min(k, len(self.segment.entries)))
        return cosines, rows


class Corpus:
    def __init__(self, indexes: Sequence[SegmentIndex], version: int = 1) -> None:
        self.version = version
        self._indexes = indexes
        self.given_names = {name for index in indexes for name in index.given_names}
        self._segments = [index.segment for index in indexes]
        self._segment_with = {label: s for s in reversed(self._segments) for label in s.rows}

    def __contains__(self, label: str) -> bool:
        return label in self._segment_with

    def retrieve(self, queries: Floats, k: int) -> list[Retrieved]:
        """Find the nearest captions to each of `queries` (B, D). This is CaSED's Eq. 2."""
        found = [index.search(queries, k) for index in self._indexes]
        cosines, rows = (np.concatenate(arrays, axis=1) for arrays in zip(*found, strict=True))
        owners = [s for s, (_, hits) in zip(self._segments, found, strict=True) for _ in hits[0]]
        return [
            Retrieved(
                entries=[owners[i].entries[row[i]] for i in best],
                vectors=np.stack([owners[i].vectors[row[i]] for i in best]),
            )
            for row, best in zip(rows, np.argsort(-cosines, kind="stable")[:, :k], strict=True)
        ]

    def label_vectors(self, labels: Sequence[str]) -> Floats:
        owners = [self._segment_with[label] for label in labels]
        return np.array([s.vectors[s.rows[label]] for s, label in zip(owners, labels, strict=True)])
