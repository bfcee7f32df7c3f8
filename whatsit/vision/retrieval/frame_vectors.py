"""Frames' vectors in half precision, searched exactly. It needs no FAISS, and so suits macOS.

A frame has a vector of its own, and one for each of its things.
"""

import math
import random
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from whatsit.domain.arrays import Floats, Ints

WIDENED_AT_ONCE = 512  # Vectors, which then fit the processor's cache in fp32.


class Block(NamedTuple):
    ids: Ints  # Of frames, or of things.
    frame_ids: Ints
    thing_ids: Ints  # 0 for the whole frame.
    vectors: NDArray[np.float16]


class Match(NamedTuple):
    cosine: float
    thing_id: int | None
    vector: Floats


class VectorCache:
    """Keeps at most `max_bytes` of blocks. Only one thread may use it at a time."""

    def __init__(self, max_bytes: int) -> None:
        self._blocks: dict[Hashable, Block] = {}
        self._room = max_bytes

    def get(
        self, key: Hashable, ids: Ints, read: Callable[[Ints], Iterable[NDArray[Any]] | None]
    ) -> Block | None:
        """Return a block that has these ids and perhaps more. `read` gives those it lacks."""
        block = self._blocks.get(key)
        missing = ids[np.isin(ids, block.ids, invert=True)] if block else ids
        if not len(missing) or not (new := read(missing)):
            return block
        if block:
            pairs: Iterable[Any] = zip(self._pop(key), new, strict=True)
            new = map(np.concatenate, pairs)
        self._blocks[key] = block = Block(*new)
        self._room -= _size_of(block)
        while self._room < 0:  # Dropping the oldest would leave nothing for the next long scan.
            self._pop(random.choice(list(self._blocks)))
        return block

    def clear(self) -> None:
        for key in list(self._blocks):
            self._pop(key)

    def _pop(self, key: Hashable) -> Block:
        self._room += _size_of(block := self._blocks.pop(key))
        return block


def _size_of(block: Block) -> int:
    return sum(array.nbytes for array in block)


def nearest(blocks: Iterable[tuple[Block, Ints]], query: Floats, k: int) -> dict[int, Match]:
    """Take each block with the ids that count in it.

    Return up to `k` frames' ids, the nearest first, each with its nearest vector.
    """
    best: dict[int, Match] = {}
    target, floor = torch.tensor(query, dtype=torch.float32), -math.inf
    for block, ids in blocks:
        # torch widens half precision many times faster than NumPy.
        parts = torch.from_numpy(block.vectors).split(WIDENED_AT_ONCE)
        cosines = torch.cat([part.float() @ target for part in parts]).numpy()
        rows = np.flatnonzero((cosines > floor) & np.isin(block.ids, ids))
        rows = rows[np.argsort(-cosines[rows], kind="stable")]
        firsts = np.sort(np.unique(block.frame_ids[rows], return_index=True)[1])
        for row in rows[firsts[:k]]:
            frame_id, cosine = int(block.frame_ids[row]), float(cosines[row])
            if frame_id not in best or cosine > best[frame_id].cosine:
                vector = block.vectors[row].astype(np.float32)
                best[frame_id] = Match(cosine, int(block.thing_ids[row]) or None, vector)
        ranked = sorted(best.items(), key=lambda pair: -pair[1].cosine)[:k]
        best, floor = dict(ranked), ranked[-1][1].cosine if len(ranked) == k else floor
    return best
