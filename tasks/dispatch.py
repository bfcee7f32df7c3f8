"""Getting recorded work done: by Celery's workers if there is a broker, else in this process."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.retention import retain
from whatsit.storage.operations.jobs import Job
from whatsit.tasks.broker import Role, Waker
from whatsit.workers.periodic import retaining

if TYPE_CHECKING:
    from whatsit.vision.pipeline import Pipeline

log = logging.getLogger(__name__)

POLL_PAUSE = 0.05  # seconds
PATIENCE = 60  # Seconds without progress before a person is told.


class Dispatch:
    def __init__(self, announce: Callable[[], None], work: Callable[[], int]) -> None:
        self.announce = announce  # Call it once new work is committed.
        self._work = work

    def wait(self, is_done: Callable[[], object]) -> None:
        """Work, or let others work, until `is_done`."""
        deadline: float | None = time.monotonic() + PATIENCE
        while not is_done():
            if self._work():
                continue
            time.sleep(POLL_PAUSE)
            if deadline and time.monotonic() > deadline:
                log.warning(
                    "Still waiting. The work is saved; see `whatsit status` and the workers' log."
                )
                deadline = None


@contextmanager
def dispatch(deployment: Deployment, role: Role) -> Iterator[Dispatch]:
    """Wrong models or an absent broker are found on entry, before any work is recorded."""
    if broker_url := deployment.settings.broker_url:
        with closing(Waker(broker_url)) as waker:
            waker.wake(role)
            yield Dispatch(announce=lambda: waker.wake(role), work=lambda: 0)
    else:
        work = work_here(deployment, role)
        # A short command saves its turn at retention for its end.
        with retaining(deployment, delay_s=Job.RETENTION.value.total_seconds()):
            yield Dispatch(announce=lambda: None, work=work)
        retain(deployment)


def work_here(
    deployment: Deployment, role: Role, pipeline: "Pipeline | None" = None
) -> Callable[[], int]:
    if role is Role.FRAMES:
        from whatsit.workers.frames import FrameWorker

        return FrameWorker(deployment, pipeline).work
    from whatsit.services.corpus.appending import (
        Appender,  # It imports spaCy, which frames do without.
    )
    from whatsit.services.corpus.compaction import compact
    from whatsit.services.corpus.feedback import feed_back_if_due

    appender = Appender(deployment, pipeline.encoder if pipeline else None)

    def append_and_compact() -> int:
        if appended := appender.work() or feed_back_if_due(deployment, appender.encoder):
            compact(deployment)
        return appended

    return append_and_compact
