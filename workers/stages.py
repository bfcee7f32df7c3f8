"""The thread that follows things through the frames that are finished. It needs no model."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from threading import Event

from whatsit.services.tracks.stages import follow
from whatsit.storage.database import Database, now
from whatsit.workers.loop import Loop

IDLE_PAUSE = 0.4  # Seconds between looks for what other processes have finished, and for timers.


@contextmanager
def following(database: Database) -> Iterator[Callable[[], None]]:
    """Yield a function to call when frames have been committed."""
    since: datetime | None = None

    def work(_: object) -> int:
        """An outage is no camera's silence, so the count starts again after one."""
        nonlocal since
        began, since = since, None
        if began is None:
            with database.read() as db:
                began = now(db)
        steps, since = follow(database, began), began
        return steps

    with closing(Loop(work, Event(), idle_pause=IDLE_PAUSE)) as loop:
        yield loop.wake
