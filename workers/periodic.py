"""What a working process does on the side: saying that it is alive, checking its GPU, upkeep."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from threading import Event, Thread

from whatsit.domain.errors import DeviceLostError, UnavailableError
from whatsit.services.changes import apply_changes
from whatsit.services.retention.expiry import retain
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.operations.changes import count_changes
from whatsit.storage.operations.jobs import Job, claim_job
from whatsit.storage.operations.status import HEARTBEAT, forget_workers, note_worker
from whatsit.system.gpus import DeviceHungError, check_gpus_answer

log = logging.getLogger(__name__)

PARTING_WAIT = 2  # Seconds. A chore is safe to cut short.


@contextmanager
def _repeating(
    chore: Callable[[Event], None], pause: timedelta, delay_s: float = 0
) -> Iterator[None]:
    """Run `chore` in a thread, after the delay and then after each pause, whatever it raises.

    It is given an event that tells it to stop.
    """
    done = Event()

    def repeat() -> None:
        done.wait(delay_s)
        fault = ""
        while not done.is_set():
            try:
                chore(done)
                fault = ""
            except UnavailableError as error:
                if fault != (fault := str(error)):
                    log.warning("A periodic job will wait: %s", fault)
            except Exception:
                log.exception("A periodic job failed.")
            done.wait(pause.total_seconds())

    (thread := Thread(target=repeat, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        thread.join(PARTING_WAIT)


@contextmanager
def upkeep(deployment: Deployment, retention_delay_s: float = 0) -> Iterator[None]:
    """Apply retention, and any change that its maker left unfinished."""
    with (
        _repeating(partial(retain, deployment), Job.RETENTION.value / 4, retention_delay_s),
        _repeating(partial(_resume_changes, deployment.database), Job.CHANGES.value / 4),
    ):
        yield


def _resume_changes(database: Database, stop: Event) -> None:
    """Processes take turns, since all but one would work in vain."""
    with database.read() as db:
        if not count_changes(db):
            return
    with database.write() as db:
        is_ours = claim_job(db, Job.CHANGES)
    if is_ours:
        apply_changes(database, seconds=Job.CHANGES.value.total_seconds(), stop=stop)


@contextmanager
def watching_gpus(
    stop: Callable[[], None], abort: Callable[[], None], lease_s: float
) -> Iterator[None]:
    """If a GPU fails, even while idle or under a search, call `stop` and raise on leaving.

    If it hangs, call `abort` to end the process, since an orderly stop would wait for ever.
    """
    faults = []

    def check(done: Event) -> None:
        try:
            check_gpus_answer(lease_s)
        except DeviceHungError as error:
            log.error("%s", error)
            abort()
        except DeviceLostError as error:
            faults.append(error)
            done.set()
            stop()

    with _repeating(check, HEARTBEAT, HEARTBEAT.total_seconds()):
        yield
    if faults:
        raise faults[0]


@contextmanager
def beating(
    database: Database, role: str, version: Callable[[], int | None], runs_on: str | None = None
) -> Iterator[None]:
    """Be listed by `whatsit status`, with the `version` of the corpus in use."""
    name = f"{socket.gethostname()}:{os.getpid()}"

    def beat(_: Event) -> None:
        corpus_version = version()
        with database.write() as db:
            note_worker(db, name, role, corpus_version, runs_on)

    try:
        with _repeating(beat, HEARTBEAT):
            yield
    finally:
        with suppress(UnavailableError), database.write() as db:
            forget_workers(db, name)
