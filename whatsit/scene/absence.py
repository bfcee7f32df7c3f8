"""What a depth image shows of the place where an object was."""

from enum import Enum, auto
from itertools import product

import numpy as np

from whatsit.domain.arrays import Doubles
from whatsit.domain.geometry import Geometry
from whatsit.scene.positions import Position, tolerance, window

MAX_RANGE = 6.0  # Metres. Farther off, depth is too rough.
MIN_ABSENCES = 3  # Clear views without an object, after which it is missing.
# The part of an object's extent that is looked at. It keeps clear of whatever that stands on.
CORE, MIDDLE = np.array([0.6, 0.6, 0.5]), np.array([0.5, 0.5, 0.65])
MIN_IN_VIEW, MIN_CELLS = 0.5, 9
NOISE = 0.005  # Of a depth.
MIN_READ, MIN_THROUGH, MIN_FILLED = 0.7, 0.8, 0.35  # Of the cells that look at its core.


class Place(Enum):
    UNSEEN = auto()  # It is out of view, far off, hidden or unclear.
    EMPTY = auto()
    OCCUPIED = auto()


def look_at(position: Position, geometry: Geometry, depth: Doubles) -> Place:
    """A place is empty if the camera sees through it, and through as much on either side."""
    sides = np.ptp(position.extent, axis=0)
    middle = position.extent[0] + sides * MIDDLE
    if not 0 < (ahead := geometry.to_camera(middle)[2]) <= MAX_RANGE:
        return Place.UNSEEN
    # An error in the camera's angle moves a thing only across the line of sight.
    sight = (middle - geometry.origin) / np.linalg.norm(middle - geometry.origin)
    errors, slack = tolerance(ahead * np.sqrt(1 - sight**2)), tolerance(ahead) / 2
    # What is thinner than that cannot be told from the surface that it lies on.
    half = np.where(sides < errors / 2, errors, sides * CORE / 2)
    half += np.abs(geometry.pose[:3, 0]) * slack
    signs = np.array([*product((-1, 1), repeat=3)])
    corners = geometry.intrinsics.project(geometry.to_camera(middle + signs * half))
    if (
        not np.ptp(corners.clip(0, 1), axis=0).prod()
        >= MIN_IN_VIEW * np.ptp(corners, axis=0).prod()
    ):
        return Place.UNSEEN  # So is it if they are NaN.
    places, metres = window(depth, corners.min(axis=0), corners.max(axis=0))
    rays = geometry.intrinsics.rays(places) @ geometry.pose[:3, :3].T
    walls = (middle + np.stack([-half, half])[:, None] - geometry.origin) / np.where(
        rays, rays, 1e-9
    )
    enters, leaves = walls.min(axis=0).max(axis=1), walls.max(axis=0).min(axis=1)
    is_aimed = enters < leaves
    is_read = is_aimed & np.isfinite(metres)
    if is_read.sum() < max(MIN_CELLS, MIN_READ * is_aimed.sum()):
        return Place.UNSEEN
    metres, enters, leaves = metres[is_read], enters[is_read], leaves[is_read]
    is_through, is_hidden = metres > leaves + NOISE * ahead, metres < enters - 2 * slack
    if is_through.mean() >= MIN_THROUGH:
        return Place.EMPTY
    return Place.OCCUPIED if (~is_through & ~is_hidden).mean() >= MIN_FILLED else Place.UNSEEN
