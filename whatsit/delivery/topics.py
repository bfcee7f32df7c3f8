"""Publishing each rule's events on its MQTT topic."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from paho.mqtt.client import Client

from whatsit.delivery.courier import UndeliveredError, deliver, polling
from whatsit.delivery.rule import Rule
from whatsit.domain.events import Event, Watch, receiver_label
from whatsit.storage.database import Database
from whatsit.storage.events.receivers import register
from whatsit.system.mqtt import Address, connected

log = logging.getLogger(__name__)

ACK_TIMEOUT, MAX_REST_S = 5, 2  # seconds
RENEW_EVERY = 3600  # seconds


class Registration:
    """A receiver whose address only this process knows. It lapses unless it is renewed."""

    def __init__(self, database: Database, name: str, watch: Watch) -> None:
        self._database, self._name, self._watch, self._due = database, name, watch, 0.0
        self.renew()

    def renew(self) -> None:
        if time.monotonic() >= self._due:
            with self._database.write() as db:
                register(db, self._name, self._watch)
            self._due = time.monotonic() + RENEW_EVERY


class _Publisher:
    def __init__(self, database: Database, rule: Rule, client: Client) -> None:
        self._database, self._client = database, client
        self._name, self._topic = rule.identity, Address.of(rule.to).topic
        self._registration = Registration(database, self._name, rule)
        log.info("Publishing on %s as the %s.", self._topic, receiver_label(self._name))

    def step(self) -> bool:
        self._registration.renew()
        return self._client.is_connected() and deliver(
            self._database, self._name, self._send, MAX_REST_S
        )

    def _send(self, _: object, event: Event) -> None:
        sent = self._client.publish(self._topic, event.model_dump_json(), qos=1)
        if not sent.rc:
            sent.wait_for_publish(ACK_TIMEOUT)
        if sent.rc or not sent.is_published():
            raise UndeliveredError("the MQTT broker did not take an event")


@contextmanager
def alerting(database: Database, rules: Sequence[Rule]) -> Iterator[None]:
    """Publish from a thread for each rule."""
    with ExitStack() as stack:
        for rule in rules:
            client = stack.enter_context(connected(Address.of(rule.to), ConnectionLog("Alerts")))
            stack.enter_context(polling(_Publisher(database, rule, client).step))
        yield


class ConnectionLog:
    """Logs each change in a connection's state once."""

    def __init__(self, subject: str) -> None:
        self._subject, self._last = subject, ""

    def __call__(self, _: Client, fault: str) -> None:
        if fault != self._last:
            log.warning("%s %s", self._subject, f"will wait: {fault}" if fault else "go out again.")
        self._last = fault
