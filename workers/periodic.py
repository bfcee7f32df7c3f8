"""What a working process does on the side: saying that it is alive, and retention."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import timedelta
from functools import partial
from threading import Event, Thread

from whatsit.domain.errors import UnavailableError
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.retention import retain
from whatsit.storage.operations.jobs import Job
from whatsit.storage.operations.status import HEARTBEAT, forget_workers, note_worker

log = logging.getLogger(__name__)

PARTING_WAIT = 2  # Seconds. A chore is safe to cut short.


@contextmanager
def _repeating(chore: Callable[[], None], pause: timedelta, delay_s: float = 0) -> Iterator[None]:
    """Run `chore` in a thread, after the delay and then after each pause, whatever it raises."""
    done = Event()

    def repeat() -> None:
        done.wait(delay_s)
        while not done.is_set():
            try:
                with suppress(UnavailableError):  # The main work reports an outage.
                    chore()
            except Exception:
                log.exception("A periodic job failed.")
            done.wait(pause.total_seconds())

    (thread := Thread(target=repeat, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        thread.join(PARTING_WAIT)


def retaining(deployment: Deployment, delay_s: float = 0) -> AbstractContextManager[None]:
    return _repeating(partial(retain, deployment), Job.RETENTION.value / 4, delay_s)


@contextmanager
def beating(database: Database, role: str, version: Callable[[], int | None]) -> Iterator[None]:
    """Be listed by `whatsit status`, with the `version` of the corpus in use."""
    name = f"{socket.gethostname()}:{os.getpid()}"

    def beat() -> None:
        corpus_version = version()
        with database.write() as db:
            note_worker(db, name, role, corpus_version)

    try:
        with _repeating(beat, HEARTBEAT):
            yield
    finally:
        with suppress(UnavailableError), database.write() as db:
            forget_workers(db, name)
