"""Frames from ROS 1 and ROS 2 bags, and from MCAP files of either."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mcap.reader import NonSeekingReader
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_typestore

from whatsit.domain.clocks import ClockWatch
from whatsit.domain.errors import InputError
from whatsit.domain.frames import EARLIEST, Frame, Priority, Refusal, Skip
from whatsit.domain.text import storable
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import Sampler, Sampling
from whatsit.ingest.readers.readings import Readings, part_name
from whatsit.media.ros_images import compressed_picture, raw_picture

_RAW, _COMPRESSED = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
_ROS1, _ROS2 = get_typestore(Stores.ROS1_NOETIC), get_typestore(Stores.ROS2_HUMBLE)
_EPOCH = datetime.fromtimestamp(0, UTC)


class _Record(NamedTuple):
    topic: str
    kind: str
    is_ros1: bool
    logged_ns: int
    data: bytes


def bag_frames(
    path: Path, template: Frame, sampling: Sampling, topics: Collection[str]
) -> Readings:
    """Each topic is a source, under the template's if that has one. No `topics` means all."""
    name, whole = storable(os.path.abspath(path)), template.source or storable(path.stem)
    cameras: dict[str, _Camera] = defaultdict(partial(_Camera, sampling))
    found, start = set(), None
    try:
        for record in _records(path):
            start = record.logged_ns if start is None else start
            found.add(record.topic)
            if not topics or record.topic in topics:
                source = part_name(template.source, record.topic)
                offset_s = round((record.logged_ns - start) / 1e9, 6)
                frame = replace(template, source=source, path=name, offset_s=offset_s)
                if cameras[source].sampler.takes(offset_s):
                    yield cameras[source].read(record, frame, offset_s)
    except InputError as error:
        yield Refusal(whole, name, str(error))
        return
    if not found:
        yield Refusal(whole, name, "the bag has no Image or CompressedImage messages")
    elif missing := set(topics) - found:
        have = ", ".join(sorted(found))
        yield Refusal(whole, name, storable(f"no images on {min(missing)}; they are on {have}"))


class _Camera:
    def __init__(self, sampling: Sampling) -> None:
        self.sampler, self._gate, self._clock = Sampler(sampling.fps), Gate(sampling), ClockWatch()

    def read(self, record: _Record, frame: Frame, offset_s: float) -> Frame | Refusal | Skip:
        try:
            message = _deserialise(record)
            is_raw = record.kind == _RAW
            image, data = (raw_picture(message), b"") if is_raw else compressed_picture(message)
        except InputError as error:
            return Refusal(frame.source, frame.path, str(error))
        stamp = message.header.stamp  # Some drivers leave it at zero, and simulators start there.
        is_real = stamp.sec >= EARLIEST.timestamp()
        nanoseconds = stamp.sec * 10**9 + stamp.nanosec if is_real else record.logged_ns
        captured_at = (_EPOCH + timedelta(microseconds=nanoseconds // 1000)).astimezone()
        frame = replace(
            frame,
            data=data,
            captured_at=captured_at,
            time_suspect=self._clock.has_stepped_back(captured_at),
            metadata={"frame": storable(message.header.frame_id[:200])} | frame.metadata,
            priority=Priority.BACKFILL,
        )
        return self._gate.admit(frame, image, offset_s)


def _deserialise(record: _Record) -> Any:
    read = _ROS1.deserialize_ros1 if record.is_ros1 else _ROS2.deserialize_cdr
    try:
        return read(record.data, record.kind)
    except Exception as error:  # Its generated code lets through whatever it trips on.
        raise InputError(f"a message on {record.topic} is damaged: {error}") from error


def _records(path: Path) -> Iterator[_Record]:
    try:
        yield from _mcap_records(path) if path.suffix == ".mcap" else _rosbag_records(path)
    except Exception as error:  # SQLite's errors and the decompressors' come through as they are.
        cause = str(error) or "it ends too soon"
        raise InputError(storable(f"the bag cannot be read to its end: {cause}")) from error


def _mcap_records(path: Path) -> Iterator[_Record]:
    """Read in file order, which needs no index: a robot that lost power wrote none."""
    with path.open("rb") as file:
        for schema, channel, message in NonSeekingReader(file).iter_messages(log_time_order=False):
            kind = schema.name.replace("/msg/", "/").replace("/", "/msg/") if schema else ""
            if kind in (_RAW, _COMPRESSED) and channel.message_encoding in ("ros1", "cdr"):
                is_ros1 = channel.message_encoding == "ros1"
                yield _Record(channel.topic, kind, is_ros1, message.log_time, message.data)


def _rosbag_records(path: Path) -> Iterator[_Record]:
    is_ros1 = path.suffix == ".bag" and path.is_file()
    with (rosbag1.Reader if is_ros1 else rosbag2.Reader)(path) as bag:
        if wanted := [each for each in bag.connections if each.msgtype in (_RAW, _COMPRESSED)]:
            for connection, logged_ns, data in bag.messages(wanted):
                yield _Record(connection.topic, connection.msgtype, is_ros1, logged_ns, data)
