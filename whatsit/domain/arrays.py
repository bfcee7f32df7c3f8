"""Array types, and the operations that every part needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import DTypeLike, NDArray

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Bools = NDArray[np.bool_]
Ints = NDArray[np.int64]
Pixels = NDArray[np.uint8]


@dataclass(frozen=True)
class Columns:
    """A struct of arrays, which all have a row for each item."""

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*(vars(x).values() for x in parts), strict=True)))

    def __len__(self) -> int:
        return len(next(iter(vars(self).values())))

    def __getitem__(self, rows: Ints | Bools | slice) -> Self:
        return type(self)(*(column[rows] for column in vars(self).values()))


def unit(vectors: Floats) -> Floats:
    """Scale the last axis to length 1, so that inner products are cosines."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)


def padded(rows: Sequence[Sequence[Any]], padding: Any, kind: DTypeLike) -> NDArray[Any]:
    """Return rows of any lengths as one table, which has at least one column."""
    lengths = np.fromiter(map(len, rows), np.int64, len(rows))
    table = np.full((len(rows), lengths.max(initial=1)), padding, kind)
    values = np.fromiter(chain.from_iterable(rows), kind, lengths.sum())
    table[np.arange(table.shape[1]) < lengths[:, None]] = values
    return table
