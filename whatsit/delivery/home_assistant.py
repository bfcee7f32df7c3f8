"""Keeping Home Assistant's devices current, over MQTT.

All that is published is retained, and is the present state rather than a change. So either side
may restart, and the broker too.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue

from paho.mqtt.client import Client, MQTTMessage

from whatsit.delivery.courier import polling
from whatsit.delivery.devices import OFFLINE, ONLINE, Devices, Messages
from whatsit.delivery.rule import HomeAssistant
from whatsit.delivery.topics import ACK_TIMEOUT, Complaints, Registration
from whatsit.domain.errors import InputError, UnavailableError
from whatsit.domain.events import Watch
from whatsit.domain.shapes import Zone
from whatsit.media.masking import as_jpeg
from whatsit.scene.event_state import LiveState
from whatsit.services.things.pictures import picture_of
from whatsit.storage.deployment import Deployment
from whatsit.storage.events.live import live_versions, read_live_state
from whatsit.storage.frames.images import HAS_IMAGE
from whatsit.storage.frames.selection import ids_among
from whatsit.storage.tracks.shapes import read_shapes
from whatsit.system.mqtt import Address, connected, new_client

POLL_PAUSE = 0.3  # seconds
PICTURE_EVERY, PICTURE_SIDE = 5, 1280  # Seconds, unless a count changes, and pixels.


class _Bridge:
    def __init__(self, deployment: Deployment, options: HomeAssistant) -> None:
        self._deployment, self._options, self._devices = deployment, options, Devices(options)
        own = options.model_dump(exclude={"to", "prefix"})
        self._watch = Watch(**own, each_zone=True, event=[])
        self._registration = Registration(deployment.database, self._devices.receiver, self._watch)
        self._complaints = Complaints("Home Assistant's states")
        self._is_afresh = False
        self._found: SimpleQueue[list[str]] = SimpleQueue()
        self._sent: dict[str, Messages] = {}
        self._seen: dict[str, tuple[int, list[str]]] = {}
        self._pictures: dict[str, tuple[int | None, float]] = {}  # The frame, and the next's time.
        self._latest: dict[str, int] = {}
        self.client = new_client()
        self.client.will_set(self._devices.status, OFFLINE, qos=1, retain=True)
        self.client.on_message = self._hear

    def on_state(self, client: Client, fault: str) -> None:
        self._complaints.hear(client, fault)
        if not fault:
            self._is_afresh, prefix = True, self._options.prefix
            pictures = f"{self._devices.base}/+/picture"
            topics = f"{prefix}/status", f"{prefix}/+/+/+/config", self._devices.status
            client.subscribe([*((topic, 1) for topic in topics), (pictures, 0)])
            client.unsubscribe(pictures)  # Only those that the broker has retained are wanted.

    def _hear(self, _: Client, __: object, message: MQTTMessage) -> None:
        if message.topic == f"{self._options.prefix}/status":
            self._is_afresh |= message.payload == ONLINE
        elif message.topic == self._devices.status:  # An earlier process's will may come late.
            self._is_afresh |= message.payload == OFFLINE
        elif message.retain and message.topic.endswith("/picture"):
            self._found.put([message.topic])
        elif message.retain:
            self._found.put(self._devices.topics_of(message.topic, bytes(message.payload)))

    def step(self) -> None:
        self._registration.renew()
        if not self.client.is_connected():
            return
        is_afresh, self._is_afresh = self._is_afresh, False
        try:
            self._update(is_afresh=is_afresh)
        except UnavailableError:  # States that cannot be kept current must not look it.
            self._is_afresh = True
            self._publish({self._devices.status: OFFLINE})
            raise
        if is_afresh:
            self._publish({self._devices.status: ONLINE})

    def _update(self, *, is_afresh: bool) -> None:
        with self._deployment.database.read() as db:
            zones = [each for each in read_shapes(db, None).values() if isinstance(each, Zone)]
            now = {
                source: (version, [zone.name for zone in zones if zone.source == source])
                for source, version in live_versions(db).items()
                if self._watch.covers(source)
            }
            changed = [
                source for source in now if is_afresh or now[source] != self._seen.get(source)
            ]
            states = {source: read_live_state(db, source) or LiveState() for source in changed}
        # What an earlier run left, such as for a zone that has gone since, is cleared too.
        stale = [topic for _ in range(self._found.qsize()) for topic in self._found.get()]
        for source in self._sent.keys() - now.keys():
            stale += [*reversed(self._sent.pop(source)), self._devices.picture_topic(source)]
            self._latest.pop(source)
            self._pictures.pop(source, None)
        for source, state in states.items():
            old, new = (
                self._sent.get(source, {}),
                self._devices.messages(source, now[source][1], state),
            )
            news = {
                topic: each for topic, each in new.items() if is_afresh or old.get(topic) != each
            }
            self._publish(news)
            stale += reversed(old)
            self._sent[source], self._latest[source] = new, state.frame_id
            if news:
                self._pictures.pop(source, None)
        self._seen = now
        if stale:
            wanted = {topic for each in self._sent.values() for topic in each}
            wanted |= {*map(self._devices.picture_topic, self._sent)}
            self._publish({topic: b"" for topic in stale if topic not in wanted})
        self._show_pictures()

    def _show_pictures(self) -> None:
        """One that has been deleted or has expired is replaced or cleared at once."""
        published = {shown for shown, _ in self._pictures.values() if shown}
        with self._deployment.database.read() as db:
            kept = ids_among(db, published | {*self._latest.values()}, HAS_IMAGE)
        for source, latest in self._latest.items():
            shown, due = self._pictures.get(source, (0, 0))
            wanted = latest if latest in kept else None
            if wanted != shown and (shown not in kept or time.monotonic() >= due):
                self._publish({self._devices.picture_topic(source): self._jpeg(wanted)})
                self._pictures[source] = wanted, time.monotonic() + PICTURE_EVERY

    def _jpeg(self, frame_id: int | None) -> bytes:
        """An empty payload clears the topic."""
        if frame_id:
            with suppress(InputError):  # Its file is gone or cannot be read.
                picture = picture_of(self._deployment, frame_id, PICTURE_SIDE)
                picture.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
                picture.info.clear()
                return as_jpeg(picture)
        return b""

    def _publish(self, messages: Messages) -> None:
        for topic, payload in messages.items():
            self.client.publish(topic, payload, qos=1, retain=True)

    def part(self) -> None:
        """A broker sends no will for a client that says goodbye."""
        sent = self.client.publish(self._devices.status, OFFLINE, qos=1, retain=True)
        if not sent.rc:
            sent.wait_for_publish(ACK_TIMEOUT)


@contextmanager
def bridging(deployment: Deployment, options: HomeAssistant) -> Iterator[None]:
    bridge = _Bridge(deployment, options)
    with connected(Address.of(options.to), bridge.on_state, bridge.client):
        try:
            with polling(bridge.step, POLL_PAUSE):
                yield
        finally:
            bridge.part()
