"""Ingestion results in the database, and publishing each rule's events at least once."""

import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from threading import Event, Thread

from paho.mqtt.client import Client

from whatsit.delivery.presence import Presence
from whatsit.delivery.rule import Rule
from whatsit.domain.errors import UnavailableError
from whatsit.storage.database import Database, now
from whatsit.storage.frames.results import latest_result
from whatsit.storage.operations import alerts
from whatsit.system.mqtt import Address, connected

log = logging.getLogger(__name__)

POLL_PAUSE = 0.25  # seconds
ACK_TIMEOUT = 5  # seconds
FRESH_FOR = timedelta(minutes=10)  # An older frame is history, however it was sent.


class Publisher:
    def __init__(self, database: Database, rule: Rule, client: Client) -> None:
        """A new rule starts from now; a known one from where it was."""
        self._database, self._rule, self._client = database, rule, client
        self._topic, self._identity = Address.of(rule.to).topic, rule.identity
        with database.write() as db:
            self._started_at: datetime = now(db)
            if not alerts.read_progress(db, self._identity):
                alerts.write_progress(db, self._identity, latest_result(db), [])

    def keep_publishing(self, done: Event) -> None:
        fault, is_last = "", False
        while not is_last:
            is_last, now_fault = done.wait(POLL_PAUSE), ""
            try:
                if self._client.is_connected():
                    self.step()
            except UnavailableError as error:
                now_fault = str(error)
            if fault != (fault := now_fault) and fault:
                log.warning("Alerts will wait: %s", fault)

    def step(self) -> None:
        """Progress is saved only once the broker has every event."""
        with self._database.exclusively(f"alerts-{self._identity[:16]}"):
            with self._database.read() as db:
                moment, latest = now(db), latest_result(db)
                followed_to, stored = alerts.read_progress(db, self._identity) or (latest, [])
                looks = alerts.read_looks(db, followed_to, latest, moment - FRESH_FOR)
                silent = alerts.silent_sources(db, moment, self._started_at)
            presence, events = Presence(self._rule, stored), []
            presence.distrust_future(moment)
            for look in looks:
                events += presence.let_go(min(look.finished_at, moment), ()) + presence.see(look)
                presence.distrust_future(moment)
            events += presence.let_go(moment, silent)
            for event in events:
                self._publish(json.dumps(event, ensure_ascii=False))
            if events or latest > followed_to:
                with self._database.write() as db:
                    alerts.write_progress(db, self._identity, latest, presence.stored())

    def _publish(self, payload: str) -> None:
        sent = self._client.publish(self._topic, payload, qos=1)
        if not sent.rc:
            sent.wait_for_publish(ACK_TIMEOUT)
        if sent.rc or not sent.is_published():
            raise UnavailableError("the MQTT broker did not take an event")


@contextmanager
def alerting(database: Database, rules: Sequence[Rule]) -> Iterator[None]:
    """Publish from a thread for each rule."""
    with ExitStack() as stack:
        for rule in rules:
            client = stack.enter_context(connected(Address.of(rule.to), _Complaints().hear))
            publisher, done = Publisher(database, rule, client), Event()
            (thread := Thread(target=publisher.keep_publishing, args=[done])).start()
            stack.callback(thread.join)
            stack.callback(done.set)
        yield


class _Complaints:
    def __init__(self) -> None:
        self._last = ""

    def hear(self, _: Client, fault: str) -> None:
        if fault != self._last:
            log.warning("%s", f"Alerts will wait: {fault}" if fault else "Alerts go out again.")
        self._last = fault
