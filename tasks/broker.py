"""Celery's configuration, and the wake-ups that are sent through it.

A wake-up carries nothing. The work itself is in the database, so one that is lost or repeated
does no harm.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

from celery import Celery
from kombu.exceptions import OperationalError

from whatsit.domain.errors import SettingError, UnavailableError

# More wake-ups than this would only pile up: a worker that finds work wakes the next itself.
MAX_WAKE_UPS = 256
DEFERRED_QUEUE = "whatsit.deferred"  # Frames whose source already had its backlog waiting.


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
    """Sends messages, and fails within seconds if the broker is down or frozen."""

    def __init__(self, broker_url: str) -> None:
        self._app = create_app(broker_url)
        options = {"socket_timeout": 3, "socket_connect_timeout": 3, "max_retries": 0}
        options["confirm_publish"] = True  # Otherwise RabbitMQ may drop a message in silence.
        self._connection: Any = self._app.connection_for_write(transport_options=options)

    def wake(self, role: Role) -> None:
        if self.waiting(role.queue) < MAX_WAKE_UPS:
            self.send("whatsit._work", [role], {}, role.queue)

    def waiting(self, queue: str) -> int:
        with self._connected() as connection:
            bound = self._app.amqp.queues[queue].bind(connection.default_channel)
            return int(bound.queue_declare().message_count)

    def send(
        self,
        task: str,
        args: Sequence[Any],
        kwargs: Mapping[str, Any],
        queue: str,
        task_id: str | None = None,
    ) -> None:
        with self._connected() as connection:
            options = {"task_id": task_id, "queue": queue, "connection": connection, "retry": False}
            self._app.send_task(task, args, kwargs, **options)

    @contextmanager
    def _connected(self) -> Iterator[Any]:
        connection = self._connection
        try:
            yield connection
        except (
            OperationalError,
            *connection.connection_errors,
            *connection.channel_errors,
        ) as error:
            connection.collect()
            self._connection = connection.clone()
            raise UnavailableError(
                f"cannot reach the broker at WHATSIT_BROKER_URL: {error}"
            ) from error

    def close(self) -> None:
        self._connection.release()
