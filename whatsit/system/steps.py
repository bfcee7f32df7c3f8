"""Long work in short steps, with room between them for whoever waits on the same lock."""

import math
import time
from collections.abc import Iterator
from threading import Event

STEP_S = 0.1  # After this long, a step takes on no more.
MAX_PAUSE = 0.05  # seconds


def paced(stop: Event | None = None, seconds: float = math.inf) -> Iterator[None]:
    """Yield for each step, until `stop` is set or `seconds` have passed."""
    stop, deadline = stop or Event(), time.monotonic() + seconds
    while not stop.is_set() and (start := time.monotonic()) < deadline:
        yield
        stop.wait(min(time.monotonic() - start, MAX_PAUSE))
