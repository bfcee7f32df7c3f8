"""A frame on its way in."""

import hashlib
import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import IO, Any, NamedTuple

from whatsit.errors import InputError
from whatsit.limits import MAX_IMAGE_BYTES


class Box(NamedTuple):
    """Part of an upright image, in fractions of its width and height."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def checked(cls, edges: Any) -> "Box":
        try:
            box = cls(*map(float, edges))
            if 0 <= box.left < box.right <= 1 and 0 <= box.top < box.bottom <= 1:
                return box
        except (TypeError, ValueError):
            pass
        raise InputError("a box is left, top, right, bottom, each a fraction from 0 to 1")


@dataclass(frozen=True)
class Frame:
    source: str
    data: bytes = field(repr=False)
    key: str | None = None
    path: str | None = None
    offset_s: float | None = None
    captured_at: datetime | None = None  # As the sender gave it.
    file_time: datetime | None = None  # Stands in for a capture time, and is not in the key.
    metadata: dict[str, Any] = field(default_factory=dict)
    box: Box | None = None  # What changed since the source's earlier frames.

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @property
    def identity(self) -> str:
        """The frame's key. Stored frames are recognised by this recipe: keep it fixed."""
        if self.key is not None:
            return self.key
        instant = self.captured_at and self.captured_at.astimezone(UTC).isoformat()
        parts = json.dumps([self.digest, instant, self.path, self.offset_s])
        return hashlib.sha256(parts.encode()).hexdigest()


@dataclass(frozen=True)
class Refusal:
    """A frame that could not be taken in. It becomes a row of `failures`."""

    source: str
    name: str | None  # Its path or URL, else its key.
    reason: str


def read_image_bytes(file: IO[bytes]) -> bytes:
    data = bytearray()
    while chunk := file.read(2**20):  # A network stream may give less than was asked for.
        data += chunk
        if len(data) > MAX_IMAGE_BYTES:
            raise InputError(f"the file is larger than the limit of {MAX_IMAGE_BYTES >> 20} MiB")
    return bytes(data)
