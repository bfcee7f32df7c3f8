"""A frame on its way in."""

import hashlib
import json
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import IO, Any, Literal, NamedTuple

from whatsit.domain.errors import InputError
from whatsit.domain.geometry import Geometry
from whatsit.domain.limits import MAX_IMAGE_BYTES

EMPTY = "empty"  # The label of a frame that shows only its camera's background.
OTHER = "other"  # The label of whatever is not in its source's list of names.

EARLIEST = datetime(1990, 1, 1, tzinfo=UTC)  # An earlier capture time is suspect.
MAX_LIVE_AGE = timedelta(days=1)  # A frame that is older when it is sent is an import.

TimeOrigin = Literal["sender", "exif", "name", "file", "arrival"]
FROM_FILE = "exif", "name", "file"
Taken = Literal["queued", "repeated", "updated"]  # What became of a frame that was handed in.
Size = tuple[int, int]  # An upright image's width and height, in pixels.
FileVersion = tuple[bytes, int, int]  # A path, a size, and a modification time in nanoseconds.


def is_unset(time: datetime) -> bool:
    """Whether it is within a month of 1970 or 1980, where clocks start that were never set."""
    return any(abs(time - datetime(year, 1, 1, tzinfo=UTC)).days < 31 for year in (1970, 1980))


class Priority(StrEnum):
    LIVE = "live"  # When workers fall behind, the source's oldest frames are dropped.
    PROMPT = "prompt"  # Of the present, and never dropped.
    BACKFILL = "backfill"  # Of the past: never dropped, and raises no alert.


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
        except (TypeError, ValueError, OverflowError):
            pass
        raise InputError("a box is left, top, right, bottom, each a fraction from 0 to 1")

    @property
    def side(self) -> float:
        """Return that of a square of its area."""
        return math.sqrt((self.right - self.left) * (self.bottom - self.top))

    def in_pixels(self, size: Size) -> tuple[float, float, float, float]:
        width, height = size
        return self.left * width, self.top * height, self.right * width, self.bottom * height

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


WHOLE = Box(0, 0, 1, 1)


class CardShot(NamedTuple):
    """What a camera trap's reader knows of a picture."""

    original: str  # A hash of the file on the card, with the frame's offset if it is a video.
    root: str  # The folder that was given to `ingest`.
    frame_rate: float | None = None  # Of a video.
    is_compared: bool = True  # With the site's background, unless the user said not to.
    foreground_score: float | None = None  # Against that background, if enough of it is known.
    masks: tuple[Box, ...] = ()
    unmasked: str = ""  # The digest of its image before them.


@dataclass(frozen=True)
class Frame:
    source: str
    data: bytes = field(repr=False)
    key: str | None = None
    path: str | None = None
    offset_s: float | None = None
    captured_at: datetime | None = None  # With no offset, it is in the source's time zone.
    time_origin: TimeOrigin = "sender"  # Only a sender's time is part of the key.
    time_suspect: bool = False  # The camera's clock stepped back before this frame.
    metadata: dict[str, Any] = field(default_factory=dict)
    box: Box | None = None  # What changed since the source's earlier frames.
    has_motion_box: bool = False  # While a thing stays, its frames have exactly the same box.
    quiet_s: float = 0  # For how long before it the change gate skipped unchanged frames.
    priority: Priority = Priority.PROMPT
    can_wait: bool = False  # Its broker still has it, so an outage need not drop a live frame.
    burst: str | None = None  # A source's frames that share one are named together.
    is_masked: bool = False  # Then `key` is the identity that it had before it was painted on.
    card: CardShot | None = None
    geometry: Geometry | None = None
    position_error: str | None = None  # Why all or part of its geometry could not be used.
    # Intake sets the rest.
    is_file: bool = False  # It was read from a user's file, and not posted by a camera.
    is_current: bool = False  # Its camera sends as it shoots.
    seen_at: datetime | None = None  # When it was really taken, if `captured_at` is suspect.

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @cached_property
    def is_live(self) -> bool:
        """Whether a running camera made it. Any other frame is an import, perhaps the only copy."""
        if self.priority is Priority.LIVE or self.is_current:
            return True
        if self.has_motion_box:  # The change gate passed it, from a stream or a video.
            return self.offset_s is None
        if self.priority is Priority.BACKFILL or self.time_origin in FROM_FILE:
            return False
        at = self.captured_at and self.captured_at.replace(tzinfo=self.captured_at.tzinfo or UTC)
        return not at or is_unset(at) or at >= datetime.now(UTC) - MAX_LIVE_AGE

    @cached_property
    def identity(self) -> str:
        return self.key_for(self.digest) if self.key is None else self.key

    def key_for(self, digest: str) -> str:
        """Stored frames are recognised by this recipe: keep it fixed."""
        given = self.captured_at if self.time_origin == "sender" else None
        instant = given and given.replace(tzinfo=given.tzinfo or UTC).astimezone(UTC).isoformat()
        parts = json.dumps([digest, instant, self.path, self.offset_s])
        return hashlib.sha256(parts.encode()).hexdigest()


@dataclass(frozen=True)
class Refusal:
    """A frame that could not be taken in. It becomes a row of `failures`."""

    source: str
    name: str | None  # Its path or URL, else its key.
    reason: str
    occasion: str = ""  # The same refusal on the same occasion is one row.


@dataclass(frozen=True)
class Skip:
    """A sampled frame in which nothing had changed. It is only counted."""

    source: str
    offset_s: float | None = None


def read_image_bytes(file: IO[bytes]) -> bytes:
    data = bytearray()
    while chunk := file.read(2**20):  # A network stream may give less than was asked for.
        data += chunk
        if len(data) > MAX_IMAGE_BYTES:
            raise InputError(f"the file is larger than the limit of {MAX_IMAGE_BYTES >> 20} MiB")
    return bytes(data)


@contextmanager
def image_file(path: str | os.PathLike[str]) -> Iterator[bytes]:
    """Give the file's bytes. A fault in reading them or in using them names the file."""
    try:
        with open(path, "rb") as file:
            yield read_image_bytes(file)
    except (OSError, InputError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from error
