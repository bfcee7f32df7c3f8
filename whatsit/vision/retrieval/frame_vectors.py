"""Frames' vectors in half precision, searched exactly. It needs no FAISS, and so suits macOS."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray

from whatsit.vision.arrays import Bools, Floats, Ints
from whatsit.vision.retrieval.numpy_search import highest

BLOCK = 512  # Frames. A block is widened to fp32 for a search, and should then fit the cache.


class _Block(NamedTuple):
    ids: Ints
    vectors: NDArray[np.float16]


class FrameVectors:
    """Only one thread may use it at a time."""

    def __init__(self) -> None:
        self._blocks: list[_Block] = []

    def __len__(self) -> int:
        return sum(len(block.ids) for block in self._blocks)

    def add(self, ids: ArrayLike, vectors: Floats) -> None:
        """Nothing is copied but these vectors and the last block."""
        parts = [self._blocks.pop()] if self._blocks else []
        parts.append(_Block(np.asarray(ids, np.int64), vectors.astype(np.float16)))
        all_ids = np.concatenate([part.ids for part in parts])
        halves = np.concatenate([part.vectors for part in parts])
        for start in range(0, len(all_ids), BLOCK):
            span = slice(start, start + BLOCK)
            self._blocks.append(_Block(all_ids[span].copy(), halves[span].copy()))

    def ids(self) -> Ints:
        return np.concatenate([np.empty(0, np.int64), *(block.ids for block in self._blocks)])

    def remove(self, ids: ArrayLike) -> None:
        """An id that is not held is ignored."""
        kept = self._by_block(np.isin(self.ids(), ids, invert=True))
        self._blocks = [_rows_of(block, rows) for block, rows in kept]

    def nearest(self, query: Floats, k: int, among: ArrayLike | None = None) -> dict[int, float]:
        """Return up to `k` ids with their cosines, the nearest first."""
        ids = self.ids()
        is_wanted = np.ones(len(ids), bool) if among is None else np.isin(ids, among)
        if not is_wanted.any():
            return {}
        ids, target = ids[is_wanted], torch.tensor(query, dtype=torch.float32)
        cosines = [  # torch widens half precision many times faster than NumPy.
            torch.from_numpy(_rows_of(block, rows).vectors).float() @ target
            for block, rows in self._by_block(is_wanted)
        ]
        (best,), (rows,) = highest(torch.cat(cosines).numpy()[None], min(k, len(ids)))
        return dict(zip(ids[rows].tolist(), best.tolist(), strict=True))

    def _by_block(self, mask: Bools) -> list[tuple[_Block, Bools]]:
        """Pair each block with its part of `mask`, leaving out those where none is set."""
        parts = np.split(mask, np.cumsum([len(block.ids) for block in self._blocks], dtype=int))
        return [pair for pair in zip(self._blocks, parts[:-1], strict=True) if pair[1].any()]


def _rows_of(block: _Block, rows: Bools) -> _Block:
    return block if rows.all() else _Block(block.ids[rows], block.vectors[rows])
