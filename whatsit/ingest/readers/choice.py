"""Choosing the reader for a place. Those that need slow libraries are imported once chosen."""

import hashlib
import math
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from threading import Event
from urllib.parse import urlsplit

from whatsit.domain.clocks import read_zone
from whatsit.domain.errors import SettingError
from whatsit.domain.frames import Frame, Priority
from whatsit.domain.text import public_url
from whatsit.ingest.gating.sampling import VIDEO_RATE, Sampling
from whatsit.ingest.ledger import Ledgers
from whatsit.ingest.plan import Input
from whatsit.ingest.readers.files import read_frames
from whatsit.ingest.readers.folder import folder_frames
from whatsit.ingest.readers.listing import bag_files
from whatsit.ingest.readers.readings import Readings, part_name
from whatsit.media.formats import is_webcam
from whatsit.system import mqtt

# PyAV's wheels are built without SRT.
CAMERA_SCHEMES = ("rtsp://", "rtsps://", "rtmp://", "udp://", "http://", "https://")

Reader = Callable[[Ledgers, Event], Readings]  # The event says when to stop.


def source_of(given: Input) -> str:
    """The sources of a bag, a card or MQTT are parts of this one, which may be empty for them."""
    place, path = given.place, Path(given.place)
    if given.name or given.camera_trap or place.startswith(mqtt.SCHEMES):
        return given.name
    if place.startswith(CAMERA_SCHEMES) or is_webcam(place):
        return part_name("", public_url(place).rpartition("://")[2].rstrip("/"))
    if bag_files(path):
        return ""
    return part_name("", path.resolve().name if path.is_dir() else path.stem)


def reader_for(given: Input, beside: Sequence[Input] = (), shown_as: str = "") -> Reader:
    """Raise `SettingError` now if the place can never be read. `beside` are read along with it.

    A camera's frames have `shown_as` as their path, or else its URL.
    """
    place, path = given.place, Path(given.place)
    heartbeat = min(given.heartbeat, (given.gap or math.inf) / 2)  # Else a parked car would split.
    sampling = Sampling(given.fps or VIDEO_RATE, heartbeat, tuple(given.mask), given.rotate)
    unnamed = Frame(given.name, b"", metadata=given.metadata)
    if given.camera_trap and not path.is_dir():
        raise SettingError(f"a camera trap's pictures are a folder, not {public_url(place)}")
    if given.topic and not bag_files(path):
        raise SettingError(f"a topic is chosen from a ROS bag, and {public_url(place)} is none")
    if given.map and not bag_files(path):
        raise SettingError(f"a map is named for a ROS bag, and {public_url(place)} is none")
    if place.startswith(mqtt.SCHEMES):
        from whatsit.ingest.readers.topics import topic_frames

        address, every = mqtt.Address.of(place), replace(sampling, fps=given.fps)
        return lambda ledgers, stop: topic_frames(address, unnamed, every, ledgers.path, stop)
    if place.startswith(CAMERA_SCHEMES) or is_webcam(place):
        from whatsit.ingest.readers.stream import stream_frames

        camera = replace(unnamed, source=source_of(given), path=shown_as or public_url(place))
        return lambda _, stop: stream_frames(place, camera, sampling, stop, given.insecure)
    if "://" in place:
        known = ", ".join(CAMERA_SCHEMES + mqtt.SCHEMES)
        raise SettingError(f"cannot follow {urlsplit(place).scheme}://; a URL starts with {known}")
    if not path.exists():
        raise SettingError(f"there is no file or folder {place}")
    if given.camera_trap:
        from whatsit.ingest.readers.card import Card

        zone = read_zone(given.timezone) if given.timezone else None
        others = [Path(x.place) for x in beside if x.camera_trap and x.name == given.name]
        card = Card(path, unnamed, sampling, given.background, zone=zone, others=others)
        return lambda ledgers, _: replace(card, stored=ledgers).frames()
    if bag_files(path):
        from whatsit.ingest.readers.bags import bag_frames

        return lambda *_: bag_frames(path, unnamed, sampling, given.topic, given.map)
    named = replace(unnamed, source=source_of(given))
    if not path.is_dir():
        return lambda *_: read_frames(path, replace(named, priority=Priority.BACKFILL), sampling)
    ledger = hashlib.sha256(os.fsencode(f"{named.source}\0{path.absolute()}")).hexdigest()[:16]
    return lambda ledgers, stop: folder_frames(
        path, named, sampling, ledgers.of_folder(ledger), None if given.once else stop
    )
