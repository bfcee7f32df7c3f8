"""What a sender says of a frame's pose, intrinsics and depth. A fault costs only its positions."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.errors import InputError
from whatsit.domain.frame_fields import unwrap_image
from whatsit.domain.frames import Frame, Size, image_file
from whatsit.domain.geometry import DEFAULT_MAP, Geometry, Intrinsics, checked_map, checked_pose
from whatsit.domain.text import storable
from whatsit.media import depth_maps
from whatsit.media.decoding import upright_size
from whatsit.media.depth_maps import DepthCamera

FIELDS = (
    *("pose", "intrinsics", "distortion", "map"),
    *("depth", "depth_b64", "depth_unit", "depth_intrinsics", "depth_pose"),
)


def with_geometry(frame: Frame, fields: Mapping[str, Any]) -> Frame:
    """Any fields but `FIELDS` are ignored."""
    if not (given := {name: fields[name] for name in FIELDS if fields.get(name) is not None}):
        return frame
    with suppress(InputError):  # Intake refuses what is no image.
        size = upright_size(frame.data)
        try:
            return replace(frame, geometry=geometry_of(size, given))
        except InputError as error:
            return replace(frame, position_error=storable(str(error)))
    return frame


def geometry_of(size: Size, given: Mapping[str, Any]) -> Geometry:
    """Take the size of the upright picture, and those of `FIELDS` that have a value."""
    if lacking := [name for name in ("pose", "intrinsics") if name not in given]:
        raise InputError(f"a position needs the camera's {' and '.join(lacking)}")
    intrinsics = Intrinsics.checked(given["intrinsics"], size, given.get("distortion", ()))
    plain = Geometry(
        checked_map(given.get("map", DEFAULT_MAP)), checked_pose(given["pose"]), intrinsics
    )
    if not given.keys() & {"depth", "depth_b64"}:
        return plain
    metres = depth_maps.in_metres(_samples(given), _unit(given.get("depth_unit")))
    if "depth_intrinsics" not in given:
        if "depth_pose" in given:
            raise InputError("depth_pose needs depth_intrinsics")
        return replace(plain, depth=depth_maps.aligned(metres, size))
    own = Intrinsics.checked(given["depth_intrinsics"], metres.shape[::-1])
    camera = DepthCamera(own, checked_pose(given.get("depth_pose", np.eye(4))))
    if not camera.covers(intrinsics):
        raise InputError(
            "by depth_intrinsics and depth_pose, the depth covers little of the picture"
        )
    return replace(plain, depth=depth_maps.registered(metres, camera, intrinsics, size))


def _samples(given: Mapping[str, Any]) -> NDArray[Any]:
    match given.get("depth"):
        case None:
            return depth_maps.read_samples(unwrap_image(given["depth_b64"], "depth_b64"))
        case bytes(data):
            return depth_maps.read_samples(data)
        case PathLike() as path:
            with image_file(path) as data:
                return depth_maps.read_samples(data)
        case depth if hasattr(depth, "__array_interface__"):
            return np.asarray(depth)
    raise InputError("depth must be an image")


def _unit(given: object) -> float | None:
    if given is not None and not (isinstance(given, int | float) and 0 < given <= 1):
        raise InputError("depth_unit is the metres in one unit of depth, such as 0.001")
    return given
