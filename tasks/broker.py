"""Celery's configuration, and the wake-ups that are sent through it.

A wake-up carries nothing. The work itself is in the database, so one that is lost or repeated
does no harm.
"""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

from celery import Celery
from kombu.message import Message

from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.tasks.unacked import renew_unacked, restore_unacked

log = logging.getLogger(__name__)

# More wake-ups than this would only pile up: a worker that finds work wakes the next itself.
MAX_WAKE_UPS = 256
TIMEOUT = 3  # Seconds for the broker to answer a sender.


class Role(StrEnum):
    INTAKE = "intake"
    FRAMES = "frames"
    CORPUS = "corpus"

    @property
    def queue(self) -> str:
        """Intake reads the queue that an unconfigured Celery client sends to."""
        return "celery" if self is Role.INTAKE else f"whatsit.{self}"


def create_app(broker_url: str) -> Celery:
    app = Celery("whatsit", set_as_current=False)
    app.conf.update(
        # These two outrank a CELERY_BROKER_URL that is set for some other program.
        broker_read_url=broker_url,
        broker_write_url=broker_url,
        accept_content=["json"],
        task_ignore_result=True,
        task_acks_late=True,
        worker_enable_remote_control=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_heartbeat=0,  # A solo worker sends none while it is busy.
        broker_transport_options={"visibility_timeout": 300},
    )
    try:
        connection = app.connection_for_write()  # This parses the URL, and does not connect.
    except (TypeError, ValueError) as error:
        raise SettingError(f"WHATSIT_BROKER_URL has a wrong option: {error}") from None
    # On Redis, a message whose acknowledgement fails counts against the prefetch limit for ever,
    # and the worker asks for no other. It needs no limit there: a solo pool pops one at a time.
    app.conf.worker_prefetch_multiplier = 0 if connection.transport.driver_type == "redis" else 1
    return app


class Sender:
    """One thread's connection, which fails within seconds if the broker is down or frozen."""

    def __init__(self, broker_url: str) -> None:
        self._app = create_app(broker_url)
        for_redis = {"socket_timeout": TIMEOUT, "socket_connect_timeout": TIMEOUT}
        # Unless publishing is confirmed, RabbitMQ drops what it refuses in silence.
        for_amqp = {"read_timeout": TIMEOUT, "write_timeout": TIMEOUT, "confirm_publish": True}
        options = for_redis | for_amqp | {"max_retries": 0}
        self._connection: Any = self._app.connection_for_write(transport_options=options)
        self.losses = 0  # Of the connection. What was got before one has to be got again.

    def wake(self, role: Role) -> None:
        if self.waiting(role.queue) < MAX_WAKE_UPS:
            with self._connected() as connection:
                options = {"connection": connection, "retry": False, "confirm_timeout": TIMEOUT}
                self._app.send_task("whatsit._work", [role], queue=role.queue, **options)

    def nudge(self, role: Role) -> None:
        """Wake a worker if the broker is there."""
        try:
            self.wake(role)
        except UnavailableError as error:
            log.warning("Leaving a wake-up to the sweep: %s", error)

    def waiting(self, queue: str) -> int:
        with self._connected():
            return int(self._queue(queue).queue_declare().message_count)

    def forward(self, message: Message, queue: str, headers: Mapping[str, Any]) -> None:
        """Put a copy of a JSON message at the end of `queue`, with other headers."""
        with self._connected() as connection:
            self._queue(queue).queue_declare()
            connection.Producer(connection.default_channel).publish(
                message.body,
                routing_key=queue,
                content_type=message.content_type,
                content_encoding="utf-8",
                compression=message.headers.get("compression"),
                headers=dict(headers),
                delivery_mode="persistent",
                confirm_timeout=TIMEOUT,
            )

    def get(self, queue: str) -> Message | None:
        """The broker takes the message back if it is never acknowledged."""
        with self._connected():
            (bound := self._queue(queue)).queue_declare()
            message: Message | None = bound.get(no_ack=False)
        return message

    def keep_leases(self, held: Sequence[Message], queues: Collection[str], lease_s: float) -> None:
        """Keep the messages that are `held`, and put back those of `queues` that nobody keeps."""
        with self._connected() as connection:
            if connection.transport.driver_type == "redis":
                renew_unacked(connection.default_channel, held)
                restore_unacked(connection.default_channel, queues, lease_s)

    def acknowledge(self, message: Message) -> None:
        with self._connected():
            message.ack()  # type: ignore[no-untyped-call]

    def _queue(self, name: str) -> Any:
        return self._app.amqp.queues[name].bind(self._connection.default_channel)

    @contextmanager
    def _connected(self) -> Iterator[Any]:
        connection = self._connection
        try:
            yield connection
        except Exception as error:  # kombu's own lists leave some out, such as RabbitMQ's nack.
            connection.collect()
            self._connection = connection.clone()
            self.losses += 1
            raise UnavailableError(
                f"cannot reach the broker at WHATSIT_BROKER_URL: {error}"
            ) from error

    def close(self) -> None:
        self._connection.release()
