"""Keeping Home Assistant's devices current, over MQTT.

All that is published is retained, and is the present state rather than a change. So either side
may restart, and the broker too.
"""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from queue import SimpleQueue

from paho.mqtt.client import Client, MQTTMessage

from whatsit.delivery.courier import polling
from whatsit.delivery.devices import OFFLINE, ONLINE, Device, Messages, topics_of
from whatsit.delivery.rule import HomeAssistant
from whatsit.delivery.topics import ACK_TIMEOUT, ConnectionLog, Registration
from whatsit.domain.errors import InputError, UnavailableError
from whatsit.domain.events import Watch
from whatsit.domain.questions import Question
from whatsit.domain.shapes import Zone
from whatsit.media.masking import as_jpeg
from whatsit.scene.live_state import LiveState
from whatsit.services.things.pictures import picture_of
from whatsit.storage.attributes.questions import read_questions
from whatsit.storage.deployment import Deployment
from whatsit.storage.events.live import live_versions, read_live_states
from whatsit.storage.frames.images import HAS_IMAGE
from whatsit.storage.frames.selection import ids_among
from whatsit.storage.tracks.shapes import read_shapes
from whatsit.system.mqtt import Address, connected, new_client

POLL_PAUSE = 0.3  # seconds
PICTURE_EVERY, PICTURE_SIDE = 5, 1280  # Seconds, unless a count changes, and pixels.


class _Bridge:
    def __init__(self, deployment: Deployment, options: HomeAssistant) -> None:
        self._deployment, self._options, self._status = deployment, options, options.status_topic
        own = options.model_dump(exclude={"to", "prefix"})
        self._watch = Watch(**own, each_zone=True, event=[])
        self._registration = Registration(deployment.database, options.receiver, self._watch)
        self._connection_log = ConnectionLog("Home Assistant's states")
        self._must_resend = False
        self._retained: SimpleQueue[list[str]] = SimpleQueue()  # Our topics that the broker held.
        self._devices: dict[str, Device] = {}
        self._versions: dict[str, tuple[int, list[str], list[Question]]] = {}  # With its zones.
        self._pictures: dict[str, tuple[int | None, float]] = {}  # The frame, and the next's time.
        self.client = new_client()
        self.client.will_set(self._status, OFFLINE, qos=1, retain=True)
        self.client.on_message = self._on_message

    def on_state(self, client: Client, fault: str) -> None:
        self._connection_log(client, fault)
        if not fault:
            self._must_resend, prefix = True, self._options.prefix
            pictures = f"{self._options.topic}/+/picture"
            topics = f"{prefix}/status", f"{prefix}/+/+/+/config", self._status
            client.subscribe([*((topic, 1) for topic in topics), (pictures, 0)])
            client.unsubscribe(pictures)  # Only those that the broker has retained are wanted.

    def _on_message(self, _: Client, __: object, message: MQTTMessage) -> None:
        if message.topic == f"{self._options.prefix}/status":
            self._must_resend |= message.payload == ONLINE
        elif message.topic == self._status:  # An earlier process's will may come late.
            self._must_resend |= message.payload == OFFLINE
        elif message.retain and message.topic.endswith("/picture"):
            self._retained.put([message.topic])
        elif message.retain:
            self._retained.put(topics_of(self._options, message.topic, bytes(message.payload)))

    def step(self) -> None:
        self._registration.renew()
        if not self.client.is_connected():
            return
        resend, self._must_resend = self._must_resend, False
        try:
            self._update_devices(resend=resend)
            self._show_pictures()
        except UnavailableError:  # States that cannot be kept current must not look it.
            self._must_resend = True
            self._publish({self._status: OFFLINE})
            raise
        if resend:
            self._publish({self._status: ONLINE})

    def _update_devices(self, *, resend: bool) -> None:
        with self._deployment.database.read() as db:
            zones = [each for each in read_shapes(db, None).values() if isinstance(each, Zone)]
            questions = [each.question for each in read_questions(db, None)]
            versions = {
                source: (
                    version,
                    [zone.name for zone in zones if zone.source == source],
                    [each for each in questions if each.source == source],
                )
                for source, version in live_versions(db).items()
                if self._watch.covers(source)
            }
            due = [x for x in versions if resend or versions[x] != self._versions.get(x)]
            states = read_live_states(db, due) if due else {}
        changed = {
            source: Device(
                self._options, source, *versions[source][1:], states.get(source, LiveState())
            )
            for source in due
        }
        before, self._versions = self._devices, versions
        self._devices = {source: changed.get(source) or before[source] for source in versions}
        for source, device in changed.items():
            sent = before[source].messages if source in before and not resend else {}
            if unsent := {k: v for k, v in device.messages.items() if sent.get(k) != v}:
                self._publish(unsent)
                self._pictures.pop(source, None)
        # What an earlier run left, such as for a zone that has gone since, is cleared too.
        used = [topic for _ in range(self._retained.qsize()) for topic in self._retained.get()]
        used += [topic for device in before.values() for topic in device.topics]
        wanted = {topic for device in self._devices.values() for topic in device.topics}
        self._publish({topic: b"" for topic in used if topic not in wanted})

    def _show_pictures(self) -> None:
        """One that has been deleted or has expired is replaced or cleared at once."""
        self._pictures = {k: v for k, v in self._pictures.items() if k in self._devices}
        published = {shown for shown, _ in self._pictures.values() if shown}
        latest = {device.frame_id for device in self._devices.values()}
        with self._deployment.database.read() as db:
            kept = ids_among(db, published | latest, HAS_IMAGE)
        for source, device in self._devices.items():
            shown, due = self._pictures.get(source, (0, 0))
            wanted = device.frame_id if device.frame_id in kept else None
            if wanted != shown and (shown not in kept or time.monotonic() >= due):
                self._publish({device.picture_topic: self._jpeg(wanted)})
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

    def close(self) -> None:
        """A broker sends no will for a client that says goodbye."""
        sent = self.client.publish(self._status, OFFLINE, qos=1, retain=True)
        if not sent.rc:
            sent.wait_for_publish(ACK_TIMEOUT)


@contextmanager
def bridging(deployment: Deployment, options: HomeAssistant) -> Iterator[None]:
    bridge = _Bridge(deployment, options)
    connection = connected(Address.of(options.to), bridge.on_state, bridge.client)
    with connection, closing(bridge), polling(bridge.step, POLL_PAUSE):
        yield
