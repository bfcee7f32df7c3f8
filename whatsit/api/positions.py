"""Giving one image's things their positions."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from numpy.typing import NDArray
from PIL.Image import Image

from whatsit.api.images import ImageLike, size_of
from whatsit.api.inference import FrameResult
from whatsit.domain.errors import InputError
from whatsit.media.depth_maps import unpacked
from whatsit.media.geometry_fields import geometry_of
from whatsit.scene.positions import locate

DepthLike: TypeAlias = str | os.PathLike[str] | bytes | Image | NDArray[Any]


def with_positions(result: FrameResult, image: ImageLike, fields: Mapping[str, Any]) -> FrameResult:
    if not (given := {name: value for name, value in fields.items() if value is not None}):
        return result
    if isinstance(given.get("depth"), str):  # Only a program in this process may name a file.
        given["depth"] = Path(given["depth"])
    try:
        if not (geometry := geometry_of(size_of(image), given)).depth:
            raise InputError("one image needs depth of its view, to give positions")
    except InputError as error:
        return replace(result, frame=replace(result.frame, position_error=str(error)))
    depth = unpacked(geometry.depth)
    found = (locate(thing.box, geometry, depth) for thing in result.things)
    things = [
        replace(thing, position=tuple(place.centre.round(3).tolist())) if place else thing
        for thing, place in zip(result.things, found, strict=True)
    ]
    return replace(result, things=things)
