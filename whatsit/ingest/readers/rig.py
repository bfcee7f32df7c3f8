"""A robot's cameras as a bag describes them: their poses, their intrinsics and their depth."""

import re
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

import numpy as np
from zstandard import ZstdError

from whatsit.domain.arrays import Doubles
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Size
from whatsit.domain.geometry import RUN_MARK, Geometry, Intrinsics
from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.text import storable
from whatsit.ingest.readers.bag_files import Record
from whatsit.ingest.readers.readings import LACKING
from whatsit.ingest.readers.transforms import (
    MAX_CORRECTION_AGE,
    Link,
    chain_from,
    pose_along,
    reaches_world,
)
from whatsit.media import depth_maps
from whatsit.media.ros_images import depth_samples
from whatsit.media.ros_messages import read_fields, read_message

WAIT_S = 1.0  # Of the bag, after a picture, for its depth and its transforms to be logged.
MAX_DEPTH_AWAY = 0.1  # seconds

_SHARED_FRAMES = ("map", "world", "earth", "utm")  # Any other may start afresh in each run.
_NOT_WHERE_IT_IS = re.compile(r"goal|initial|setpoint|target|command|cmd|desired", re.IGNORECASE)
_NOT_METRIC = re.compile(r"disparity|confidence|colou?ri[sz]ed", re.IGNORECASE)
_TRANSPORT = re.compile(r"/(compressed\w*|ffmpeg|foxglove|h26[45]|theora|zstd)$")


class Exposure(NamedTuple):
    topic: str
    frame: str  # The coordinate frame in its header.
    seconds: float  # By the clock of the bag's headers.

    @classmethod
    def of(cls, record: Record, header: Any) -> "Exposure":
        stamp = header.stamp.sec + header.stamp.nanosec / 1e9
        return cls(record.topic, header.frame_id.lstrip("/"), stamp or record.logged_ns / 1e9)


class Placement(NamedTuple):
    geometry: Geometry | None
    error: str | None
    found: dict[str, str]  # For `ingest --check`: where each part came from, or that it is lacking.


class Rig:
    """Give it a bag's records in order."""

    def __init__(self, map_name: str | None) -> None:
        self._map_name, self.run = map_name, ""  # That sets this recording's odometry apart.
        self._links: dict[str, Link] = {}  # By child.
        self._pose_topics: dict[str, Link] = {}  # The child is empty if the topic names none.
        self._infos: dict[str, Any] = {}
        self._depths = defaultdict[str, deque[Record]](deque)
        self._damage: str | None = None

    @property
    def has_poses(self) -> bool:
        return bool(self._pose_topics) or any(map(reaches_world, self._chains()))

    def add(self, record: Record) -> None:
        """Take a message that is no picture."""
        try:
            message = read_fields(record.plain_data(), record.kind, record.encoding)
        except (InputError, ZstdError) as error:
            self._damage = f"a message on {record.topic} was not read: {error}"
            return
        if hasattr(message, "transforms"):
            for each in message.transforms:
                child, move = each.child_frame_id.lstrip("/"), each.transform
                sample = Exposure.of(record, each.header), move.translation, move.rotation
                _extend(self._links, child, child, *sample, is_static="static" in record.topic)
        elif hasattr(message, "distortion_model"):
            self._infos[record.topic] = message
        elif not _NOT_WHERE_IT_IS.search(record.topic):
            child = getattr(message, "child_frame_id", "").lstrip("/")
            pose = getattr(message.pose, "pose", message.pose)
            sample = Exposure.of(record, message.header), pose.position, pose.orientation
            _extend(self._pose_topics, record.topic, child, *sample)

    def add_depth(self, record: Record) -> None:
        if not _NOT_METRIC.search(record.topic):
            (recent := self._depths[record.topic]).append(record)
            while record.logged_ns - recent[0].logged_ns > 2 * WAIT_S * 1e9:
                recent.popleft()

    def place(self, picture: Exposure, size: Size) -> Placement:
        """A bag with no poses at all is at no fault."""
        found = dict.fromkeys(("pose", "intrinsics", "depth"), LACKING)
        info_topic, geometry, faults = self._info_topic(picture), None, []
        if info_topic and not picture.frame:
            picture = picture._replace(frame=self._infos[info_topic].header.frame_id.lstrip("/"))
        try:
            intrinsics = self._intrinsics(picture, size)
            found["intrinsics"] = info_topic or ""
        except InputError as error:
            faults.append(str(error))
        try:
            chain, origin = self._chain(picture)
            pose, name = pose_along(chain, picture.seconds), self._map_of(chain[-1].parent)
            found["pose"] = f"{origin}, on the map {name!r}"
            geometry = None if faults else Geometry(name, pose, intrinsics)
        except InputError as error:
            faults.insert(0, self._damage or str(error))
        if depth_topic := self._depth_topic(picture):
            found["depth"] = depth_topic
        try:
            if geometry and depth_topic:
                depth = self._depth(depth_topic, picture, size, geometry)
                geometry, found["depth"] = (
                    replace(geometry, depth=depth),
                    depth_topic if depth else LACKING,
                )
        except InputError as error:
            geometry = None
            faults.append(f"{depth_topic}: {error}")
        for link in (*self._links.values(), *self._pose_topics.values()):
            link.forget_before(picture.seconds - MAX_CORRECTION_AGE)
        is_meant = self._links or self._pose_topics or self._damage
        return Placement(
            geometry, storable(faults[0][:500]) if faults and is_meant else None, found
        )

    def _chains(self) -> list[list[Link]]:
        return [chain_from(self._links, child) for child in self._links]

    def _chain(self, picture: Exposure) -> tuple[list[Link], str]:
        """Return the links from its camera to the world, and where they were found."""
        if reaches_world(mount := chain_from(self._links, picture.frame)):
            return mount, "the transforms"
        frames = [picture.frame, *(link.parent for link in mount)]
        topics = sorted(self._pose_topics, key=lambda topic: -_kinship(topic, picture.topic))
        for topic in topics:
            if (link := self._pose_topics[topic]).child and link.child in frames:
                upper = chain_from(self._links, link.parent)
                return [*mount[: frames.index(link.child)], link, *upper], topic
        is_unmounted = bool(self._links) and not mount
        for topic in () if is_unmounted else topics:
            if not (link := self._pose_topics[topic]).child:
                body = frames[-1] if mount else "the camera's optical frame"
                return [*mount, link], f"{topic}, taken for the pose of {body}"
        raise InputError(f"a transform is missing: none leads from {frames[-1]!r} to a map")

    def _map_of(self, root: str) -> str:
        if root.rpartition("/")[2] in _SHARED_FRAMES:
            return self._map_name or storable(root[-MAX_NAME_LENGTH:])
        return storable(f"{root[-50:]}{RUN_MARK}{self.run[-140:]}")

    def _info_topic(self, picture: Exposure) -> str | None:
        beside = f"{_TRANSPORT.sub('', picture.topic).rpartition('/')[0]}/camera_info"
        same = (t for t, x in self._infos.items() if x.header.frame_id.lstrip("/") == picture.frame)
        return beside if beside in self._infos else next(same, None) if picture.frame else None

    def _intrinsics(self, picture: Exposure, size: Size) -> Intrinsics:
        if not (topic := self._info_topic(picture)):
            raise InputError(f"there is no camera_info for {picture.topic}")
        info = {name.lower(): value for name, value in vars(self._infos[topic]).items()}
        calibrated = info["width"], info["height"]
        if not (all(calibrated) and info["k"].any()):
            raise InputError(f"{topic} says that the camera is not calibrated")
        depth_maps.check_shape(size, calibrated, "the image", topic)
        if "rect" in picture.topic and info["p"].any():
            return Intrinsics.checked(info["p"].reshape(3, 4)[:, :3], calibrated)
        model, terms = info["distortion_model"], info["d"]
        if terms.any() and model not in ("plumb_bob", "rational_polynomial", "radtan"):
            raise InputError(f"the lens model {model[:40]!r} is not known; record rectified images")
        return Intrinsics.checked(info["k"], calibrated, terms[:8] if terms.any() else ())

    def _depth_topic(self, picture: Exposure) -> str | None:
        """Depth that is aligned already comes first."""

        def rank(topic: str) -> tuple[bool, int]:
            frames = (each.frame for each, _ in self._read([self._depths[topic][-1]]))
            return picture.frame in frames, _kinship(topic, picture.topic)

        return max(self._depths, key=rank, default=None)

    def _depth(self, topic: str, picture: Exposure, size: Size, geometry: Geometry) -> bytes | None:
        if not (recent := self._read([*self._depths[topic]])):
            raise InputError("its messages are damaged")
        own, message = min(recent, key=lambda pair: abs(pair[0].seconds - picture.seconds))
        samples, camera = depth_samples(message), None
        if own.frame != picture.frame or self._info_topic(own._replace(frame="")):
            intrinsics = self._intrinsics(own, samples.shape[::-1])
            camera = depth_maps.DepthCamera(intrinsics, self._offset(own, picture, geometry))
            if not camera.covers(geometry.intrinsics):  # It belongs to another of the cameras.
                return None
        if abs(own.seconds - picture.seconds) > MAX_DEPTH_AWAY:
            raise InputError(f"no depth image is within {MAX_DEPTH_AWAY} s of the picture")
        metres = depth_maps.in_metres(samples)
        if camera:
            return depth_maps.registered(metres, camera, geometry.intrinsics, size)
        return depth_maps.aligned(metres, size)

    def _offset(self, depth: Exposure, picture: Exposure, geometry: Geometry) -> Doubles:
        """It goes by way of the map, since the robot may have moved between the two."""
        chain, _ = self._chain(depth._replace(topic=picture.topic))
        if self._map_of(chain[-1].parent) != geometry.map:
            raise InputError(f"a transform is missing from {depth.frame!r} to {picture.frame!r}")
        return np.linalg.inv(geometry.pose) @ pose_along(chain, depth.seconds)

    def _read(self, records: list[Record]) -> list[tuple[Exposure, Any]]:
        read = []
        for record in records:
            with suppress(InputError, ZstdError):
                message = read_message(record.plain_data(), record.kind, record.encoding)
                read.append((Exposure.of(record, message), message))
        return read


def _extend(
    links: dict[str, Link],
    key: str,
    child: str,
    stamp: Exposure,
    shift: Any,
    turn: Any,
    *,
    is_static: bool = False,
) -> None:
    if is_static or key not in links or links[key].parent != stamp.frame:
        links[key] = Link(stamp.frame, child, is_static)
    links[key].add(stamp.seconds, shift, turn)


def _kinship(topic: str, other: str) -> int:
    """Return how many namespaces they share."""
    return sum(takewhile(bool, map(eq, topic.split("/"), other.split("/"))))
