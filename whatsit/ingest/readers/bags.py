"""Frames from ROS 1 and ROS 2 bags, and from MCAP files of either."""

import hashlib
import math
import os
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import av
from PIL import Image
from zstandard import ZstdError

from whatsit.domain.clocks import ClockWatch
from whatsit.domain.errors import InputError
from whatsit.domain.frames import EARLIEST, Frame, Priority, Refusal
from whatsit.domain.text import printable, storable
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import Sampler, Sampling
from whatsit.ingest.readers.bag_files import Record, records_in
from whatsit.ingest.readers.listing import bag_files
from whatsit.ingest.readers.readings import GeometryFound, LeftOut, Reading, Readings, part_name
from whatsit.ingest.readers.rig import WAIT_S, Exposure, Rig
from whatsit.media.decoding import upright_size
from whatsit.media.depth import compressed_encoding, is_depth_message
from whatsit.media.depth_maps import turned_and_masked
from whatsit.media.packets import PacketDecoder, decoder_for
from whatsit.media.ros_images import compressed_picture, raw_picture
from whatsit.media.ros_messages import GEOMETRY_KINDS, read_message
from whatsit.media.video import as_shown

_EPOCH = datetime.fromtimestamp(0, UTC)


class _Held(NamedTuple):
    reading: Reading
    picture: Exposure | None = None  # If it is a frame.


def bag_frames(
    path: Path, template: Frame, sampling: Sampling, topics: Collection[str], map_name: str | None
) -> Readings:
    """Each topic is a source, under the template's if that has one. No `topics` means all."""
    name, whole = storable(os.path.abspath(path)), template.source or storable(path.stem)
    cameras: dict[str, _Topic] = {}
    rig, held, described = Rig(map_name), deque[tuple[int, _Held]](), dict[str, dict[str, str]]()
    start, faults = None, []

    def release(until_ns: float) -> Readings:
        """Readings are held back, since a picture's pose and depth may be logged after it."""
        while held and held[0][0] <= until_ns:
            reading, picture = held.popleft()[1]
            if isinstance(reading, Frame) and picture:
                reading, found = _placed(reading, picture, rig, sampling)
                if found != described.get(reading.source):
                    described[reading.source] = found
                    yield GeometryFound(reading.source, found)
            if not (isinstance(reading, LeftOut) and rig.has_poses):  # Then depth is used.
                yield reading

    for file in bag_files(path):
        try:
            for record in records_in(file):
                yield from release(record.logged_ns - WAIT_S * 1e9)
                if record.kind in GEOMETRY_KINDS:
                    rig.add(record)
                    continue
                if start is None:
                    start, rig.run = record.logged_ns, _run_name(name, record.logged_ns)
                if (topic := record.topic) not in cameras:
                    own = replace(template, source=part_name(template.source, topic), path=name)
                    cameras[topic] = _Topic(topic, own, sampling, topics)
                offset_s = round((record.logged_ns - start) / 1e9, 6)
                held.extend((record.logged_ns, x) for x in cameras[topic].read(record, offset_s))
                if cameras[topic].is_depth:
                    rig.add_depth(record)
        except InputError as error:
            faults.append(Refusal(whole, storable(os.path.abspath(file)), storable(str(error))))
    held.extend((0, each) for camera in cameras.values() for each in camera.finish())
    yield from release(math.inf)
    found = cameras.keys()
    if faults:
        yield from faults
    elif not found:
        yield Refusal(whole, name, "the bag has no messages with images or video")
    elif missing := set(topics) - found:
        have = ", ".join(sorted(found))
        yield Refusal(whole, name, storable(f"no images on {min(missing)}; they are on {have}"))
    elif not topics and all(camera.is_depth for camera in cameras.values()):
        yield Refusal(whole, name, "the bag has only depth images, which cannot be named")


def _run_name(path: str, logged_ns: int) -> str:
    """A simulator's bags may all start at one time, and a robot's may all have one name."""
    return f"{Path(path).stem}-{hashlib.sha256(f'{path} {logged_ns}'.encode()).hexdigest()[:8]}"


def _placed(
    frame: Frame, picture: Exposure, rig: Rig, sampling: Sampling
) -> tuple[Frame, dict[str, str]]:
    size = upright_size(frame.data)[:: -1 if sampling.rotation % 180 else 1]
    geometry, error, found = rig.place(picture, (size[0], size[1]))
    geometry = geometry and turned_and_masked(geometry, sampling.rotation, sampling.masks)
    return replace(frame, geometry=geometry, position_error=error), found


class _Topic:
    """One topic. What it cannot read is reported once, at its end."""

    def __init__(
        self, topic: str, template: Frame, sampling: Sampling, chosen: Collection[str]
    ) -> None:
        self._topic, self._is_chosen, self.is_depth = topic, topic in chosen, False
        self._is_wanted, self._is_known = self._is_chosen or not chosen, False
        self._template = replace(template, priority=Priority.BACKFILL)
        self._sampler, self._gate, self._clock = Sampler(sampling.fps), Gate(sampling), ClockWatch()
        self._video: PacketDecoder[tuple[Frame, Exposure]] | None = None
        self._fps, self._lost, self._cause, self._format = sampling.fps, 0, "", ""

    def read(self, record: Record, offset_s: float) -> Iterator[_Held]:
        """Video is sampled once it is decoded, since each frame builds on the last.

        Of a topic that is not wanted, one message is read, to see if it holds depth.
        """
        if self.is_depth or (self._is_known and not self._is_wanted):
            return
        if not (self._video or self._sampler.takes(offset_s)):
            return
        self._is_known = True
        try:
            message = read_message(record.plain_data(), record.kind, record.encoding)
            frame = self._stamped(message, record.logged_ns, offset_s)
            picture = Exposure.of(record, message)
            is_raw, data = message.format is None, message.data.tobytes()
            encoding = message.encoding if is_raw else compressed_encoding(message.format, data)
            if is_depth_message(self._topic, encoding, message.frame_id, is_chosen=self._is_chosen):
                self.is_depth = True
                yield from [_Held(self._pass_over())] if self._is_wanted else ()
            elif not self._is_wanted:
                return
            elif is_raw:
                yield self._admit(frame, picture, raw_picture(message))
            elif codec := decoder_for(message.format):
                if not self._video:
                    self._video, self._format = PacketDecoder(codec), message.format
                    self._sampler = Sampler(self._fps)
                yield from self._shown(self._video.decode(data, (frame, picture)))
            else:
                image = compressed_picture(data, message.format)
                yield self._admit(replace(frame, data=data), picture, image)
        except (InputError, ZstdError) as error:
            self._lost, self._cause = self._lost + 1, self._cause or str(error)

    def finish(self) -> Iterator[_Held]:
        lost, cause = self._lost, self._cause
        if video := self._video:
            yield from self._shown(video.flush())
            lost += video.damaged if video.pictures else video.packets
            cause = cause or f"their video, in {self._format[:40]!r}, does not decode"
        if lost and self._is_wanted:
            reason = storable(f"{lost:,} of the messages on {self._topic} were not read: {cause}")
            yield _Held(Refusal(self._template.source, self._template.path, reason))

    def _pass_over(self) -> Refusal | LeftOut:
        topic, source, path = self._topic, self._template.source, self._template.path
        if self._is_chosen:
            return Refusal(source, path, storable(f"{topic} holds depth, which cannot be named"))
        advice = "if it is a camera's picture, give it as --topic"
        return LeftOut(source, 1, printable(f"passed over {topic} as depth; {advice}"))

    def _shown(
        self, decoded: Iterator[tuple[tuple[Frame, Exposure], av.VideoFrame]]
    ) -> Iterator[_Held]:
        for (frame, picture), pixels in decoded:
            if self._sampler.takes(frame.offset_s or 0):
                yield self._admit(frame, picture, as_shown(pixels))

    def _stamped(self, message: Any, logged_ns: int, offset_s: float) -> Frame:
        stamp = message.stamp  # Some drivers leave it at zero, and simulators start there.
        is_real = stamp.sec >= EARLIEST.timestamp()
        nanoseconds = stamp.sec * 10**9 + stamp.nanosec if is_real else logged_ns
        captured_at = (_EPOCH + timedelta(microseconds=nanoseconds // 1000)).astimezone()
        return replace(
            self._template,
            offset_s=offset_s,
            captured_at=captured_at,
            time_suspect=self._clock.has_stepped_back(captured_at),
            metadata={"frame": storable(message.frame_id[:200])} | self._template.metadata,
        )

    def _admit(self, frame: Frame, picture: Exposure, image: Image.Image) -> _Held:
        return _Held(self._gate.admit(frame, image, frame.offset_s or 0), picture)
