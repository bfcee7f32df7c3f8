"""The tracks that a tracker holds, as one structured array, and what can be read off them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.arrays import Bools, Floats
from whatsit.domain.things import APPEARANCE_SIZE
from whatsit.scene.boxes import shares_inside
from whatsit.scene.camera_motion import Motion
from whatsit.scene.tracker_input import kind_hash

# For how long a track may go unseen. One that is last seen at the picture's edge has gone out.
UNCONFIRMED_PATIENCE_S, EDGE_PATIENCE_S, PATIENCE_S = 0.6, 0.6, 11.0
SETTLED_S, MAX_STOOD_S = 3.0, 300.0  # One that has stood is waited for twice as long as it stood.
MIN_COVER = 0.25  # Of a track's box, for another thing to hide it.
MAX_MISSED_S = 3.0  # Missed for longer in plain view, it has probably gone.
EDGE = 0.005
_PERSON, _ANIMAL = kind_hash("person"), kind_hash("animal")

# This layout is a stored format.
TRACK = np.dtype(
    [
        ("id", "<i8"),  # That of its first thing.
        ("thing_id", "<i8"),  # Its latest.
        ("box", "<f4", 4),  # The latest that was seen, moved with the camera.
        ("anchor", "<f4", 4),  # Where it has stood.
        ("middle", "<f4", 2),
        ("velocity", "<f4", 2),
        ("variance", "<f4", 3),  # Of the middle, of both together, and of the velocity.
        ("sides", "<f4", 2),  # The logarithms of its usual width and height.
        ("appearance", "<f4", APPEARANCE_SIZE),
        ("appearance_weight", "<f4"),
        ("kinds", "<u2", 2),
        ("unseen_s", "<f4"),
        ("missed_s", "<f4"),  # Of that time, what passed with its place in plain view.
        ("stood_s", "<f4"),
        ("is_confirmed", "?"),
        ("age_s", "<f4"),  # Until it is confirmed.
        ("evidence", "<f4"),  # The same.
    ]
)
Tracks = NDArray[np.void]
Detections = NDArray[np.void]


class Interval(NamedTuple):
    """What happened between two frames."""

    seconds: float
    moving_s: float  # Those of them in which things may have moved.
    camera: Motion | None  # None at a cut.
    aspect: float  # The picture's width over its height.
    is_dark: bool = False  # The second frame is too dark to show that anything has gone.


def are_settled(tracks: Tracks) -> Bools:
    return np.asarray(tracks["is_confirmed"] & (tracks["stood_s"] >= SETTLED_S))


def are_missed(tracks: Tracks) -> Bools:
    return np.asarray(tracks["missed_s"] > MAX_MISSED_S)


def lost_for(tracks: Tracks, interval: Interval) -> Floats:
    """Take predicted tracks. Return the seconds for which each was unseen before this interval."""
    return np.asarray((tracks["unseen_s"] - interval.seconds).round(2).clip(0))


def patience(tracks: Tracks) -> Floats:
    """Return the seconds for which each may go unseen.

    The detector may overlook a parked car or a parcel for minutes, but seldom what is alive.
    """
    is_alive = (tracks["kinds"][:, 0] == _PERSON) | (tracks["kinds"][:, 0] == _ANIMAL)
    is_waited_for = are_settled(tracks) & ~(is_alive & are_missed(tracks))
    waited = np.where(touch_edge(tracks["box"]), EDGE_PATIENCE_S, PATIENCE_S)
    waited = np.maximum(waited, 2 * tracks["stood_s"] * is_waited_for)
    return np.asarray(np.where(tracks["is_confirmed"], waited, UNCONFIRMED_PATIENCE_S))


def are_hidden(tracks: Tracks) -> Bools:
    """Return which have been unseen only since something came to stand in the way."""
    is_seen, unseen_s = tracks["unseen_s"] == 0, tracks["unseen_s"][:, None]
    is_before = is_seen & (tracks["stood_s"] <= unseen_s + SETTLED_S)
    covers = shares_inside(tracks["box"], tracks["box"]) * is_before
    return np.asarray(~is_seen & ~are_missed(tracks) & (covers.sum(axis=1) > MIN_COVER))


def have_appearance(some: Tracks | Detections) -> Bools:
    """A box that a person drew has none."""
    return np.asarray(some["appearance"].any(axis=1))


def middles(boxes: Floats) -> Floats:
    return np.asarray((boxes[:, :2] + boxes[:, 2:]) / 2)


def log_sides(boxes: Floats) -> Floats:
    return np.asarray(np.log(np.maximum(boxes[:, 2:] - boxes[:, :2], 1e-3)))


def cut_axes(boxes: Floats) -> Bools:
    """Return (N, 2): whether the picture's edge cuts each box's width, and its height."""
    return np.asarray((boxes[:, :2] < EDGE) | (boxes[:, 2:] > 1 - EDGE))


def touch_edge(boxes: Floats) -> Bools:
    return np.asarray(cut_axes(boxes).any(axis=1))
