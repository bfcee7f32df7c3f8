"""Python's cycle collector, tuned for a process that imports torch."""

import atexit
import gc


def collect_garbage_seldom() -> None:
    """By default it spends seconds on the objects that imports make, and again at the exit."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
