"""One Celery worker process, which serves one role."""

import faulthandler
import logging
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from celery.exceptions import Reject
from celery.worker import consumer, loops
from kombu.message import Message

from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.domain.limits import MAX_GROUP, MAX_GROUP_BYTES
from whatsit.storage.corpus.captions import count_waiting
from whatsit.storage.deployment import Deployment
from whatsit.tasks.broker import Role, Sender, create_app
from whatsit.tasks.inbox import NO_MESSAGE, Inbox, RedisInbox
from whatsit.tasks.intake import Intake
from whatsit.tasks.waiting import draining
from whatsit.workers.following import following
from whatsit.workers.periodic import beating

if TYPE_CHECKING:
    from whatsit.workers.corpus import Appender
    from whatsit.workers.frames import FrameWorker

log = logging.getLogger(__name__)

RETRY_PAUSE = 2  # seconds
STDERR = 2


class Consumer:
    def __init__(
        self,
        deployment: Deployment,
        broker_url: str,
        on_progress: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_progress` is called once the role is ready, and whenever a batch of frames moves."""
        self._deployment, self._broker_url, self._on_progress = deployment, broker_url, on_progress
        self._sender = Sender(broker_url)
        self._on_commit: Callable[[], None] = lambda: None
        self._fatal: SettingError | None = None
        self.app = create_app(broker_url)

        def work(role: str) -> None:
            self.work(role)

        self.app.task(work, name="whatsit._work", shared=False)

    def serve(self, role: Role) -> None:
        """Consume until told to stop.

        The solo pool never forks, which neither CUDA nor FAISS survives, and it lets the models
        load before the first message is taken.
        """
        database, options = self._deployment.database, {}
        worker = self._frame_worker if role is Role.FRAMES else None
        corpus, runs_on = (worker.corpus, worker.runs_on) if worker else (None, None)
        with ExitStack() as stack:
            if worker:
                stack.callback(worker.close)
            if role is Role.CORPUS and self._has_captions():
                _ = self._appender  # With a broken GPU, it must end before it is listed as alive.
            log.info("Ready for %s.", role)
            self._on_progress()
            stack.enter_context(
                beating(database, role, lambda: corpus.version if corpus else None, runs_on)
            )
            if role is Role.FRAMES:
                self._on_commit = stack.enter_context(following(database))
            if role is Role.INTAKE:
                intake = Intake(self._deployment)
                stack.enter_context(draining(intake, self._broker_url))
                options["consumer_cls"] = partial(_IntakeConsumer, intake, self._sender)
            self.app.Worker(
                hostname=f"{role}@{socket.gethostname()}",
                queues=[role.queue],
                pool_cls="solo",
                concurrency=1,
                quiet=True,
                without_gossip=True,
                without_mingle=True,
                without_heartbeat=True,
                **options,
            ).start()
        if self._fatal:
            raise self._fatal

    def work(self, role: str) -> None:
        try:
            if self._work_on_frames() if role == Role.FRAMES else self._appender.work():
                self._sender.nudge(Role(role))
        except UnavailableError as error:
            log.warning("Will try again: %s", error)
            time.sleep(RETRY_PAUSE)
            raise Reject(error, requeue=True) from None
        except SettingError as error:
            self._fatal = error
            raise SystemExit from error

    def _work_on_frames(self) -> int:
        """A batch that hangs ends this process, with a traceback. The supervisor starts another."""

        def allow(seconds: float) -> None:
            faulthandler.dump_traceback_later(seconds, exit=True, file=STDERR)
            self._on_progress()

        try:
            return self._frame_worker.work(allow)
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _has_captions(self) -> bool:
        with self._deployment.database.read() as db:
            return bool(count_waiting(db))

    @cached_property
    def _frame_worker(self) -> "FrameWorker":
        from whatsit.workers.frames import FrameWorker

        return FrameWorker(self._deployment, on_commit=lambda: self._on_commit())

    @cached_property
    def _appender(self) -> "Appender":
        """Loaded at the first append, so that a worker which gets none holds only one encoder."""
        from whatsit.workers.corpus import Appender

        return Appender(self._deployment)


class _IntakeConsumer(consumer.Consumer):  # type: ignore[misc]
    """Celery keeps the connection, and hands over each message unread.

    Its own dispatch acknowledges a message that it cannot decode or route, or whose task raised.
    """

    def __init__(self, intake: Intake, sender: Sender, *args: Any, **kwargs: Any) -> None:
        self._intake, self._sender, self._held = intake, sender, list[Message]()
        intake.held.append(self._held)
        super().__init__(*args, **kwargs)
        self.loop = self._consume

    def create_task_handler(self) -> Callable[[Message], None]:
        return self._take

    def on_decode_error(self, message: Message, _: Exception) -> None:
        self._take(message)

    def _take(self, message: Message) -> None:
        """Those that wait behind it are taken with it. A lone message waits for nothing."""
        kind = RedisInbox if self.connection.transport.driver_type == "redis" else Inbox
        inbox = kind(self.task_consumer.channel, Role.INTAKE.queue, self._intake.refuse_unread)
        (held := self._held).append(message)
        try:
            group = self._group(inbox, held)
            while held:
                for count in self._intake.take_group(group, self._sender):
                    inbox.acknowledge(held[:count])
                    del held[:count]
                group = iter(held.copy())  # Those that were got with the one that ended it.
        except Exception as error:
            log.warning("Will try again: %s", error)
            time.sleep(RETRY_PAUSE)
            inbox.hand_back(held)
        finally:
            held.clear()

    def _group(self, inbox: Inbox, held: list[Message]) -> Iterator[Message]:
        """Yield those that are held, and then get more, which are held too.

        It asks for only as many as it has yielded, since a URL among them will end the group.
        """
        size = 0
        for count, message in enumerate(held, 1):
            yield message
            size += len(message.body or "")
            if count == len(held) < MAX_GROUP and size < MAX_GROUP_BYTES:
                held += inbox.get(min(count, MAX_GROUP - count))

    def _consume(self, *args: Any) -> None:
        try:
            loops.asynloop(*args)
        except NO_MESSAGE as error:
            self._intake.refuse_unread(error)
            raise self.connection_errors[0]("the broker held what is no message") from error
