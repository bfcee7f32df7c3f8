"""Where a camera was, and how it projects.

A camera's optical frame has x to the right, y down and z forwards. Points in a picture are
fractions of its width and height.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from whatsit.domain.arrays import Doubles
from whatsit.domain.errors import InputError
from whatsit.domain.text import checked_name

DEFAULT_MAP = "map"
RUN_MARK = "@"  # It sets one run's odometry apart from another's, as in "odom@monday".
MAX_COORDINATE = 10**7  # Metres, which is enough for UTM.
ROTATION_SLACK = 0.02  # For a pose that was rounded to two or three places.
NO_DISTORTION = (0.0,) * 8


class Intrinsics(NamedTuple):
    """The focal lengths and the centre are fractions too, so they hold at any resolution."""

    fx: float
    fy: float
    cx: float
    cy: float
    distortion: Sequence[float] = NO_DISTORTION  # OpenCV's k1, k2, p1, p2, k3, k4, k5 and k6.

    @classmethod
    def checked(cls, given: object, size: tuple[int, int], distortion: object = ()) -> "Intrinsics":
        """Take fx, fy, cx and cy, or the matrix K, in pixels of a picture of this size."""
        values, (width, height) = _numbers(given, "intrinsics"), size
        if len(values) not in (4, 9):
            raise InputError("intrinsics are fx, fy, cx, cy in pixels, or the 3 by 3 matrix K")
        fx, fy, cx, cy = (values if len(values) == 4 else values[[0, 4, 2, 5]]).tolist()
        if min(fx / width, fy / height) < 0.05 or not (1 < cx < width and 1 < cy < height):
            raise InputError(f"the intrinsics are not in pixels of a {width} by {height} picture")
        terms = _numbers(distortion, "distortion").tolist()
        if len(terms) not in (0, 4, 5, 8):
            raise InputError("distortion is 4, 5 or 8 of OpenCV's coefficients")
        centre = (cx + 0.5) / width, (cy + 0.5) / height
        return cls(fx / width, fy / height, *centre, (*terms, *NO_DISTORTION)[:8])

    def in_pixels(self, size: tuple[int, int]) -> list[float]:
        width, height = size
        return [self.fx * width, self.fy * height, self.cx * width - 0.5, self.cy * height - 0.5]

    def rays(self, points: Doubles) -> Doubles:
        """Return where each of the points (..., 2) would be at a depth of 1, as (..., 3).

        That is NaN where the lens's model fails, as it may in the corners.
        """
        ideal = seen = (points - (self.cx, self.cy)) / (self.fx, self.fy)
        if any(self.distortion):
            with np.errstate(all="ignore"):
                for _ in range(20):
                    scale, shift = self._distortion_at(ideal)
                    ideal, last = (seen - shift) / scale, ideal
                is_settled = (np.abs(ideal - last) < 0.01).all(axis=-1, keepdims=True) & (scale > 0)
            ideal = np.where(is_settled, ideal, np.nan)
        return np.concatenate([ideal, np.ones_like(ideal[..., :1])], axis=-1)

    def project(self, points: Doubles) -> Doubles:
        """Return NaN for a point behind the camera, or so far out that the lens's model fails."""
        ideal = points[..., :2] / np.where(points[..., 2:] > 0, points[..., 2:], np.nan)
        if any(self.distortion):
            diagonal = self.rays(np.linspace((0, 0), (1, 1), 17))[:, :2]
            reach = np.fmax.reduce(np.linalg.norm(diagonal, axis=1))
            ideal = np.where(np.linalg.norm(ideal, axis=-1, keepdims=True) <= reach, ideal, np.nan)
            scale, shift = self._distortion_at(ideal)
            ideal = ideal * scale + shift
        return np.asarray(ideal * (self.fx, self.fy) + (self.cx, self.cy))

    def quarter_turned(self) -> "Intrinsics":
        """Return those of the picture once it is turned clockwise."""
        k1, k2, p1, p2, *rest = self.distortion
        return Intrinsics(self.fy, self.fx, 1 - self.cy, self.cx, (k1, k2, p2, -p1, *rest))

    def _distortion_at(self, ideal: Doubles) -> tuple[Doubles, Doubles]:
        k1, k2, p1, p2, k3, k4, k5, k6 = self.distortion
        r2 = (ideal**2).sum(axis=-1, keepdims=True)
        scale = np.polyval([k3, k2, k1, 1], r2) / np.polyval([k6, k5, k4, 1], r2)
        return scale, r2 * (p2, p1) + 2 * ideal * (ideal @ (p2, p1))[..., None]


@dataclass(frozen=True, eq=False)
class Geometry:
    """What gives a frame's things their positions."""

    map: str
    pose: Doubles  # (4, 4), from the optical frame to the map.
    intrinsics: Intrinsics
    depth: bytes | None = field(default=None, repr=False)  # A small aligned PNG, in millimetres.

    @property
    def origin(self) -> Doubles:
        return self.pose[:3, 3]

    def to_map(self, points: Doubles) -> Doubles:
        return transformed(self.pose, points)

    def to_camera(self, points: Doubles) -> Doubles:
        return (points - self.origin) @ self.pose[:3, :3]


def transformed(pose: Doubles, points: Doubles) -> Doubles:
    return points @ pose[:3, :3].T + pose[:3, 3]


def checked_pose(given: object) -> Doubles:
    """Take x, y, z and a quaternion's x, y, z, w; or a matrix of 3 or 4 rows."""
    values = _numbers(given, "a pose")
    if len(values) == 7:
        if abs((length := np.linalg.norm(values[3:])) - 1) > ROTATION_SLACK:
            raise InputError(f"the pose is not a rotation: its quaternion's length is {length:.3g}")
        values = pose_matrix(values).ravel()
    if len(values) not in (12, 16):
        raise InputError("a pose is x, y, z and a quaternion's x, y, z, w; or a 4 by 4 matrix")
    pose = np.append(values, [0, 0, 0, 1])[:16].reshape(4, 4)
    if not np.allclose(pose[3], [0, 0, 0, 1]):
        raise InputError("the pose's last row is not 0, 0, 0, 1; give the matrix row by row")
    left, scales, right = np.linalg.svd(pose[:3, :3])
    if np.abs(scales - 1).max() > ROTATION_SLACK or np.linalg.det(pose[:3, :3]) < 0:
        raise InputError("the pose is not a rotation: it scales, shears or mirrors")
    pose[:3, :3] = left @ right
    return pose


def pose_matrix(values: Doubles) -> Doubles:
    """Take x, y, z and a quaternion's x, y, z, w."""
    x, y, z, w = values[3:] / np.linalg.norm(values[3:])
    cross, pose = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]]), np.eye(4)
    pose[:3, :3] += 2 * w * cross + 2 * cross @ cross
    pose[:3, 3] = values[:3]
    return pose


def checked_map(name: object) -> str:
    name = checked_name("map", name)
    if is_odometry(name) and RUN_MARK not in name:
        raise InputError(
            f"{name!r} starts afresh in each run, so name the run, as in '{name}{RUN_MARK}run-7'"
        )
    return name


def is_odometry(frame: str) -> bool:
    return "odom" in frame.rpartition("/")[2].lower()


def _numbers(given: Any, what: str) -> Doubles:
    try:
        values = np.asarray(given, np.float64).ravel()
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"{what} must be a list of numbers") from None
    if not (np.abs(values) <= MAX_COORDINATE).all():
        raise InputError(f"{what} must hold only finite numbers, up to {MAX_COORDINATE:,}")
    return values
