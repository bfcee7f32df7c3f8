"""Where a thing is on the map, from its box and a depth image, or from several views of it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from whatsit.domain.arrays import Doubles
from whatsit.domain.frames import Box
from whatsit.domain.geometry import Geometry

EDGE = 0.02  # Of the picture. The box of a thing that runs out of it may stop this far short.
LAYER = 0.03  # Depths are compared in layers, each this much farther than the last.
MARGIN = 0.25  # Of a box's sides. That much round it shows what is behind and before the thing.
MIN_READ = 0.2  # Of a box's middle. With less, it is glass or out of range.
MIN_PARALLAX = np.radians(8)
MIN_RAYS = 3

Ranges = TypeVar("Ranges", float, Doubles)


class Position(NamedTuple):
    centre: Doubles  # (3,), on the surface that was seen.
    extent: Doubles  # (2, 3): the least and the greatest corner.

    @property
    def size(self) -> float:
        return float(np.linalg.norm(self.extent[1] - self.extent[0]))


def tolerance(metres: Ranges) -> Ranges:
    """Return a position's error at this range, if its pose is out by 5 cm and 2 degrees."""
    return 0.05 + 0.035 * metres


def is_whole(box: Box) -> bool:
    return min(box.left, box.top, 1 - box.right, 1 - box.bottom) > EDGE


def locate(box: Box, geometry: Geometry, depth: Doubles) -> Position | None:
    """The thing is at the depths that are commoner in its box than round it."""
    corner, sides = np.array(box[:2]), np.subtract(box[2:], box[:2])
    places, metres = window(depth, corner - MARGIN * sides, corner + (1 + MARGIN) * sides)
    away = np.abs((places - corner) / sides * 2 - 1).max(axis=1)  # It is 1 at the box's edge.
    inside, around = (1 - away**2).clip(0), 1.0 * (away > 1)
    is_read = np.isfinite(metres + (rays := geometry.intrinsics.rays(places))[:, 0])
    if inside[is_read].sum() <= MIN_READ * inside.sum():
        return None
    rays, metres, inside, around = (x[is_read] for x in (rays, metres, inside, around))
    layers = np.log(metres / metres.min()) // LAYER
    own, other = (_shares(layers.astype(int), weights) for weights in (inside, around))
    weights = inside * (1 - 0.95 * np.minimum(2 * other / own.clip(1e-9), 1))

    middle = _quantile(metres, weights, 1 / 3)  # What shows through its gaps is behind it.
    width = middle * np.linalg.norm(np.ptp(rays[inside > 0], axis=0))
    weights *= np.abs(metres - middle) <= width / 2 + LAYER * middle  # It is no deeper than wide.
    points = geometry.to_map(rays * metres[:, None])
    low, centre, high = np.array([_quantile(x, weights, [0.05, 0.5, 0.95]) for x in points.T]).T
    return Position(centre, np.stack([low, high]))


def triangulate(views: Sequence[tuple[Box, Geometry]]) -> Position | None:
    """Return the point that all the boxes' middles look at, if they agree on one."""
    if len(views := [each for each in views if is_whole(each[0])]) < MIN_RAYS:
        return None
    corners = np.array([each.intrinsics.rays(np.reshape(box, (2, 2))) for box, each in views])
    origins = np.array([each.origin for _, each in views])
    rays = np.array(
        [x.pose[:3, :3] @ c.mean(axis=0) for (_, x), c in zip(views, corners, strict=True)]
    )
    rays /= np.linalg.norm(rays, axis=1, keepdims=True)
    if not (rays @ rays.T).min() <= np.cos(MIN_PARALLAX):  # It is NaN if a lens's model fails.
        return None
    across = np.eye(3) - rays[:, :, None] * rays[:, None]
    centre = np.linalg.solve(across.sum(axis=0), (across @ origins[..., None]).sum(axis=0))[:, 0]
    ranges = ((centre - origins) * rays).sum(axis=1)
    misses = np.linalg.norm((across @ (centre - origins)[..., None])[..., 0], axis=1)
    radius = np.median(ranges * np.linalg.norm(corners[:, 1] - corners[:, 0], axis=1)) / 2
    # A ray that misses by this much would move the point by about the thing's own size.
    if ranges.min() <= 0 or np.median(misses) > 2 * radius * MIN_PARALLAX:
        return None
    return Position(centre, centre + np.array([[-1], [1]]) * radius / np.sqrt(3))


def window(depth: Doubles, low: Doubles, high: Doubles) -> tuple[Doubles, Doubles]:
    """Return the places (N, 2) and the depths (N,) of up to 48 by 48 cells between two corners."""
    size = np.array(depth.shape[::-1])
    starts, stops = np.floor(low * size).clip(0, size - 1), np.ceil(high * size).clip(1, size)
    steps = np.ceil((stops - starts).clip(1) / 48)
    columns, rows = np.meshgrid(
        *(np.arange(*x, dtype=int) for x in np.c_[starts, stops, steps].astype(int))
    )
    places = (np.stack([columns.ravel(), rows.ravel()], axis=1) + 0.5) / size
    return places, depth[rows, columns].ravel()


def _shares(layers: np.typing.NDArray[np.int64], weights: Doubles) -> Doubles:
    """Return, for each cell, the share of the weight that is in or beside its layer."""
    counts = np.convolve(np.bincount(layers, weights), [1, 2, 1])[1:-1]
    return np.asarray(counts[layers] / max(weights.sum(), 1e-9))


def _quantile(values: Doubles, weights: Doubles, shares: float | list[float]) -> Doubles:
    return np.asarray(np.quantile(values, shares, weights=weights, method="inverted_cdf"))
