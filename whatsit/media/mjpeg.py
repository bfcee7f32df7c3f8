"""Finding the JPEGs in an MJPEG stream. Small cameras get boundaries and lengths wrong."""

import re
from collections.abc import Iterable, Iterator

from whatsit.domain.errors import InputError
from whatsit.media.image_file import JPEG_END, JPEG_START

MAX_BYTES = 32 << 20  # Of one picture, or of what lies between two.
_START_OF_SCAN = 0xDA
_END_OR_START = re.compile(rb"\xff[\xd8\xd9]")


def jpegs_in(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Yield each as soon as its last byte has come."""
    held, searched, unused = bytearray(), 0, 0
    for chunk in chunks:
        held += chunk
        if (unused := unused + len(chunk)) > MAX_BYTES:
            raise InputError(f"the camera sent {MAX_BYTES >> 20} MiB with no JPEG in them")
        while (start := held.find(JPEG_START)) >= 0:
            del held[:start]
            if not (end := _END_OR_START.search(held, max(searched, _scan_at(held)))):
                searched = len(held) - 1
                break
            length = end.end() if end[0] == JPEG_END else end.start()
            yield bytes(held[:length])
            del held[:length]
            searched = unused = 0
        else:
            del held[: 1 - len(JPEG_START)]


def _scan_at(jpeg: bytearray) -> int:
    """Step over the header's segments, since one may hold a thumbnail with an end of its own."""
    at = 2
    while at + 4 <= len(jpeg):
        if jpeg[at] != 0xFF or jpeg[at + 1] == _START_OF_SCAN:
            return at
        at += 1 if jpeg[at + 1] == 0xFF else 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    return max(at, len(jpeg))
