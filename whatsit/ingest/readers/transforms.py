"""A bag's tree of coordinate frames, and where each was at a given time."""

import re
from bisect import bisect, insort
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

import numpy as np

from whatsit.domain.arrays import Doubles
from whatsit.domain.errors import InputError
from whatsit.domain.geometry import checked_pose

# Seconds. A pose is interpolated over a short gap, and the nearest is taken at either end.
MAX_GAP, MAX_AWAY = 1.0, 0.1
MAX_CORRECTION_AGE = 10.0  # From a map to odometry, which changes only as that drifts.
MAX_LINKS = 64

_FIXED = re.compile(r"map|odom|world|earth|utm|init", re.IGNORECASE)
_BODY = re.compile(r"base|body|chassis|link|camera", re.IGNORECASE)


@dataclass
class Link:
    """A frame's poses in its parent."""

    parent: str
    child: str
    is_static: bool = False
    samples: list[tuple[float, tuple[float, ...]]] = field(default_factory=list)

    def add(self, seconds: float, shift: Any, turn: Any) -> None:
        pose = shift.x, shift.y, shift.z, turn.x, turn.y, turn.z, turn.w
        insort(self.samples, (seconds, pose), key=itemgetter(0))

    def forget_before(self, seconds: float) -> None:
        del self.samples[: max(bisect(self.samples, seconds, key=itemgetter(0)) - 1, 0)]

    def at(self, seconds: float) -> Doubles:
        name = f"the transform from {self.parent} to {self.child}"
        place = bisect(self.samples, seconds, key=itemgetter(0))
        nearby = self.samples[max(place - 1, 0) : place + 1]
        (start, first), (end, last) = nearby[0], nearby[-1]
        away, values = min((abs(time - seconds), pose) for time, pose in nearby)
        if start < end <= start + MAX_GAP:
            values = _between(first, last, (seconds - start) / (end - start))
        elif not self.is_static and away > (
            MAX_CORRECTION_AGE if is_fixed(self.child) else MAX_AWAY
        ):
            raise InputError(f"{name} is stale: the nearest is {away:.3g} s from the picture")
        try:
            return checked_pose(values)
        except InputError as error:
            raise InputError(f"{name} is wrong: {error}") from None


def is_fixed(frame: str) -> bool:
    """Whether its name says that it stands still in the world, as in REP 105."""
    return bool(_FIXED.search(frame.rpartition("/")[2]))


def chain_from(links: dict[str, Link], frame: str) -> list[Link]:
    """Return the links from it upwards, as far as a map. `links` are by their children."""
    chain = list[Link]()
    while frame in links and len(chain) < MAX_LINKS and frame.rpartition("/")[2] != "map":
        chain.append(links[frame])
        frame = chain[-1].parent
    return chain


def reaches_world(chain: list[Link]) -> bool:
    """If not, it ends on the robot itself."""
    if not chain:
        return False
    top = chain[-1]
    return is_fixed(top.parent) or not (top.is_static or _BODY.search(top.parent))


def pose_along(chain: list[Link], seconds: float) -> Doubles:
    pose = np.eye(4)
    for link in chain:
        pose = link.at(seconds) @ pose
    return pose


def _between(first: tuple[float, ...], last: tuple[float, ...], share: float) -> tuple[float, ...]:
    """A quaternion keeps its length, so that a wrong one is still refused."""
    start, end = np.array(first), np.array(last)
    end[3:] *= -1 if start[3:] @ end[3:] < 0 else 1
    mixed = start + share * (end - start)
    length = (1 - share) * np.linalg.norm(start[3:]) + share * np.linalg.norm(end[3:])
    mixed[3:] *= length / (np.linalg.norm(mixed[3:]) or 1)
    return tuple(mixed)
