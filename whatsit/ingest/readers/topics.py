"""Frames that are published to MQTT topics: an image's bytes, or JSON that holds them."""

import json
import time
from collections import Counter, defaultdict, deque
from dataclasses import replace
from datetime import datetime
from functools import partial
from threading import Event

from paho.mqtt.client import Client, MQTTMessage

from whatsit.domain.errors import InputError
from whatsit.domain.frame_fields import described_frame, unwrap_image
from whatsit.domain.frames import Frame, Priority, Refusal, Skip
from whatsit.domain.reports import Report
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import Sampler, Sampling
from whatsit.ingest.readers.readings import News, Readings, part_name
from whatsit.media.decoding import decode
from whatsit.system.mqtt import Address, connected

MAX_HELD = 256  # Messages that wait to be read. Older ones are dropped, and counted.
_FIELDS = ("captured_at", "key", "metadata", "box")


def topic_frames(address: Address, template: Frame, sampling: Sampling, stop: Event) -> Readings:
    """With a wildcard, each topic is a source, under the template's if that has one."""
    is_many = bool({"+", "#"} & {*address.topic.split("/")})
    whole = template.source or address.topic
    inbox: deque[tuple[str, MQTTMessage, float]] = deque()
    news: deque[News] = deque()
    told: set[str] = set()
    samplers: dict[str, Sampler] = defaultdict(partial(Sampler, sampling.fps))
    gates: dict[str, Gate] = defaultdict(partial(Gate, sampling))

    def on_state(client: Client, error: str) -> None:
        if not error:
            client.subscribe(address.topic, qos=1)
        # A wildcard is no source. It stands for its topics only until one of them has spoken.
        told.update(samplers or ([whole] if error or not is_many else []))
        news.extend(News(source, Report(error=error)) for source in told)

    def on_message(client: Client, _: object, message: MQTTMessage) -> None:
        source = part_name(template.source, message.topic) if is_many else whole
        if message.payload and samplers[source].takes(time.monotonic()):
            inbox.append((source, message, time.time()))

    with connected(address, on_state, on_message):
        while not stop.wait(0 if inbox else 0.05):
            while news:
                yield news.popleft()
            stale = Counter(inbox.popleft()[0] for _ in range(len(inbox) - MAX_HELD))
            yield from (News(source, Report(dropped=count)) for source, count in stale.items())
            if inbox:
                source, message, arrived = inbox.popleft()
                yield _read(replace(template, source=source), message, arrived, gates[source])


def _read(template: Frame, message: MQTTMessage, at: float, gate: Gate) -> Frame | Refusal | Skip:
    try:
        frame = _unpack(template, bytes(message.payload))
        image = decode(frame.data)
    except InputError as error:
        return Refusal(template.source, message.topic, str(error))
    if message.retain:  # The broker kept it from some time in the past, and will send it again.
        return gate.admit(replace(frame, priority=Priority.BACKFILL), image, at)
    captured_at = frame.captured_at or datetime.fromtimestamp(at).astimezone()
    return gate.admit(replace(frame, captured_at=captured_at, priority=Priority.LIVE), image, at)


def _unpack(template: Frame, payload: bytes) -> Frame:
    if not payload.lstrip().startswith(b"{"):
        return replace(template, data=payload)
    try:
        fields = json.loads(payload)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the message is not valid JSON: {error}") from None
    frame = described_frame(template.source, *map(fields.get, _FIELDS))
    data = unwrap_image(fields.get("image_b64"))
    return replace(frame, data=data, metadata=template.metadata | frame.metadata)
