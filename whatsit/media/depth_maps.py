"""Depth images, read in metres and brought to a small grid that is aligned with the picture."""

import io
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from whatsit.domain.arrays import Doubles, Floats
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box, Size
from whatsit.domain.geometry import Geometry, Intrinsics, transformed
from whatsit.media.image_file import check_size, opened
from whatsit.media.masking import rotate

SIDE = 256  # Of the grid. A mug at 3 m then has some 50 cells, and a frame takes about 25 kB.
MAX_DEPTH_PIXELS = 16_000_000
MILLIMETRE, NO_READING = 0.001, 65_535
NEAREST, FARTHEST = 0.05, 65.0  # Metres.
ASPECT_SLACK = 0.02
_QUARTER_TURN = np.array([[0.0, 1, 0, 0], [-1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])


class DepthCamera(NamedTuple):
    intrinsics: Intrinsics
    pose: Doubles  # From its optical frame to the picture's.

    def covers(self, picture: Intrinsics) -> bool:
        """Whether it sees a third of the picture, at 3 m."""
        points = (3 * picture.rays(cell_centres((8, 8))) - self.pose[:3, 3]) @ self.pose[:3, :3]
        places = self.intrinsics.project(points)
        return bool(((places >= 0) & (places <= 1)).all(axis=-1).mean() >= 1 / 3)


def read_samples(data: bytes) -> NDArray[Any]:
    try:
        with opened(data) as image:
            check_size(*image.size, limit=MAX_DEPTH_PIXELS)
            return np.asarray(image)
    except InputError as error:
        raise InputError(f"the depth image cannot be read: {error}") from None


def in_metres(samples: NDArray[Any], unit: float | None = None) -> Floats:
    """Return NaN for no reading. With no `unit`, whole numbers are millimetres, as in REP 118."""
    if samples.ndim != 2 or samples.dtype.kind not in "uif" or samples.itemsize < 2:
        raise InputError("the depth image must have one channel, of 16 bits or of floats")
    is_whole = samples.dtype.kind != "f"
    is_read = (samples > 0) & (samples < (NO_READING if is_whole else np.inf))
    if not is_read.any():
        raise InputError("the depth image has no readings")
    unit = unit or (MILLIMETRE if is_whole else 1)
    if not NEAREST <= (usual := unit * float(np.median(samples[is_read]))) <= FARTHEST:
        raise InputError(
            f"the depth's unit is wrong: at {unit:g} m a unit, its median would be {usual:.3g} m"
        )
    metres = np.where(is_read, samples, np.nan) * unit
    return np.where(metres <= FARTHEST, metres, np.nan).astype(np.float32)


def aligned(metres: Floats, size: Size) -> bytes:
    """Take depth that has the view of a picture of this size, at any resolution."""
    check_shape(metres.shape[::-1], size, "the depth image", "its picture")
    image = Image.fromarray(metres)
    image.thumbnail((SIDE, SIDE), Image.Resampling.NEAREST, reducing_gap=None)
    return _packed(np.asarray(image))


def registered(metres: Floats, camera: DepthCamera, onto: Intrinsics, size: Size) -> bytes:
    """Take depth from another lens, and return what the picture's would have measured."""
    # Each cell must be wider than a depth pixel, or some would get no reading.
    across = camera.intrinsics.fx * metres.shape[1] / onto.fx
    scale = min(SIDE / max(size), across / size[0] / 1.5)
    width, height = (max(round(side * scale), 1) for side in size)
    step = max(int(across / width / 1.5), 1)
    pixels = cell_centres(metres.shape)[::step, ::step]
    points = camera.intrinsics.rays(pixels) * metres[::step, ::step, None]
    points = transformed(camera.pose, points.reshape(-1, 3))
    places = onto.project(points)
    is_inside = ((places >= 0) & (places < 1)).all(axis=1)
    columns, rows = (places[is_inside] * (width, height)).astype(int).T
    grid = np.full((height, width), np.inf)
    np.minimum.at(grid, (rows, columns), points[is_inside, 2])
    return _packed(grid)


def check_shape(size: Sequence[int], other: Sequence[int], what: str, whose: str) -> None:
    if abs(size[0] * other[1] - size[1] * other[0]) > ASPECT_SLACK * size[0] * other[1]:
        own, wanted = (f"{width} by {height}" for width, height in (size, other))
        raise InputError(f"{what} has the wrong size: {own}, where {whose} has {wanted}")


def cell_centres(shape: Sequence[int]) -> Doubles:
    """Return (height, width, 2), in fractions."""
    down, across = ((np.arange(side) + 0.5) / side for side in shape)
    return np.stack(np.meshgrid(across, down), axis=-1)


def unpacked(depth: bytes) -> Doubles:
    millimetres = np.asarray(Image.open(io.BytesIO(depth)))
    return np.where(millimetres > 0, millimetres * MILLIMETRE, np.nan)


def turned_and_masked(geometry: Geometry, degrees: int, masks: Sequence[Box]) -> Geometry:
    """Do to it what was done to its picture."""
    for _ in range(degrees // 90):
        intrinsics = geometry.intrinsics.quarter_turned()
        geometry = replace(geometry, pose=geometry.pose @ _QUARTER_TURN, intrinsics=intrinsics)
    if not (geometry.depth and (degrees or masks)):
        return geometry
    grid = np.array(rotate(Image.fromarray(unpacked(geometry.depth).astype(np.float32)), degrees))
    centres = cell_centres(grid.shape)
    for mask in masks:
        grid[((centres >= mask[:2]) & (centres <= mask[2:])).all(axis=2)] = np.nan
    return replace(geometry, depth=_packed(grid))


def _packed(metres: NDArray[Any]) -> bytes:
    millimetres = np.where(metres <= FARTHEST, metres / MILLIMETRE, 0).round().astype(np.uint16)
    Image.fromarray(millimetres).save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
