"""Assigning a frame's boxes to tracks, at the least cost.

A cost is in nats, against the box being something new, so only a pair below 0 is matched. There
are two ways to be the same thing: to have moved as expected, or to have stayed in place.
"""

import numpy as np
import scipy

from whatsit.domain.arrays import Bools, Doubles, Ints
from whatsit.scene.association import (
    PLAINLY_OTHER,
    Scorer,
    appearance_distances,
    are_kin,
    visible_shares,
)
from whatsit.scene.boxes import overlaps, shares_inside
from whatsit.scene.tracks import Detections, Interval, Tracks, are_missed, are_settled, lost_for

MAX_BLIND_S = 10.0  # After longer between two frames, a thing is only looked for where it was.
SURE = 0.45  # The objectness of a box that takes part in the first match.
MIN_SHARED, SURE_IF_DOUBLED = 0.45, 0.97
MAX_UNSURE_LOSS_S = 1.3  # A box that is less sure cannot bring back a track that was lost longer.
IN_PLACE = 0.6  # An overlap.

# What the fit cannot see, since its boxes are all true and of one kind.
OTHER_KIND_COST = 6.0
DOUBT_WEIGHT, WEAK_OBJECTNESS = 5.0, 0.3  # The first is for a box's chance of being nothing.
MISS_COST = 3.0  # A detector misses about one in twenty of the things that nothing hides.
AS_EXPECTED, EXPECTED_COST = 0.35, -1.5  # With that overlap, a shadow or a post explains any look.
STAYED_COST, CONTRAST_WEIGHT, RELIT_COST = -8.0, 0.5, 3.0


def match(
    tracks: Tracks, found: Detections, is_sure: Bools, interval: Interval, score: Scorer
) -> tuple[Ints, Ints, Bools]:
    """Return the pairs' rows in `tracks` and in `found`, and whether each has stayed in place."""
    kind = OTHER_KIND_COST * ~are_kin(tracks, found)
    moved = _moved(tracks, found, is_sure, interval, score) + kind
    stayed = _stayed(tracks, found, interval) + kind / 2
    is_weak, is_unconfirmed = found["thing_id"] == 0, ~tracks["is_confirmed"][:, None]
    doubt = DOUBT_WEIGHT * (1 - np.where(is_weak, WEAK_OBJECTNESS, found["objectness"]))
    costs = np.minimum(moved, stayed) + doubt
    costs[(costs > 0) | (is_unconfirmed & is_weak)] = 0
    # A track that has had only doubled boxes may not take another's sure box.
    costs[is_unconfirmed & (tracks["evidence"][:, None] == 0) & is_sure] = 0

    # As in ByteTrack, sure boxes go to confirmed tracks, then to the others, and the rest last.
    pairs = []
    for is_open in (is_sure & ~is_unconfirmed, is_sure, ~is_sure):
        pairs.append(taken := _assigned(costs * is_open))
        costs[taken[0]] = costs[:, taken[1]] = 0
    rows, columns = np.hstack(pairs)
    return rows, columns, stayed[rows, columns] < moved[rows, columns]


def are_doubled(found: Detections) -> Bools:
    """A doubtful box that shares much with a surer one is often a part of it, or a pair."""
    objectness, inside = found["objectness"], shares_inside(found["box"], found["box"])
    is_rival = are_kin(found, found) & (objectness[:, None] < objectness)
    is_shared = (is_rival & (np.maximum(inside, inside.T) > MIN_SHARED)).any(axis=1)
    return np.asarray(is_shared & (objectness < SURE_IF_DOUBLED))


def _moved(
    tracks: Tracks, found: Detections, is_sure: Bools, interval: Interval, score: Scorer
) -> Doubles:
    if interval.camera is None or interval.moving_s > MAX_BLIND_S:
        return np.full((len(tracks), len(found)), np.inf)
    lost_s = lost_for(tracks, interval)[:, None]
    neighbours = overlaps(tracks["box"], tracks["box"]) * are_kin(tracks, tracks)
    is_alone = np.count_nonzero(neighbours, axis=1) <= 1
    costs = -score(tracks, found, interval) - MISS_COST * (is_alone[:, None] & (lost_s == 0))
    halves = np.exp(tracks["sides"]) / 2
    expected = np.hstack([tracks["middle"] - halves, tracks["middle"] + halves])
    is_expected = (overlaps(expected, found["box"]) > AS_EXPECTED) & (lost_s == 0)
    is_expected &= ~are_settled(tracks)[:, None]  # Those are left to `_stayed`.
    costs = np.where(is_expected, costs.clip(max=EXPECTED_COST), costs)
    return np.where((lost_s > MAX_UNSURE_LOSS_S) & ~is_sure, np.inf, costs)


def _stayed(tracks: Tracks, found: Detections, interval: Interval) -> Doubles:
    """What stands in place is the same thing in any light. After a break, it must look alike."""
    closeness = (overlaps(tracks["box"], found["box"]) - IN_PLACE) / (1 - IN_PLACE)
    may_stay = are_settled(tracks) | (interval.seconds > 1)
    is_standing = are_settled(tracks) & ~are_missed(tracks) & bool(interval.camera)
    contrast = np.maximum(appearance_distances(tracks, found) - PLAINLY_OTHER, 0)
    contrast *= CONTRAST_WEIGHT * visible_shares(found) ** 2
    costs = STAYED_COST * closeness + contrast.clip(
        max=np.where(is_standing, RELIT_COST, np.inf)[:, None]
    )
    return np.where(may_stay[:, None] & (closeness >= 0), costs, np.inf)


def _assigned(costs: Doubles) -> Ints:
    pairs = np.array(scipy.optimize.linear_sum_assignment(costs))
    return np.asarray(pairs[:, costs[pairs[0], pairs[1]] < 0])
