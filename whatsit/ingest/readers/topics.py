"""Frames that are published to MQTT topics: an image's bytes, their base64, or JSON."""

import hashlib
import json
import re
import secrets
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Event

import filelock
from paho.mqtt.client import MQTTMessage

from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.frame_fields import described_frame, unwrap_image
from whatsit.domain.frames import FileVersion, Frame, Priority, Refusal, Skip
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.ledger import FileLedger, Ledger
from whatsit.ingest.readers.readings import Readings
from whatsit.ingest.readers.subscription import Delivery, Subscription
from whatsit.media.capture import timed_by_tags
from whatsit.media.decoding import decode
from whatsit.media.geometry_fields import with_geometry
from whatsit.system.durable import write_durably
from whatsit.system.mqtt import Address

_FIELDS = ("captured_at", "key", "metadata", "box")
_BASE64 = re.compile(rb'\s*"?((?i:data):|[\w+/\\-]{40})')  # No image's own bytes begin like that.


def topic_frames(
    address: Address, template: Frame, sampling: Sampling, ledgers: Path | None, stop: Event
) -> Readings:
    """With a wildcard, each topic is a source, under the template's if that has one."""
    # Old messages have gates of their own, or the first live frame might be skipped as unchanged.
    gates: dict[tuple[str, bool], Gate] = defaultdict(partial(Gate, sampling))
    with _session(ledgers, address, template.source) as (client_id, latest):
        subscription = Subscription(address, client_id, template.source, sampling.fps)
        with subscription.open():
            while not stop.is_set():
                yield from subscription.reports()
                if delivery := subscription.next():
                    # The broker sends a retained message again at each connection.
                    version = _version(delivery.message)
                    if not delivery.message.retain or latest.untaken([version]):
                        gate = gates[delivery.source, delivery.is_old]
                        yield _read(replace(template, source=delivery.source), delivery, gate)
                        latest.add(version)
                    subscription.finish(delivery)


@contextmanager
def _session(ledgers: Path | None, address: Address, name: str) -> Iterator[tuple[str, Ledger]]:
    """Give the client's id, and a ledger of up to 256 of each topic's latest messages.

    The id is random, and kept with the destination's ledgers, so that no other reader has it.
    With no ledgers it is empty, and the broker keeps no session.
    """
    if not ledgers:
        with closing(FileLedger(None)) as latest:
            yield "", latest
        return
    followed = json.dumps([address.host, address.port, address.topic, name])
    path = ledgers / f"{hashlib.sha256(followed.encode()).hexdigest()[:16]}.mqtt"
    with ExitStack() as stack:
        try:
            stack.enter_context(filelock.FileLock(path.with_suffix(".lock"), timeout=0))
            if not path.exists():  # Every broker must take 23 letters and digits.
                write_durably(path, f"whatsit{secrets.token_hex(8)}".encode())
            client_id = path.read_text()
            latest = stack.enter_context(closing(FileLedger(path.with_suffix(".latest"))))
        except filelock.Timeout:
            raise SettingError(f"the MQTT topic {address.topic} is followed already") from None
        except OSError as error:
            raise SettingError(f"cannot keep ledgers in {ledgers}: {error.strerror}") from None
        yield client_id, latest


def _version(message: MQTTMessage) -> FileVersion:
    """A ledger keeps one version for each path, so a topic is given 256 paths."""
    digest = int.from_bytes(hashlib.sha256(message.payload).digest()[:7])
    return message.topic.encode() + bytes([digest % 256]), len(message.payload), digest


def _read(template: Frame, delivery: Delivery, gate: Gate) -> Frame | Refusal | Skip:
    try:
        frame = _unpack(template, bytes(delivery.message.payload))
        image = decode(frame.data)
    except InputError as error:
        return Refusal(template.source, delivery.message.topic, str(error))
    if delivery.message.retain:  # Its arrival is no part of its key.
        return gate.admit(replace(frame, priority=Priority.BACKFILL), image, delivery.arrived)
    if delivery.was_queued:  # Its arrival says nothing of when it was taken.
        frame = timed_by_tags(replace(frame, priority=Priority.BACKFILL))
        seconds = frame.captured_at.timestamp() if frame.captured_at else delivery.arrived
        return gate.admit(replace(frame, time_suspect=not frame.captured_at), image, seconds)
    frame = replace(
        frame,
        captured_at=frame.captured_at or datetime.fromtimestamp(delivery.arrived).astimezone(),
        priority=Priority.BACKFILL if delivery.is_old else Priority.LIVE,
        can_wait=bool(delivery.message.qos),
    )
    return gate.admit(frame, image, delivery.arrived)


def _unpack(template: Frame, payload: bytes) -> Frame:
    if not payload.lstrip().startswith(b"{"):
        return replace(template, data=unwrap_image(payload) if _BASE64.match(payload) else payload)
    try:
        fields = json.loads(payload)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the message is not valid JSON: {error}") from None
    frame = described_frame(template.source, *map(fields.get, _FIELDS))
    data = unwrap_image(fields.get("image_b64"))
    frame = replace(frame, data=data, metadata=template.metadata | frame.metadata)
    return with_geometry(frame, fields)
