"""Assigning a frame's boxes to tracks, at the least cost.

A cost is in nats, against the box being something new, so only a pair below 0 is matched. There
are two ways to be the same thing: to have moved as expected, or to have stayed in place.
"""

import numpy as np
import scipy  # Its parts load on first use, which spares every command that follows nothing.

from whatsit.domain.arrays import Bools, Doubles, Floats, Ints
from whatsit.scene.boxes import overlaps, shares_inside
from whatsit.scene.snapshots import LOOK_SIZE
from whatsit.scene.tracks import (
    Detections,
    Interval,
    Tracks,
    are_missed,
    are_settled,
    log_sides,
    middles,
    touch_edge,
)

# Variances of a box's middle, in units of its size. The second is for one that the edge cuts.
BOX_NOISE, EDGE_NOISE = 0.012, 0.02
MAX_BLIND_S = 10.0  # After longer between two frames, a thing is only looked for where it was.
SURE = 0.45  # The presence of a box that takes part in the first match.
MIN_SHARED, SURE_IF_DOUBLED = 0.45, 0.97
MAX_UNSURE_LOSS_S = 1.3  # A box that is less sure cannot bring back a track that was lost longer.
IN_PLACE = 0.6  # An overlap.

MOVED_COST, STAYED_COST = -8.5, -8.0
TAILS = 5.0  # The degrees of freedom of a box's distance from where it was expected.
SIZE_WEIGHT = 2.8
LOOK_WEIGHT, USUAL_LOOK, MAX_LOOK_COST = 0.61, 1.9, 4.4
MAX_SPARSE_LOOK_COST = 3.4  # With seconds between frames, motion is too vague to outweigh more.
PLAINLY_OTHER, CONTRAST_WEIGHT = 26.0, 0.5  # Past this, no shadow or passer-by explains a look.
MIN_CONTRAST_S = 1.5  # A track that was seen more lately is held by its motion.
OTHER_KIND_COST = 6.0
LOST_WEIGHT = 0.33
DOUBT_WEIGHT = 5.5  # For a thing's chance of being nothing.
WEAK_COST = 3.9
UNCONFIRMED_COST = 1.3


def match(
    tracks: Tracks, found: Detections, is_sure: Bools, interval: Interval
) -> tuple[Ints, Ints, Bools]:
    """Return the pairs' rows in `tracks` and in `found`, and whether each has stayed in place."""
    unlike = scipy.spatial.distance.cdist(tracks["look"], found["look"], "cityblock") / LOOK_SIZE
    most = MAX_LOOK_COST if interval.moving_s <= 1 else MAX_SPARSE_LOOK_COST
    look = np.minimum(LOOK_WEIGHT * (unlike - USUAL_LOOK), most)
    contrast = CONTRAST_WEIGHT * np.maximum(unlike - PLAINLY_OTHER, 0)
    contrast[tracks["unseen_s"] < MIN_CONTRAST_S] = 0
    contrast *= _visible(found) ** 2 if contrast.any() else 0
    kind = OTHER_KIND_COST * ~_are_kin(tracks, found)
    moved = _moved(tracks, found, interval, look) + kind + contrast
    moved[(tracks["unseen_s"][:, None] > interval.seconds + MAX_UNSURE_LOSS_S) & ~is_sure] = np.inf
    stayed = _stayed(tracks, found, interval, look) + kind / 2
    stayed += (
        contrast * ~(are_settled(tracks) & ~are_missed(tracks) & bool(interval.camera))[:, None]
    )

    is_weak, is_unconfirmed = found["thing_id"] == 0, ~tracks["is_confirmed"][:, None]
    doubt = np.where(is_weak, WEAK_COST, DOUBT_WEIGHT * (1 - found["presence"]))
    costs = np.minimum(moved, stayed) + doubt + UNCONFIRMED_COST * is_unconfirmed
    costs[(costs > 0) | (is_unconfirmed & is_weak)] = 0
    # What has never been sure may be a second box on some other track's thing.
    costs[is_unconfirmed & (tracks["evidence"][:, None] == 0) & is_sure] = 0

    # As in ByteTrack, the tracks that no sure box takes get a second match with the rest.
    first = _assigned(costs * is_sure)
    costs[first[0]] = 0
    rows, columns = np.hstack([first, _assigned(costs * ~is_sure)])
    return rows, columns, stayed[rows, columns] < moved[rows, columns]


def are_sure(found: Detections) -> Bools:
    """A doubtful box that shares much with a surer one is often a part of it, or a pair."""
    presence, inside = found["presence"], shares_inside(found["box"], found["box"])
    is_rival = _are_kin(found, found) & (presence[:, None] < presence)
    is_doubled = (is_rival & (np.maximum(inside, inside.T) > MIN_SHARED)).any(axis=1)
    return np.asarray(presence >= np.where(is_doubled, SURE_IF_DOUBLED, SURE))


def _are_kin(some: Tracks | Detections, others: Detections) -> Bools:
    """Either opinion will do: from above, the detector calls a car a phone."""
    (a, b), (c, d) = some["kinds"].T[..., None], others["kinds"].T
    return np.asarray((a == c) | (a == d) | (b == c) | (b == d))


def _visible(found: Detections) -> Floats:
    """Return how much of each box no thing hides. What stands lower in the picture is nearer."""
    boxes = found["box"]
    is_before = (boxes[:, 3] > boxes[:, 3:]) & (found["presence"] >= SURE)
    return np.asarray(1 - (shares_inside(boxes, boxes) * is_before).max(axis=1, initial=0))


def _moved(tracks: Tracks, found: Detections, interval: Interval, look: Doubles) -> Doubles:
    if interval.camera is None or interval.moving_s > MAX_BLIND_S:
        return np.full_like(look, np.inf)
    cdist = scipy.spatial.distance.cdist
    sides, scale = log_sides(found["box"]), (interval.aspect, 1)
    areas = interval.aspect * np.exp(np.maximum.outer(tracks["sides"].sum(1), sides.sum(1)))
    distances = (
        cdist(scale * tracks["middle"], scale * middles(found["box"]), "sqeuclidean") / areas
    )
    is_cut_off = touch_edge(tracks["box"])[:, None] | touch_edge(found["box"])
    variance = np.abs(tracks["variance"][:, :1]) + np.where(is_cut_off, EDGE_NOISE, BOX_NOISE)
    motion = np.log(variance) + (TAILS / 2 + 1) * np.log1p(distances / variance / TAILS)
    size = SIZE_WEIGHT * cdist(tracks["sides"], sides, "cityblock")
    lost_s = np.maximum(tracks["unseen_s"] - interval.seconds, 0)[:, None]
    return np.asarray(MOVED_COST + motion + size + look + LOST_WEIGHT * np.log1p(lost_s))


def _stayed(tracks: Tracks, found: Detections, interval: Interval, look: Doubles) -> Doubles:
    """What stays in place is the same thing in any light, unless there was a cut."""
    closeness = (overlaps(tracks["box"], found["box"]) - IN_PLACE) / (1 - IN_PLACE)
    costs: Doubles = STAYED_COST * closeness + look * (0.3 if interval.camera else 1.5)
    may_stay = are_settled(tracks) | (interval.seconds > 1)
    costs[~may_stay[:, None] | (closeness < 0)] = np.inf
    return costs


def _assigned(costs: Doubles) -> Ints:
    pairs = np.array(scipy.optimize.linear_sum_assignment(costs))
    return np.asarray(pairs[:, costs[pairs[0], pairs[1]] < 0])
