"""The maker notes of Reconyx trail cameras, which Pillow leaves as bytes.

The layouts are those that ExifTool documents.
"""

import struct
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from whatsit.domain.clocks import read_tagged_time


class _Layout(NamedTuple):
    start: bytes
    time_at: int
    time_format: str  # The second, minute and hour, then the day and month, then the year.
    is_month_first: bool
    serial: slice
    encoding: str


_LAYOUTS = (
    _Layout(b"\x01\xf1", 0x16, "6H", True, slice(0x2A, 0x48), "utf-16-le"),  # HyperFire
    _Layout(b"RECONYXUF\0", 0x3B, "5BH", False, slice(0x4B, 0x5A), "ascii"),  # UltraFire
    _Layout(b"RECONYXH2\0", 0x3E, "6H", False, slice(0x7E, 0x9C), "utf-16-le"),  # HyperFire 2
)


def capture_time(note: bytes) -> datetime | None:
    if not (layout := _layout_of(note)):
        return None
    for order in "<>":  # Some cameras write this one field big-endian.
        with suppress(struct.error):
            *clock, day, month, year = struct.unpack_from(
                order + layout.time_format, note, layout.time_at
            )
            day, month = (month, day) if layout.is_month_first else (day, month)
            time = ":".join(f"{part:02}" for part in reversed(clock))
            if moment := read_tagged_time(f"{year}-{month:02}-{day:02} {time}"):
                return moment
    return None


def serial_number(note: bytes) -> str:
    layout = _layout_of(note)
    text = note[layout.serial].decode(layout.encoding, "ignore") if layout else ""
    return text.partition("\0")[0]


def _layout_of(note: bytes) -> _Layout | None:
    return next((layout for layout in _LAYOUTS if note.startswith(layout.start)), None)
