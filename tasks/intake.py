"""Giving each message of the public queue its row, or a place in a queue where it can wait."""

import logging
import math
import time
import uuid
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import groupby

from kombu.message import Message
from pydantic import BaseModel, ValidationError

from whatsit.domain.errors import BusyError, InputError, UnavailableError
from whatsit.domain.frames import Frame, Priority, Refusal
from whatsit.services.corpus.appends import append
from whatsit.services.intake import accept
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.lanes import Lane, count_waiting
from whatsit.system.urls import FetchOutageError
from whatsit.tasks.broker import Role, Sender
from whatsit.tasks.downloads import Fetcher
from whatsit.tasks.messages import (
    APPEND_CAPTIONS,
    IMAGE_ARRIVED,
    UNKNOWN_SOURCE,
    Call,
    frame_from_message,
    offer_from_message,
)

log = logging.getLogger(__name__)

# Frames whose source has its backlog waiting. Messages outlive an upgrade: keep the number fixed.
DEFERRED_QUEUES = [f"whatsit.deferred.{number}" for number in range(16)]
RETRY_QUEUE = "whatsit.retries"  # Messages whose URL's server is away, or that met a fault here.
OUTAGE_LIMIT = 3600  # Seconds for which a URL is tried.
FRAMES_A_WAKE_UP = 32  # A worker that finds more work wakes the next itself.
MAX_FAULTS = 3  # Unexpected errors, after which a message becomes a failure.


class History(BaseModel):
    """It travels in a header of a message that has to wait. Times are seconds since 1970."""

    source: str = UNKNOWN_SOURCE
    arrived_at: float = 0
    failing_since: float = 0
    faults: int = 0

    @classmethod
    def of(cls, message: Message) -> "History":
        try:
            return cls.model_validate_json(message.headers.get("whatsit", "{}"))
        except ValidationError:
            return cls()


class Intake:
    """Several threads may use it, each with its own `Sender`."""

    def __init__(self, deployment: Deployment) -> None:
        self._deployment, self._fetcher = deployment, Fetcher()
        self.deferred_sources: set[str] = set()  # Their new frames go behind those that wait.
        self.held: list[Collection[Message]] = []  # Each thread's unacknowledged messages.
        self.is_closed = False

    def take_group(self, messages: Iterable[Message], sender: Sender) -> Iterator[int]:
        """Commit plain frames together, and read no further than the first other message.

        Yield how many more of them, in order, may be acknowledged.
        """
        read, frames = [], []
        for message in messages:
            read.append(message)
            if not (frame := self._inline_frame(message)):
                break
            frames.append(frame)
        done = self._accept_all(frames, sender) if frames else set()
        for is_done, rows in groupby(range(len(read)), done.__contains__):
            if is_done:
                yield len([*rows])
            else:
                for row in rows:
                    self.take(read[row], sender)
                    yield 1

    def _inline_frame(self, message: Message) -> Frame | None:
        """Whatever has to be fetched, must wait or is at fault is left to `take`."""
        with suppress(Exception):
            call = Call.read(message)
            if call.task == IMAGE_ARRIVED and not (
                call.url or call.source in self.deferred_sources
            ):
                return self._frame(call, History.of(message), is_patient=False)
        return None

    def _accept_all(self, frames: Sequence[Frame], sender: Sender) -> set[int]:
        """Return the rows that are recorded. After a fault, each is tried again alone."""
        try:
            receipts = accept(self._deployment, frames)
        except Exception as error:
            log.debug("A group of frames failed: %r", error)
            return set()
        for frame, (_, refusal) in zip(frames, receipts, strict=True):
            if isinstance(refusal, InputError):
                log.warning("Refused a message from %r: %r", frame.source, str(refusal))
        taken = sum(not receipt.error for receipt in receipts)
        for _ in range(math.ceil(taken / FRAMES_A_WAKE_UP)):
            sender.nudge(Role.FRAMES)
        return {row for row, (frame_id, _) in enumerate(receipts) if frame_id}

    def take(self, message: Message, sender: Sender, queue: str = Role.INTAKE.queue) -> None:
        """The message may be acknowledged if this returns, and must not be if it raises."""
        call, history, now = Call.unread(message), History.of(message), time.time()

        def move_to(queue: str, **changes: float) -> None:
            known = {"source": call.source, "arrived_at": history.arrived_at or now}
            later = history.model_copy(update=known | changes).model_dump_json()
            sender.forward(message, queue, {"task": call.task, "id": call.id, "whatsit": later})

        try:
            call = Call.read(message)
            self._run(call, history, sender, queue)
        except BusyError:
            move_to(deferred_queue(call.source), failing_since=0)
        except FetchOutageError as error:
            since = history.failing_since or now
            if now - since < OUTAGE_LIMIT:
                move_to(RETRY_QUEUE, failing_since=since)
            else:
                self._record(call.refusal(f"{error}, for {OUTAGE_LIMIT // 60} minutes"))
        except InputError as error:
            self._record(call.refusal(str(error)))
        except UnavailableError:
            raise
        except Exception as error:
            log.exception("A message from %r met an unexpected error.", call.source)
            if history.faults + 1 < MAX_FAULTS:
                move_to(RETRY_QUEUE, faults=history.faults + 1)
            else:
                self._record(call.refusal(f"intake failed on it: {type(error).__name__}"))

    def refuse_unread(self, error: Exception) -> None:
        reason = f"what was in the queue is no Celery message: {type(error).__name__}"
        self._record(Refusal(UNKNOWN_SOURCE, None, reason, occasion=uuid.uuid4().hex))

    def has_room(self, source: str) -> bool:
        backlog = self._deployment.settings.backlog
        with self._deployment.database.read() as db:
            return (
                max(count_waiting(db, [Lane(source, Priority.PROMPT)], backlog).values()) < backlog
            )

    def close(self) -> None:
        self.is_closed = True
        self._fetcher.close()

    def _run(self, call: Call, history: History, sender: Sender, queue: str) -> None:
        if call.task == IMAGE_ARRIVED:
            if queue not in DEFERRED_QUEUES and call.source in self.deferred_sources:
                raise BusyError
            if self._record(self._frame(call, history, is_patient=queue == RETRY_QUEUE)):
                sender.nudge(Role.FRAMES)
        elif call.task == APPEND_CAPTIONS:
            offered, origin = call.apply(offer_from_message)
            log.info("From %r: %s", origin, append(self._deployment.database, offered, origin))
            sender.nudge(Role.CORPUS)
        else:
            raise InputError(
                f"there is no task {call.task!r}; send {IMAGE_ARRIVED} or {APPEND_CAPTIONS}"
            )

    def _frame(self, call: Call, history: History, *, is_patient: bool) -> Frame:
        roots = self._deployment.settings.url_roots
        read = partial(call.apply, partial(frame_from_message, roots))
        frame = self._fetcher.fetch(call.url, read, is_patient=is_patient) if call.url else read()
        if frame.captured_at or not history.arrived_at:
            return frame
        arrived_at = datetime.fromtimestamp(history.arrived_at).astimezone()
        return replace(frame, captured_at=arrived_at, time_origin="arrival")

    def _record(self, arrival: Frame | Refusal) -> bool:
        """Return whether it is a frame for the workers, and not a failure."""
        ((_, error),) = accept(self._deployment, [arrival])
        if isinstance(error, BusyError):
            raise error
        if error:
            log.warning("Refused a message from %r: %r", arrival.source, str(error))
        return not error


def deferred_queue(source: str) -> str:
    return DEFERRED_QUEUES[zlib.crc32(source.encode()) % len(DEFERRED_QUEUES)]
