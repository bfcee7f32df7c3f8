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
from whatsit.services.models import Models
from whatsit.storage.corpus.captions import count_waiting
from whatsit.storage.deployment import Deployment
from whatsit.tasks.broker import Role, Sender, create_app
from whatsit.tasks.deferred import draining
from whatsit.tasks.frame_role import frame_role
from whatsit.tasks.inbox import NO_MESSAGE, Inbox, RedisInbox
from whatsit.tasks.intake import Intake
from whatsit.workers.periodic import beating

if TYPE_CHECKING:
    from whatsit.workers.corpus import Appender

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
        self._fatal: SettingError | None = None

    def serve(self, role: Role) -> None:
        """Consume until told to stop.

        The solo pool never forks, which neither CUDA nor FAISS survives, and it lets the models
        load before the first message is taken.
        """
        deployment, app, options = self._deployment, create_app(self._broker_url), {}

        def work(role: str) -> None:  # A task must be a plain function.
            self._work(Role(role))

        app.task(work, name="whatsit._work", shared=False)
        with ExitStack() as stack:
            if role is Role.CORPUS and self._has_captions():
                _ = self._appender  # With a broken GPU, it must end before it is listed as alive.
            if role is Role.INTAKE:
                stack.enter_context(draining(intake := Intake(deployment), self._broker_url))
                options["consumer_cls"] = partial(_IntakeConsumer, intake, self._sender)
            if role is Role.FRAMES:
                frames = frame_role(deployment, Models(deployment), is_service=True)
                self._frames = stack.enter_context(frames)
            else:
                stack.enter_context(beating(deployment.database, role, lambda: None))
            log.info("Ready for %s.", role)
            self._on_progress()
            app.Worker(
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

    def _work(self, role: Role) -> None:
        try:
            if self._work_on_frames() if role is Role.FRAMES else self._appender.work():
                self._sender.nudge(role)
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
            return self._frames.work(allow)
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _has_captions(self) -> bool:
        with self._deployment.database.read() as db:
            return bool(count_waiting(db))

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
