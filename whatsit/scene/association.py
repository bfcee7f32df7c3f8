"""How likely each of a frame's boxes is to go on with each track, against being something new.

It is a multinomial logistic regression, whose weights `whatsit.training.tracks` fits.
Shapes: T tracks and N boxes.
"""

from collections.abc import Callable

import numpy as np
import scipy  # Its parts load on first use, which spares every command that follows nothing.

from whatsit.domain.arrays import Bools, Doubles, Floats
from whatsit.domain.logistic import Features, read_weights, weigh
from whatsit.domain.shipped import TRACK_SCORES
from whatsit.domain.things import APPEARANCE_SIZE
from whatsit.scene.boxes import shares_inside
from whatsit.scene.tracks import (
    Detections,
    Interval,
    Tracks,
    cut_axes,
    have_appearance,
    log_sides,
    lost_for,
    middles,
    touch_edge,
)

ASSOCIATION = "association"
# Variances of a box's middle, in units of its size. The second is for one that the edge cuts.
BOX_NOISE, EDGE_NOISE = 0.012, 0.02
TAILS = 5.0  # The degrees of freedom of a box's distance from where it was expected.
USUAL_DISTANCE = 8.0  # Between two appearances of one thing. It stands in for one that is unknown.
SAME_LOOK = 3.0  # A smaller distance is as likely between two things of one make.
PLAINLY_OTHER = 26.0  # No shadow or passer-by explains a greater distance.

Scorer = Callable[[Tracks, Detections, Interval], Doubles]  # It gives logits (T, N).


def association_logits(tracks: Tracks, found: Detections, interval: Interval) -> Doubles:
    return weigh(read_weights(TRACK_SCORES)[ASSOCIATION], pair_features(tracks, found, interval))


def pair_features(tracks: Tracks, found: Detections, interval: Interval) -> Features:
    """Each broadcasts to (T, N). The tracks have been moved to where they are expected."""
    cdist = scipy.spatial.distance.cdist
    sides, scale = log_sides(found["box"]), (interval.aspect, 1)
    areas = interval.aspect * np.exp(np.maximum.outer(tracks["sides"].sum(1), sides.sum(1)))
    squares = cdist(scale * tracks["middle"], scale * middles(found["box"]), "sqeuclidean") / areas
    is_cut = cut_axes(tracks["box"])[:, None] | cut_axes(found["box"])  # (T, N, 2)
    is_whole = ~is_cut.any(axis=-1)
    variance = np.abs(tracks["variance"][:, :1]) + np.where(is_whole, BOX_NOISE, EDGE_NOISE)
    growth = np.abs(tracks["sides"][:, None] - sides) * ~is_cut
    distances = appearance_distances(tracks, found).clip(SAME_LOOK, PLAINLY_OTHER)
    unlikeness = np.log1p(distances) - np.log1p(USUAL_DISTANCE)
    visible = visible_shares(found)
    return {
        "bias": 1,
        "distance": np.log1p(squares / variance / TAILS),
        "variance": np.log(variance),
        "change of width": growth[..., 0],
        "change of height": growth[..., 1],
        "appearance": unlikeness * is_whole,
        "appearance if visible": unlikeness * is_whole * visible,
        "appearance if cut": unlikeness * ~is_whole,
        "crowd": np.log((are_kin(found, found) @ found["objectness"]).clip(1)),
        "is at the edge": touch_edge(found["box"]),
        "is lost": (lost_for(tracks, interval) > 0)[:, None],
        "is unconfirmed": ~tracks["is_confirmed"][:, None],
    }


def appearance_distances(tracks: Tracks, found: Detections) -> Doubles:
    distances = scipy.spatial.distance.cdist(tracks["appearance"], found["appearance"], "cityblock")
    is_known = have_appearance(tracks)[:, None] & have_appearance(found)
    return np.where(is_known, distances / APPEARANCE_SIZE, USUAL_DISTANCE)


def are_kin(some: Tracks | Detections, others: Detections) -> Bools:
    """The name's kind or the detector's may agree: from above, the detector calls a car a phone."""
    (a, b), (c, d) = some["kinds"].T[..., None], others["kinds"].T
    return np.asarray((a == c) | (a == d) | (b == c) | (b == d))


def visible_shares(found: Detections) -> Floats:
    """Return how much of each box no thing hides. What stands lower in the picture is nearer."""
    boxes = found["box"]
    is_before = (boxes[:, 3] > boxes[:, 3:]) * found["objectness"]
    return np.asarray(1 - (shares_inside(boxes, boxes) * is_before).max(axis=1, initial=0))
