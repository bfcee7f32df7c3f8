"""Values that do not fit in one plain column: boxes and vectors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.frames import Box
from whatsit.domain.things import NO_APPEARANCE, Appearance

_BOX_COLUMNS = [f"box_{edge}" for edge in Box._fields]
# A frame's embedding is stored in half precision. Sums of many need more.
HALF, FULL = "<f2", "<f4"


def box_columns(box: Box | None) -> dict[str, float | None]:
    return dict(zip(_BOX_COLUMNS, box or [None] * 4, strict=True))


def box_of(row: sa.Row[*tuple[Any, ...]]) -> Box | None:
    return None if row.box_left is None else Box(*(getattr(row, name) for name in _BOX_COLUMNS))


def pack(vector: NDArray[np.float32], precision: str = FULL) -> bytes:
    return vector.astype(precision).tobytes()


def unpack(data: bytes, precision: str = FULL) -> NDArray[np.float32]:
    return np.frombuffer(data, precision).astype(np.float32)


def unpack_appearance(data: bytes | None) -> Appearance:
    return np.frombuffer(data, np.int8) if data else NO_APPEARANCE


def pack_directions(vectors: NDArray[np.float32]) -> list[bytes]:
    """A byte for each number of a unit vector. It moves a cosine by about 0.001."""
    peaks = np.abs(vectors).max(axis=1, keepdims=True).clip(1e-12)
    return [row.tobytes() for row in np.rint(127 * vectors / peaks).astype(np.int8)]


def unpack_directions(data: Sequence[bytes]) -> NDArray[np.float32]:
    vectors = np.frombuffer(b"".join(data), np.int8).reshape(len(data), -1).astype(np.float32)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1))
