"""One Celery worker process, which serves one role."""

import faulthandler
import logging
import socket
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from celery import Celery, Task
from celery.exceptions import Reject

from whatsit.domain.errors import BusyError, InputError, SettingError, UnavailableError
from whatsit.domain.text import checked_name
from whatsit.services.intake import accept
from whatsit.storage.corpus.appends import append
from whatsit.storage.deployment import Deployment
from whatsit.tasks.broker import DEFERRED_QUEUE, Role, Sender, create_app
from whatsit.tasks.messages import captions_from_message, read_image_message
from whatsit.workers.periodic import beating

if TYPE_CHECKING:
    from whatsit.workers.corpus import Appender
    from whatsit.workers.frames import FrameWorker

log = logging.getLogger(__name__)

RETRY_PAUSE, BUSY_PAUSE, HANG_GRACE = 2, 0.1, 3  # seconds
STDERR = 2


class Consumer:
    def __init__(self, deployment: Deployment, broker_url: str) -> None:
        self._deployment = deployment
        self._sender = Sender(broker_url)
        self._fatal: SettingError | None = None
        self.app = create_app(broker_url)
        _register(self.app, "whatsit.image_arrived", self.image_arrived)
        _register(self.app, "whatsit.append_captions", self.append_captions)
        _register(self.app, "whatsit._work", self.work)

    def serve(self, role: Role) -> None:
        """Consume until told to stop.

        The solo pool never forks, which neither CUDA nor FAISS survives, and it lets the models
        load before the first message is taken.
        """
        corpus = self._frame_worker.corpus if role is Role.FRAMES else None
        log.info("Ready for %s.", role)
        with beating(self._deployment.database, role, lambda: corpus.version if corpus else None):
            self.app.Worker(
                hostname=f"{role}@{socket.gethostname()}",
                queues=[role.queue, *[DEFERRED_QUEUE] * (role is Role.INTAKE)],
                pool_cls="solo",
                concurrency=1,
                quiet=True,
                without_gossip=True,
                without_mingle=True,
                without_heartbeat=True,
            ).start()
        if self._fatal:
            raise self._fatal

    def image_arrived(self, task: Task, /, *args: Any, **kwargs: Any) -> None:
        arrival = read_image_message(
            self._deployment.settings.url_roots, task.request.id, args, kwargs
        )
        ((_, error),) = accept(self._deployment, [arrival])
        if isinstance(error, BusyError):
            self._defer(task, args, kwargs)
        elif error:
            log.warning("Refused a frame from %r: %s", arrival.source, error)
        else:
            self._wake(Role.FRAMES)

    def _defer(self, task: Task, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        """It goes to a queue of its own, so that a busy source holds up no other."""
        self._sender.send(task.name, args, kwargs, DEFERRED_QUEUE, task.request.id)
        was_deferred = task.request.delivery_info.get("routing_key") == DEFERRED_QUEUE
        if was_deferred and not self._sender.waiting(Role.INTAKE.queue):
            time.sleep(BUSY_PAUSE)

    def append_captions(
        self, task: Task, /, captions: Any = (), names: Any = False, origin: Any = None, **rest: Any
    ) -> None:
        if rest:
            raise InputError(f"unknown arguments: {', '.join(rest)}")
        origin = checked_name("origin", origin or "append_captions")
        offered = captions_from_message(captions, names)
        log.info("From %r: %s", origin, append(self._deployment.database, offered, origin))
        self._wake(Role.CORPUS)

    def work(self, task: Task, role: str) -> None:
        try:
            if self._work_on_frames() if role == Role.FRAMES else self._appender.work():
                self._wake(Role(role))
        except SettingError as error:
            self._fatal = error
            raise SystemExit from error

    def _work_on_frames(self) -> int:
        """A batch that hangs ends this process, with a traceback. The supervisor starts another."""
        self._frame_worker.corpus.latest()  # A large import may take longer than a lease to load.
        limit = self._frame_worker.longest_run_s + HANG_GRACE
        faulthandler.dump_traceback_later(limit, exit=True, file=STDERR)
        try:
            return self._frame_worker.work()
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _wake(self, role: Role) -> None:
        try:
            self._sender.wake(role)
        except UnavailableError as error:
            log.warning("Leaving a wake-up to the sweep: %s", error)

    @cached_property
    def _frame_worker(self) -> "FrameWorker":
        from whatsit.workers.frames import FrameWorker

        return FrameWorker(self._deployment)

    @cached_property
    def _appender(self) -> "Appender":
        """Loaded at the first append, so that a worker which gets none holds only one encoder."""
        from whatsit.workers.corpus import Appender

        return Appender(self._deployment)


def _register(app: Celery, name: str, handler: Callable[..., None]) -> None:
    """While the database or the store is away, a message goes back to the broker."""

    def run(task: Task, /, *args: Any, **kwargs: Any) -> None:
        try:
            handler(task, *args, **kwargs)
        except UnavailableError as error:
            log.warning("Will try again: %s", error)
            time.sleep(RETRY_PAUSE)
            raise Reject(error, requeue=True) from None
        except InputError as error:
            log.error("Refused a %s message: %s", name, error)

    app.task(run, name=name, bind=True, shared=False, typing=False)
