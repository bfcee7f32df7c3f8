"""Frames that are published to MQTT topics: an image's bytes, or JSON that holds them."""

import hashlib
import json
import secrets
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Event

import filelock

from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.frame_fields import described_frame, unwrap_image
from whatsit.domain.frames import Frame, Priority, Refusal, Skip
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.readings import Readings
from whatsit.ingest.readers.subscription import Delivery, Subscription
from whatsit.media.decoding import decode
from whatsit.media.exif import timed_by_exif
from whatsit.system.durable import write_durably
from whatsit.system.mqtt import Address

_FIELDS = ("captured_at", "key", "metadata", "box")


def topic_frames(
    address: Address, template: Frame, sampling: Sampling, ledgers: Path, stop: Event
) -> Readings:
    """With a wildcard, each topic is a source, under the template's if that has one."""
    # The past has gates of its own, or it would hide the first frame of the present.
    gates: dict[tuple[str, bool], Gate] = defaultdict(partial(Gate, sampling))
    with _client_id(ledgers, address, template.source) as client_id:
        subscription = Subscription(address, client_id, template.source, sampling.fps)
        with subscription.open():
            while not stop.is_set():
                yield from subscription.news()
                if delivery := subscription.next():
                    gate = gates[delivery.source, delivery.is_old]
                    yield _read(replace(template, source=delivery.source), delivery, gate)
                    subscription.finish(delivery)


@contextmanager
def _client_id(ledgers: Path, address: Address, name: str) -> Iterator[str]:
    """It is random, and kept with the destination's ledgers, so that no other reader has it."""
    followed = json.dumps([address.host, address.port, address.topic, name])
    path = ledgers / f"{hashlib.sha256(followed.encode()).hexdigest()[:16]}.mqtt"
    with ExitStack() as stack:
        try:
            stack.enter_context(filelock.FileLock(path.with_suffix(".lock"), timeout=0))
            if not path.exists():  # Every broker must take 23 letters and digits.
                write_durably(path, f"whatsit{secrets.token_hex(8)}".encode())
            client_id = path.read_text()
        except filelock.Timeout:
            raise SettingError(f"the MQTT topic {address.topic} is followed already") from None
        except OSError as error:
            raise SettingError(f"cannot keep ledgers in {ledgers}: {error.strerror}") from None
        yield client_id


def _read(template: Frame, delivery: Delivery, gate: Gate) -> Frame | Refusal | Skip:
    try:
        frame = _unpack(template, delivery.payload)
        image = decode(frame.data)
    except InputError as error:
        return Refusal(template.source, delivery.topic, str(error))
    if delivery.is_retained:  # It will be sent again, and is then known by its bytes.
        return gate.admit(replace(frame, priority=Priority.BACKFILL), image, delivery.arrived)
    if delivery.was_queued:  # Its arrival says nothing of when it was taken.
        frame = timed_by_exif(replace(frame, priority=Priority.BACKFILL))
        seconds = frame.captured_at.timestamp() if frame.captured_at else delivery.arrived
        return gate.admit(replace(frame, time_suspect=not frame.captured_at), image, seconds)
    frame = replace(
        frame,
        captured_at=frame.captured_at or datetime.fromtimestamp(delivery.arrived).astimezone(),
        priority=Priority.BACKFILL if delivery.is_old else Priority.LIVE,
        can_wait=bool(delivery.qos),
    )
    return gate.admit(frame, image, delivery.arrived)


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
