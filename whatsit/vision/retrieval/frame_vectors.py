"""Frames' vectors in half precision, searched exactly. It needs no FAISS, and so suits macOS.

A frame has a vector of its own, and one for each of its things.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray

from whatsit.domain.arrays import Bools, Floats, Ints
from whatsit.domain.limits import MAX_THINGS
from whatsit.vision.retrieval.numpy_search import highest

BLOCK = 512  # Vectors. A block is widened to fp32 for a search, and should then fit the cache.


class _Block(NamedTuple):
    ids: Ints  # Of frames.
    things: Ints  # 0 for the whole frame.
    vectors: NDArray[np.float16]


class Match(NamedTuple):
    cosine: float
    thing_id: int | None
    vector: Floats


class FrameVectors:
    """Only one thread may use it at a time."""

    def __init__(self) -> None:
        self._blocks: list[_Block] = []

    def __len__(self) -> int:
        return sum(len(block.ids) for block in self._blocks)

    def add(self, ids: ArrayLike, vectors: Floats, things: ArrayLike = 0) -> None:
        """Nothing is copied but these vectors and the last block."""
        parts = [self._blocks.pop()] if self._blocks else []
        ids, things = (np.full(len(vectors), each, np.int64) for each in (ids, things))
        parts.append(_Block(ids, things, vectors.astype(np.float16)))
        joined = [np.concatenate(arrays) for arrays in zip(*parts, strict=True)]
        for start in range(0, len(joined[0]), BLOCK):
            self._blocks.append(_Block(*(each[start : start + BLOCK].copy() for each in joined)))

    def ids(self) -> Ints:
        return np.concatenate([np.empty(0, np.int64), *(block.ids for block in self._blocks)])

    def remove(self, ids: ArrayLike) -> None:
        """An id that is not held is ignored."""
        kept = self._by_block(np.isin(self.ids(), ids, invert=True))
        self._blocks = [_rows_of(block, rows) for block, rows in kept]

    def nearest(self, query: Floats, k: int, among: ArrayLike | None = None) -> dict[int, Match]:
        """Return up to `k` frames' ids, the nearest first, each with its nearest vector."""
        ids = self.ids()
        is_wanted = np.ones(len(ids), bool) if among is None else np.isin(ids, among)
        if not is_wanted.any():
            return {}
        ids, target = ids[is_wanted], torch.tensor(query, dtype=torch.float32)
        cosines = [  # torch widens half precision many times faster than NumPy.
            torch.from_numpy(_rows_of(block, rows).vectors).float() @ target
            for block, rows in self._by_block(is_wanted)
        ]
        things = np.concatenate([block.things for block in self._blocks])[is_wanted]
        # Among so many vectors there are `k` frames, however crowded they are.
        enough = min(k * (1 + MAX_THINGS), len(ids))
        (best,), (rows,) = highest(torch.cat(cosines).numpy()[None], enough)
        firsts = np.sort(np.unique(ids[rows], return_index=True)[1])[:k]
        vectors = self._vectors_at(np.flatnonzero(is_wanted)[rows[firsts]])
        return {
            int(ids[rows[i]]): Match(float(best[i]), int(things[rows[i]]) or None, vector)
            for i, vector in zip(firsts, vectors, strict=True)
        }

    def _vectors_at(self, rows: Ints) -> Iterator[Floats]:
        starts = np.cumsum([0, *(len(block.ids) for block in self._blocks)])
        for row, block in zip(rows, np.searchsorted(starts, rows, "right") - 1, strict=True):
            yield self._blocks[block].vectors[row - starts[block]].astype(np.float32)

    def _by_block(self, mask: Bools) -> list[tuple[_Block, Bools]]:
        """Pair each block with its part of `mask`, leaving out those where none is set."""
        parts = np.split(mask, np.cumsum([len(block.ids) for block in self._blocks], dtype=int))
        return [pair for pair in zip(self._blocks, parts[:-1], strict=True) if pair[1].any()]


def _rows_of(block: _Block, rows: Bools) -> _Block:
    return block if rows.all() else _Block._make(each[rows] for each in block)
