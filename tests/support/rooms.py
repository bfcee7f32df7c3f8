"""A room of cuboids on a floor, whose depth and boxes are drawn for a camera that moves past."""

from datetime import timedelta
from itertools import product
from typing import NamedTuple

import numpy as np

from tests.support.scenes import SIZE, Figure, commit, settle
from tests.support.watching import MONDAY, stub
from whatsit.domain.frames import Frame
from whatsit.domain.geometry import Intrinsics
from whatsit.media.depth_maps import cell_centres
from whatsit.media.geometry_fields import geometry_of
from whatsit.services.intake import accept

INTRINSICS = [130, 130, 79.5, 59.5]
CAMERA = Intrinsics.checked(INTRINSICS, SIZE)


class Cuboid(NamedTuple):
    """It stands at x, y, z. With no label it is never boxed."""

    label: str | None
    x: float
    y: float
    z: float = 0
    sides: tuple = (0.12, 0.12, 0.14)
    colour: str = "navy"

    @property
    def extent(self):
        low = np.array([self.x, self.y, self.z]) - np.multiply(self.sides, (0.5, 0.5, 0))
        return np.stack([low, low + self.sides])


FLOOR, WALL = Cuboid(None, 0, 0, -1, (40, 40, 1)), Cuboid(None, 0, 4, 0, (40, 1, 5))
TABLE = Cuboid("table", 0, 1.7, 0, (1.2, 0.8, 0.7), "brown")
MUG = Cuboid("mug", -0.3, 1.6, 0.7, colour="white")


def pose_at(x, y=0.0):
    """The camera is 1.3 m up, and looks along y and 25 degrees down."""
    sine, cosine = np.sin(np.radians(25)), np.cos(np.radians(25))
    return np.array([[1, 0, 0, x], [0, -sine, cosine, y], [0, -cosine, -sine, 1.3], [0, 0, 0, 1]])


def depth_of(pose, *cuboids):
    rays = CAMERA.rays(cell_centres(SIZE[::-1])) @ pose[:3, :3].T + 1e-9
    nearest = np.full(SIZE[::-1], np.inf)
    for each in (FLOOR, WALL, *cuboids):
        walls = (each.extent - pose[:3, 3])[:, None, None] / rays
        enters, leaves = walls.min(axis=0).max(axis=2), walls.max(axis=0).min(axis=2)
        nearest = np.where((enters > 0) & (enters < leaves), np.minimum(nearest, enters), nearest)
    return nearest.astype(np.float32)


def figure_of(pose, cuboid):
    corners = (np.array([*product(*cuboid.extent.T)]) - pose[:3, 3]) @ pose[:3, :3]
    points = CAMERA.project(corners).clip(0, 1)
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return Figure(
        cuboid.label, (left + right) / 2, bottom, cuboid.colour, right - left, bottom - top
    )


def patrol(
    deployment, hour, *cuboids, frames=6, source="robot", has_depth=True, off=(0, 0, 0), **more
):
    """Drive 0.6 m past them, and return the frames' ids. A cuboid may be a function of the step."""
    sent, shown = [], []
    for step, x in enumerate(np.linspace(-0.3, 0.3, frames)):
        pose, there = pose_at(x), [each(step) if callable(each) else each for each in cuboids]
        figures = [figure_of(pose, each) for each in there if each.label]
        shown.append([each for each in figures if min(each.width, each.height) > 0.01])
        given = {"depth": depth_of(pose, *there)} if has_depth else {}
        pose[:3, 3] += off
        given |= {"pose": pose, "intrinsics": INTRINSICS, "map": more.get("map", "map")}
        at = more.get("start", MONDAY) + timedelta(hours=hour, seconds=step / 2)
        geometry = geometry_of(SIZE, given)
        sent.append(Frame(source, stub(), f"{hour} {step}", captured_at=at, geometry=geometry))
    ids = [frame_id for frame_id, _ in accept(deployment, sent)]
    commit(deployment, dict(zip(ids, shown, strict=True)))
    settle(deployment)
    return ids
