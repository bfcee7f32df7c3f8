"""What a working process does on the side: its heartbeat, a check of its GPU, and upkeep."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event

from whatsit.domain.errors import DeviceLostError, UnavailableError
from whatsit.services.changes import apply_changes
from whatsit.services.retention.expiry import retain
from whatsit.services.search.index import keep_indexed
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.operations.changes import count_changes
from whatsit.storage.operations.jobs import Job, claim_job
from whatsit.storage.operations.status import HEARTBEAT, forget_workers, note_worker
from whatsit.system.gpus import DeviceHungError, check_gpus_answer
from whatsit.system.threads import Repeater

log = logging.getLogger(__name__)

GRACE = 2  # Seconds that a job gets to finish at the end. Each is safe to cut short.


@contextmanager
def upkeep(deployment: Deployment, retention_delay_s: float = 0) -> Iterator[None]:
    """Apply retention and any change that its maker left unfinished, and index new frames."""
    expire, resume = partial(retain, deployment), partial(_resume_changes, deployment.database)
    index = partial(keep_indexed, deployment)
    with (
        Repeater(expire, Job.RETENTION.value.seconds / 4, delay=retention_delay_s, grace=GRACE),
        Repeater(resume, Job.CHANGES.value.seconds / 4, grace=GRACE),
        Repeater(index, Job.INDEX.value.seconds, delay=Job.INDEX.value.seconds, grace=GRACE),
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

    with Repeater(check, HEARTBEAT.seconds, delay=HEARTBEAT.seconds, grace=GRACE):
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
        with Repeater(beat, HEARTBEAT.seconds, grace=GRACE):
            yield
    finally:
        with suppress(UnavailableError), database.write() as db:
            forget_workers(db, name)
