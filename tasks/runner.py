"""Getting recorded work done: by Celery's workers if there is a broker, else by threads here."""

import logging
import math
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import dataclass
from threading import Event

from whatsit.domain.errors import DeviceLostError
from whatsit.services.changes import apply_changes
from whatsit.services.models import Models
from whatsit.services.retention.expiry import make_room, retain
from whatsit.storage.deployment import Deployment
from whatsit.storage.operations.jobs import Job
from whatsit.system.signals import restart_at_exit, restart_now
from whatsit.system.threads import Repeater
from whatsit.tasks.broker import Role, Sender
from whatsit.tasks.frame_role import frame_role
from whatsit.workers.loop import Loop, Work
from whatsit.workers.periodic import upkeep, watching_gpus

log = logging.getLogger(__name__)

POLL_PAUSE, BROKER_PAUSE = 0.05, 2  # seconds
PATIENCE = 60  # Seconds of waiting before a person is told.

Wake = Callable[[Role], None]


@dataclass(frozen=True)
class Runner:
    wake: Wake  # Any thread may call it, once new work is committed.
    check: Callable[[], None] = lambda: None  # Raises whatever has stopped the work.

    def wait(self, is_done: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not is_done():
            self.check()
            time.sleep(POLL_PAUSE)
            if time.monotonic() > deadline:
                log.warning(
                    "Still waiting. The work is saved; see `whatsit status` and the workers' log."
                )
                deadline = math.inf


@contextmanager
def open_runner(
    deployment: Deployment,
    roles: Collection[Role],
    stop: Event | None = None,
    models: Models | None = None,
) -> Iterator[Runner]:
    """Wrong models are found on entry, before any work is recorded.

    A service gives its `stop`. It outlasts outages. Only a wrong setting or a failed GPU sets
    `stop`, to be raised on leaving, and after the latter the command starts again. For a short
    command, any fault is raised by `wait`, and an absent broker on entry.
    """
    if broker_url := deployment.settings.broker_url:
        opened = _through_broker(broker_url, () if stop else roles)
    else:
        opened = _embedded(deployment, roles, stop, models)
    lease_s = deployment.settings.lease_s
    watched = watching_gpus(stop.set, restart_now, lease_s) if stop else nullcontext()
    try:
        with watched, opened as runner:
            yield runner
    except DeviceLostError:
        if stop:
            restart_at_exit()
        raise


@contextmanager
def _through_broker(url: str, woken_first: Collection[Role]) -> Iterator[Runner]:
    """Wake-ups go from a thread of their own, so that a frozen broker holds up no sender."""
    wanted: set[Role] = set()

    def wake(role: Role) -> None:
        wanted.add(role)
        repeater.wake()

    def send(_: Event) -> None:
        while wanted:  # The sweep makes up for one that fails.
            sender.wake(wanted.pop())

    with closing(Sender(url)) as sender:
        for role in woken_first:
            sender.wake(role)
        with Repeater(send, BROKER_PAUSE, flush=True) as repeater:
            yield Runner(wake)


@contextmanager
def _embedded(
    deployment: Deployment, roles: Collection[Role], stop: Event | None, models: Models | None
) -> Iterator[Runner]:
    loops: dict[Role, Loop] = {}

    def check() -> None:
        for loop in loops.values():
            if loop.fault:
                raise loop.fault

    make_room(deployment)
    with ExitStack() as stack:
        if Role.FRAMES in roles:
            models = models or Models(deployment)
            frames = stack.enter_context(frame_role(deployment, models, is_service=bool(stop)))
            loops[Role.FRAMES] = stack.enter_context(Loop(frames.work, stop, frames.restart))
        if Role.CORPUS in roles:
            loops[Role.CORPUS] = stack.enter_context(Loop(_corpus_work(deployment, models), stop))
        # A short command applies retention at its end.
        stack.enter_context(upkeep(deployment, 0 if stop else Job.RETENTION.value.seconds))
        yield Runner(lambda role: loops[role].wake(), check)
    check()
    if not stop:
        apply_changes(deployment.database)
        retain(deployment)


def _corpus_work(deployment: Deployment, models: Models | None) -> Work:
    from whatsit.services.corpus.compaction import compact
    from whatsit.workers.corpus import Appender  # It imports spaCy, which frames do without.

    appender = Appender(deployment, models.pipeline.encoder if models else None)

    def append_and_compact(_: object) -> int:
        if appended := appender.work():
            compact(deployment)
        return appended

    return append_and_compact
