"""Assigning a frame's boxes to tracks, at the least cost.

A cost is in nats, against the box being something new, so only a pair below 0 is matched. There
are two ways to be the same thing: to have moved as expected, or to have stayed in place.
"""

import numpy as np
import scipy  # Its parts load on first use, which spares every command that follows nothing.

from whatsit.domain.arrays import Bools, Doubles, Floats, Ints
from whatsit.domain.things import APPEARANCE_SIZE
from whatsit.scene.boxes import overlaps, shares_inside
from whatsit.scene.tracks import (
    Detections,
    Interval,
    Tracks,
    are_missed,
    are_settled,
    have_appearance,
    log_sides,
    middles,
    touch_edge,
)

# Variances of a box's middle, in units of its size. The second is for one that the edge cuts.
BOX_NOISE, EDGE_NOISE = 0.012, 0.02
MAX_BLIND_S = 10.0  # After longer between two frames, a thing is only looked for where it was.
SURE = 0.45  # The objectness of a box that takes part in the first match.
MIN_SHARED, SURE_IF_DOUBLED = 0.45, 0.97
MAX_UNSURE_LOSS_S = 1.3  # A box that is less sure cannot bring back a track that was lost longer.
IN_PLACE = 0.6  # An overlap.

MOVED_COST, STAYED_COST = -8.5, -8.0
TAILS = 5.0  # The degrees of freedom of a box's distance from where it was expected.
SIZE_WEIGHT = 2.8
APPEARANCE_WEIGHT, USUAL_DISTANCE, MAX_APPEARANCE_COST = 0.61, 1.9, 4.4
MAX_SPARSE_COST = 3.4  # The same with seconds between frames, when motion can outweigh less.
PLAINLY_OTHER, CONTRAST_WEIGHT = 26.0, 0.5  # No shadow or passer-by explains a greater distance.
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
    cdist = scipy.spatial.distance.cdist
    distances = cdist(tracks["appearance"], found["appearance"], "cityblock") / APPEARANCE_SIZE
    distances[~have_appearance(tracks)] = distances[:, ~have_appearance(found)] = USUAL_DISTANCE
    most = MAX_APPEARANCE_COST if interval.moving_s <= 1 else MAX_SPARSE_COST
    appearance = np.minimum(APPEARANCE_WEIGHT * (distances - USUAL_DISTANCE), most)
    contrast = CONTRAST_WEIGHT * np.maximum(distances - PLAINLY_OTHER, 0)
    contrast[tracks["unseen_s"] < MIN_CONTRAST_S] = 0
    contrast *= _visible(found) ** 2 if contrast.any() else 0
    kind = OTHER_KIND_COST * ~_are_kin(tracks, found)
    moved = _moved(tracks, found, interval) + appearance + kind + contrast
    moved[(tracks["unseen_s"][:, None] > interval.seconds + MAX_UNSURE_LOSS_S) & ~is_sure] = np.inf
    # What stays in place is the same thing in any light, unless there was a cut.
    stayed = _stayed(tracks, found, interval) + appearance * (0.3 if interval.camera else 1.5)
    is_standing = are_settled(tracks) & ~are_missed(tracks) & bool(interval.camera)
    stayed += kind / 2 + contrast * ~is_standing[:, None]

    is_weak, is_unconfirmed = found["thing_id"] == 0, ~tracks["is_confirmed"][:, None]
    doubt = np.where(is_weak, WEAK_COST, DOUBT_WEIGHT * (1 - found["objectness"]))
    costs = np.minimum(moved, stayed) + doubt + UNCONFIRMED_COST * is_unconfirmed
    costs[(costs > 0) | (is_unconfirmed & is_weak)] = 0
    # A track that has had no sure box may be a duplicate, so it may not take another's sure box.
    costs[is_unconfirmed & (tracks["evidence"][:, None] == 0) & is_sure] = 0

    # As in ByteTrack, the tracks that no sure box takes get a second match with the rest.
    first = _assigned(costs * is_sure)
    costs[first[0]] = 0
    rows, columns = np.hstack([first, _assigned(costs * ~is_sure)])
    return rows, columns, stayed[rows, columns] < moved[rows, columns]


def are_sure(found: Detections) -> Bools:
    """A doubtful box that shares much with a surer one is often a part of it, or a pair."""
    objectness, inside = found["objectness"], shares_inside(found["box"], found["box"])
    is_rival = _are_kin(found, found) & (objectness[:, None] < objectness)
    is_doubled = (is_rival & (np.maximum(inside, inside.T) > MIN_SHARED)).any(axis=1)
    return np.asarray(objectness >= np.where(is_doubled, SURE_IF_DOUBLED, SURE))


def _are_kin(some: Tracks | Detections, others: Detections) -> Bools:
    """The name's kind or the detector's may agree: from above, the detector calls a car a phone."""
    (a, b), (c, d) = some["kinds"].T[..., None], others["kinds"].T
    return np.asarray((a == c) | (a == d) | (b == c) | (b == d))


def _visible(found: Detections) -> Floats:
    """Return how much of each box no thing hides. What stands lower in the picture is nearer."""
    boxes = found["box"]
    is_before = (boxes[:, 3] > boxes[:, 3:]) & (found["objectness"] >= SURE)
    return np.asarray(1 - (shares_inside(boxes, boxes) * is_before).max(axis=1, initial=0))


def _moved(tracks: Tracks, found: Detections, interval: Interval) -> Doubles:
    if interval.camera is None or interval.moving_s > MAX_BLIND_S:
        return np.full((len(tracks), len(found)), np.inf)
    cdist = scipy.spatial.distance.cdist
    sides, scale = log_sides(found["box"]), (interval.aspect, 1)
    areas = interval.aspect * np.exp(np.maximum.outer(tracks["sides"].sum(1), sides.sum(1)))
    squares = cdist(scale * tracks["middle"], scale * middles(found["box"]), "sqeuclidean") / areas
    is_cut_off = touch_edge(tracks["box"])[:, None] | touch_edge(found["box"])
    variance = np.abs(tracks["variance"][:, :1]) + np.where(is_cut_off, EDGE_NOISE, BOX_NOISE)
    motion = np.log(variance) + (TAILS / 2 + 1) * np.log1p(squares / variance / TAILS)
    size = SIZE_WEIGHT * cdist(tracks["sides"], sides, "cityblock")
    lost_s = np.maximum(tracks["unseen_s"] - interval.seconds, 0)[:, None]
    return np.asarray(MOVED_COST + motion + size + LOST_WEIGHT * np.log1p(lost_s))


def _stayed(tracks: Tracks, found: Detections, interval: Interval) -> Doubles:
    closeness = (overlaps(tracks["box"], found["box"]) - IN_PLACE) / (1 - IN_PLACE)
    may_stay = are_settled(tracks) | (interval.seconds > 1)
    return np.where(may_stay[:, None] & (closeness >= 0), STAYED_COST * closeness, np.inf)


def _assigned(costs: Doubles) -> Ints:
    pairs = np.array(scipy.optimize.linear_sum_assignment(costs))
    return np.asarray(pairs[:, costs[pairs[0], pairs[1]] < 0])
