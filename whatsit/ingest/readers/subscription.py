"""A persistent MQTT session, between paho's thread and the reader's.

A QoS 1 message is acknowledged once the reader has finished with it. A broker sends only a few
that are unacknowledged and queues the rest, with no mark of their age. So after an absence,
messages count as old until a round trip to the broker brings no further one.
"""

import time
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from threading import Condition
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from whatsit.domain.reports import Report
from whatsit.ingest.gating.sampling import Sampler
from whatsit.ingest.readers.readings import SourceReport, part_name
from whatsit.system.mqtt import Address, connected

MAX_HELD, MAX_HELD_BYTES = 256, 64 * 2**20  # Of the messages that wait to be read.
MAX_DELAY = 10.0  # Seconds. Messages that wait longer for the reader are no longer live.
MAX_CATCH_UP = 10_000  # Messages. A reader that is slower than its cameras would never catch up.
RESUBSCRIBE_PAUSE, IDLE_PAUSE = 10.0, 0.05  # seconds
_PROBE = "whatsit/probe"  # Unsubscribing from it changes nothing, and the broker has to answer.


class _Mode(Enum):
    LIVE = auto()
    CATCHING_UP = auto()  # What arrives was queued while the reader was away or held up.
    SHEDDING = auto()  # The reader is too slow, and drops live messages until it has caught up.


@dataclass(eq=False)
class Delivery:
    source: str
    message: MQTTMessage  # Its payload is empty if it only has to be acknowledged.
    connection: int  # The message's id means nothing on a later one.
    was_queued: bool  # Then it was sent at some unknown time before it arrived.
    is_old: bool
    arrived: float = field(default_factory=time.time)


class Subscription:
    def __init__(self, address: Address, client_id: str, name: str, fps: float | None) -> None:
        self._address, self._name = address, name
        self._is_many = bool({"+", "#"} & {*address.topic.split("/")})
        self._client = Client(
            CallbackAPIVersion.VERSION2, client_id, clean_session=not client_id, manual_ack=True
        )
        self._client.on_message = self._on_message
        self._client.on_subscribe = self._on_subscribe
        self._client.on_unsubscribe = self._on_unsubscribe
        self._samplers: dict[str, Sampler] = defaultdict(partial(Sampler, fps))
        self._changed = Condition()  # It guards all that follows.
        self._inbox: deque[Delivery] = deque()
        self._reports: dict[str, Report] = {}
        self._reported: set[str] = set()
        self._mode, self._probe = _Mode.LIVE, 0
        self._connection = self._queued = 0
        self._read_at = self._drained_at = time.monotonic()
        self._refused_at: float | None = None
        self._is_closed = False

    @contextmanager
    def open(self) -> Iterator[None]:
        with connected(self._address, self._on_state, self._client, self._on_session):
            try:
                yield
            finally:
                with self._changed:
                    self._is_closed = True
                    self._changed.notify_all()

    def reports(self) -> list[SourceReport]:
        with self._changed:
            reports, self._reports = self._reports, {}
        return [SourceReport(source, report) for source, report in reports.items()]

    def next(self) -> Delivery | None:
        """Wait a moment for a message. `finish` it before asking for another."""
        with self._changed:
            self._update_mode()
            if not self._changed.wait_for(lambda: self._inbox, IDLE_PAUSE):
                return None
            self._remove(delivery := self._inbox[0])
            payload, qos = delivery.message.payload, delivery.message.qos
            is_live = payload and qos and not delivery.is_old
            if is_live and self._mode is _Mode.SHEDDING and self._inbox:
                self._note(delivery.source, Report(dropped=1))
            elif payload:
                return delivery
            self.finish(delivery)
        return None

    def finish(self, delivery: Delivery) -> None:
        with self._changed:
            if delivery.connection == self._connection:
                self._client.ack(delivery.message.mid, delivery.message.qos)

    def _update_mode(self) -> None:
        now = time.monotonic()
        is_behind = self._mode is _Mode.LIVE and now - self._drained_at > MAX_DELAY
        is_outrun = self._mode is _Mode.CATCHING_UP and self._queued >= MAX_CATCH_UP
        if now - self._read_at > MAX_DELAY:
            for delivery in self._inbox:
                delivery.is_old = True
            self._set_mode(_Mode.CATCHING_UP)
        elif is_behind or is_outrun:
            self._set_mode(_Mode.SHEDDING)
        self._read_at = now
        if not any(delivery.message.qos for delivery in self._inbox):
            self._drained_at = now
            if self._mode is not _Mode.LIVE and not self._probe:
                self._probe = self._client.unsubscribe(_PROBE)[1] or 0
        if self._refused_at and now - self._refused_at > RESUBSCRIBE_PAUSE:
            self._subscribe()

    def _set_mode(self, mode: _Mode) -> None:
        self._mode, self._probe, self._queued = mode, 0, 0
        self._drained_at = time.monotonic()

    def _subscribe(self) -> None:
        self._refused_at = None
        self._client.subscribe(self._address.topic, qos=1)

    def _on_session(self, was_kept: bool) -> None:
        with self._changed:
            self._connection += 1
            if was_kept:  # The broker sends again whatever was not acknowledged.
                for delivery in [each for each in self._inbox if each.message.qos]:
                    self._remove(delivery)
            self._set_mode(_Mode.CATCHING_UP if was_kept else _Mode.LIVE)
            self._subscribe()

    def _on_state(self, _: Client, error: str) -> None:
        if error:  # It is cleared only once the subscription is granted.
            self._set_error(error)

    def _on_subscribe(
        self, _: Client, __: Any, mid: int, codes: list[ReasonCode], *___: Any
    ) -> None:
        is_refused = any(code.is_failure for code in codes)
        with self._changed:
            self._refused_at = time.monotonic() if is_refused else None
        refusal = f"the MQTT broker refused to subscribe us to {self._address.topic}; see its ACL"
        self._set_error(refusal if is_refused else "")

    def _on_unsubscribe(self, _: Client, __: Any, mid: int, *___: Any) -> None:
        with self._changed:
            if mid == self._probe:
                self._set_mode(_Mode.LIVE)

    def _on_message(self, _: Client, __: Any, message: MQTTMessage) -> None:
        whole = self._name or self._address.topic
        source = part_name(self._name, message.topic) if self._is_many else whole
        with self._changed:
            now = time.monotonic()
            is_behind = self._mode is _Mode.CATCHING_UP or now - self._read_at > MAX_DELAY
            was_queued = bool(message.qos) and is_behind
            if message.qos:
                self._probe, self._queued = 0, self._queued + 1
            # Queued messages come all at once, so a sampler would take one of an hour's.
            if not (message.payload and (self._samplers[source].takes(now) or was_queued)):
                message.payload = b""
            if message.payload or message.qos:
                is_old = was_queued or message.retain
                self._add(Delivery(source, message, self._connection, was_queued, is_old))

    def _add(self, new: Delivery) -> None:
        """The oldest of QoS 0 make room. One of QoS 1 waits for room, and the broker with it."""
        while self._inbox and not self._is_closed:
            size = sum(len(each.message.payload) for each in (*self._inbox, new))
            if size <= MAX_HELD_BYTES and len(self._inbox) < MAX_HELD:
                break
            if oldest := next((each for each in self._inbox if not each.message.qos), None):
                self._remove(oldest)
                self._note(oldest.source, Report(dropped=1))
            elif new.message.qos:
                self._changed.wait()
            else:
                return self._note(new.source, Report(dropped=1))
        self._inbox.append(new)
        return self._changed.notify_all()

    def _remove(self, delivery: Delivery) -> None:
        self._inbox.remove(delivery)
        self._changed.notify_all()

    def _set_error(self, error: str) -> None:
        """Report it on each topic so far. A wildcard stands in for them until there is one."""
        whole = [self._name or self._address.topic] if error or not self._is_many else []
        with self._changed:
            self._reported.update(self._samplers or whole)
            for source in self._reported:
                self._note(source, Report(error=error))

    def _note(self, source: str, report: Report) -> None:
        self._reports[source] = self._reports.get(source, Report()).followed_by(report)
