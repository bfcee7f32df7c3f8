"""When a trail camera was set, judged by its pictures' times."""

from collections.abc import Iterable
from datetime import datetime, timedelta

MAX_PAUSE = timedelta(days=90)  # A longer one between two pictures is a change of the clock.


def start_of(times: Iterable[datetime]) -> datetime | None:
    """Return the start of the run of times that holds the median, so no stray date decides."""
    ordered = sorted(times)
    first = len(ordered) // 2
    while first and ordered[first] - ordered[first - 1] <= MAX_PAUSE:
        first -= 1
    return ordered[first] if ordered else None
