"""Signs of progress, which tell work that is slow from work that has hung."""

from contextvars import ContextVar
from threading import Event

# Each thread has its own, so that other work in the process cannot hide a hang.
_progress: ContextVar[Event | None] = ContextVar("progress", default=None)


def report_progress_to(progress: Event) -> None:
    """From now on, `note_progress` in this thread sets the event."""
    _progress.set(progress)


def note_progress(*_: object) -> None:
    """Call it after each bounded step of a batch. It also serves as a hook."""
    if (progress := _progress.get()) and not progress.is_set():
        progress.set()
