"""Getting recorded work done: by Celery's workers if there is a broker, else by threads here."""

import logging
import math
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass
from threading import Event, Lock, Thread

from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.services.models import Models
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.retention import retain
from whatsit.storage.operations.jobs import Job
from whatsit.tasks.broker import Role, Sender
from whatsit.workers.periodic import beating, retaining

log = logging.getLogger(__name__)

IDLE_PAUSE = 2  # Seconds between looks for work that another process recorded.
POLL_PAUSE = 0.05  # seconds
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


def open_runner(
    deployment: Deployment,
    roles: Collection[Role],
    stop: Event | None = None,
    models: Models | None = None,
) -> AbstractContextManager[Runner]:
    """Wrong models are found on entry, before any work is recorded.

    A service gives its `stop`. It outlasts outages, and only a wrong setting sets `stop`, to be
    raised on leaving. For a short command, any fault is raised by `wait`, and an absent broker on
    entry.
    """
    if broker_url := deployment.settings.broker_url:
        return _through_broker(broker_url, () if stop else roles)
    return _embedded(deployment, roles, stop, models)


@contextmanager
def _through_broker(url: str, woken_first: Collection[Role]) -> Iterator[Runner]:
    """Wake-ups go from a thread of their own, so that a frozen broker holds up no sender."""
    wanted: set[Role] = set()
    lock, due, done = Lock(), Event(), Event()

    def wake(role: Role) -> None:
        with lock:
            wanted.add(role)
        due.set()

    def send(sender: Sender) -> None:
        while due.wait():
            due.clear()
            is_last = done.is_set()
            with lock:
                roles = [wanted.pop() for _ in range(len(wanted))]
            try:
                for role in roles:
                    sender.wake(role)
            except UnavailableError as error:
                log.warning("Leaving a wake-up to the sweep: %s", error)
                done.wait(IDLE_PAUSE)
            if is_last:
                return

    with closing(Sender(url)) as sender:
        for role in woken_first:
            sender.wake(role)
        (thread := Thread(target=send, args=[sender], daemon=True)).start()
        try:
            yield Runner(wake)
        finally:
            done.set()
            due.set()
            thread.join()


@contextmanager
def _embedded(
    deployment: Deployment, roles: Collection[Role], stop: Event | None, models: Models | None
) -> Iterator[Runner]:
    loops: dict[Role, _Loop] = {}

    def check() -> None:
        for loop in loops.values():
            if loop.fault:
                raise loop.fault

    if Role.FRAMES in roles:
        models = models or Models(deployment)
    with ExitStack() as stack:
        for role in roles:
            work, version = _worker_for(role, deployment, models)
            loops[role] = stack.enter_context(closing(_Loop(work, stop)))
            if stop and role is Role.FRAMES:
                stack.enter_context(beating(deployment.database, role, version))
        # A short command saves its turn at retention for its end.
        stack.enter_context(retaining(deployment, 0 if stop else Job.RETENTION.value.seconds))
        yield Runner(lambda role: loops[role].wake(), check)
    check()
    if not stop:
        retain(deployment)


def _worker_for(
    role: Role, deployment: Deployment, models: Models | None
) -> tuple[Callable[[], int], Callable[[], int | None]]:
    """Return a function that does some of the role's work, and one for its corpus's version."""
    if role is Role.FRAMES:
        from whatsit.workers.frames import FrameWorker

        frames = FrameWorker(deployment, models.pipeline if models else None)
        return frames.work, lambda: frames.corpus.version

    from whatsit.services.corpus.compaction import compact
    from whatsit.workers.corpus import Appender  # It imports spaCy, which frames do without.

    appender = Appender(deployment, models.pipeline.encoder if models else None)

    def append_and_compact() -> int:
        if appended := appender.work():
            compact(deployment)
        return appended

    return append_and_compact, lambda: None


class _Loop:
    """A thread that calls `work` until there is none left, and again whenever it is woken."""

    def __init__(self, work: Callable[[], int], stop: Event | None) -> None:
        self._work, self._stop = work, stop
        self._due, self._done = Event(), Event()
        self.fault: Exception | None = None
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._due.set()

    def close(self) -> None:
        self._done.set()
        self._due.set()
        self._thread.join()

    def _run(self) -> None:
        while not (self._done.is_set() or self.fault):
            if not self._step():
                self._due.wait(IDLE_PAUSE)
                self._due.clear()

    def _step(self) -> int:
        try:
            return self._work()
        except Exception as error:
            if not self._stop or isinstance(error, SettingError):
                self.fault = error
                if self._stop:
                    self._stop.set()
            elif isinstance(error, UnavailableError):
                log.warning("Will try again: %s", error)
            else:  # The attempt is counted, so a frame that causes this is set aside.
                log.exception("A batch failed.")
        return 0
