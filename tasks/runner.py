"""Keeping work going while a long-running command takes frames in."""

import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from threading import Event, Lock, Thread

from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.services.models import Models
from whatsit.storage.deployment import Deployment
from whatsit.tasks.broker import Role, Waker
from whatsit.workers.periodic import beating, retaining

log = logging.getLogger(__name__)

IDLE_PAUSE = 2  # Seconds between looks for work that another process recorded.

Announce = Callable[[Role], None]


@contextmanager
def working(
    deployment: Deployment, roles: Collection[Role], stop: Event, models: Models | None = None
) -> Iterator[Announce]:
    """Give a function that any thread calls once it has committed new work.

    With no broker, threads here do the work. One that finds a wrong setting sets `stop`, and the
    error is raised on leaving.
    """
    url, models = deployment.settings.broker_url, models or Models(deployment)
    with _through_broker(url) if url else _in_threads(deployment, roles, stop, models) as announce:
        yield announce


@contextmanager
def _through_broker(url: str) -> Iterator[Announce]:
    """Wake-ups go from a thread of their own, so that a frozen broker holds up no sender."""
    wanted: set[Role] = set()
    lock, due, done = Lock(), Event(), Event()

    def announce(role: Role) -> None:
        with lock:
            wanted.add(role)
        due.set()

    def send(waker: Waker) -> None:
        while due.wait():
            due.clear()
            is_last = done.is_set()
            with lock:
                roles = [wanted.pop() for _ in range(len(wanted))]
            try:
                for role in roles:
                    waker.wake(role)
            except UnavailableError as error:
                log.warning("Leaving a wake-up to the sweep: %s", error)
                done.wait(IDLE_PAUSE)
            if is_last:
                return

    with closing(Waker(url)) as waker:
        (thread := Thread(target=send, args=[waker], daemon=True)).start()
        try:
            yield announce
        finally:
            done.set()
            due.set()
            thread.join()


@contextmanager
def _in_threads(
    deployment: Deployment, roles: Collection[Role], stop: Event, models: Models
) -> Iterator[Announce]:
    from whatsit.tasks.dispatch import work_here
    from whatsit.workers.frames import FrameWorker

    pipeline, done, faults = models.pipeline, Event(), list[SettingError]()
    due = {role: Event() for role in roles}

    def keep_working(work: Callable[[], int], due: Event) -> None:
        while not done.is_set():
            due.clear()
            try:
                if work():
                    continue
            except SettingError as error:
                faults.append(error)
                stop.set()
                break
            except UnavailableError as error:
                log.warning("Will try again: %s", error)
            except Exception:  # The attempt is counted, so a frame that causes this is set aside.
                log.exception("A batch failed.")
            due.wait(IDLE_PAUSE)

    frames = FrameWorker(deployment, pipeline)
    heartbeat = beating(deployment.database, Role.FRAMES, lambda: frames.corpus.version)
    works = {
        r: frames.work if r is Role.FRAMES else work_here(deployment, r, pipeline) for r in roles
    }
    threads = [Thread(target=keep_working, args=[works[role], due[role]]) for role in roles]
    for thread in threads:
        thread.start()
    try:
        with retaining(deployment), heartbeat:
            yield lambda role: due[role].set()
    finally:
        done.set()
        for role, thread in zip(roles, threads, strict=True):
            due[role].set()
            thread.join()
    if faults:
        raise faults[0]
