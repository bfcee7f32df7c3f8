"""A limit on the memory that the threads of one process use for decoding at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition

from whatsit.media.decoding import WORKING_SIDE
from whatsit.media.image_file import opened

BUDGET = 512 * 2**20  # bytes
# A larger image counts as this much. So two never overlap, and small ones still pass beside one.
MAX_SHARE = BUDGET * 3 // 4
BYTES_PER_PIXEL = 8  # Pillow uses four, and converting to RGB makes a copy.

_changed = Condition()
_shares: dict[object, int] = {}


def needed_to_decode(data: bytes, side: int) -> int:
    """Return the bytes of memory, from the header alone."""
    with opened(data) as image:
        image.draft(None, (side, side))
        return len(data) + BYTES_PER_PIXEL * image.width * image.height


@contextmanager
def room_to_decode(data: bytes, side: int = WORKING_SIDE) -> Iterator[None]:
    """Wait until `decode(data, side)` fits the budget. A bad header raises `InputError`."""
    share = min(needed_to_decode(data, side), MAX_SHARE)
    with _changed:
        _changed.wait_for(lambda: sum(_shares.values()) + share <= BUDGET)
        _shares[holder := object()] = share
    try:
        yield
    finally:
        with _changed:
            _shares.pop(holder, None)
            _changed.notify_all()


def reset_budget() -> None:
    """After a thread has hung, since it may never give its share back."""
    with _changed:
        _shares.clear()
        _changed.notify_all()
