"""Which object each of a frame's things is, whether two objects are one, and what has moved."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from whatsit.domain.arrays import Doubles
from whatsit.scene.association import USUAL_DISTANCE
from whatsit.scene.objects import MapObject, View
from whatsit.scene.positions import tolerance

# Shares of two extents, once each is widened by the tolerance: of both, and of the smaller.
MIN_OVERLAP, MIN_INSIDE = 0.2, 0.6
MIN_COSINE, LIKE_COSINE = 0.6, 0.85  # Less is another thing in its place; more is its like.
MAX_GROWTH = 1.5  # Of a moved object's size.
MAX_TOGETHER = 0.25  # Of an object's views. If another is in more of those frames, they are two.
USUAL_TOLERANCE = tolerance(1)


def match(views: Sequence[View], objects: Sequence[MapObject]) -> list[MapObject | None]:
    """An object has one thing in a frame, so two mugs side by side stay two.

    The pose's error shifts all the things alike, so it is taken off and they are matched again.
    """
    return _assign(views, objects, pose_error(views, _assign(views, objects, np.zeros(3))))


def pose_error(views: Sequence[View], objects: Sequence[MapObject | None]) -> Doubles:
    """Return how far the things lie from the objects that they were matched with."""
    shifts = [
        view.position.centre - each.position.centre
        for view, each in zip(views, objects, strict=True)
        if each and each.is_listed and each.is_whole and view.is_whole
    ]
    return np.median([*shifts, np.zeros(3)], axis=0) if len(shifts) > 1 else np.zeros(3)


def twins_of(one: MapObject, objects: Sequence[MapObject]) -> list[MapObject]:
    """Return those that are the same object, unless they have been seen together."""
    fits = _fits(one, one.position.extent, USUAL_TOLERANCE, objects)
    return [each for each, fit in zip(objects, fits, strict=True) if fit and each is not one]


def are_seen_together(one: Sequence[View], other: Sequence[View]) -> bool:
    shared = {each.frame_id for each in one} & {each.frame_id for each in other}
    return len(shared) > MAX_TOGETHER * min(len(one), len(other))


def has_replaced(new: MapObject, old: MapObject) -> bool:
    """Whether it has come to stand in the other's place since that was last seen."""
    if not (new.is_listed and new.arrived_at > old.last_seen):
        return False
    (overlap,), _ = _overlaps(new.position.extent, USUAL_TOLERANCE / 4, [old])
    return bool(overlap >= MIN_OVERLAP)


def could_have_moved(gone: MapObject, found: MapObject) -> bool:
    """Whether `found` has turned up since, and looks like the one that has `gone`."""
    if found.arrived_at <= gone.last_seen or (gone.looks.cosine(found.looks) or 0) < LIKE_COSINE:
        return False
    colours = np.abs(gone.looks.appearance.astype(int) - found.looks.appearance).mean()
    smaller, larger = sorted((gone.position.size, found.position.size))
    return bool(colours <= USUAL_DISTANCE and larger <= MAX_GROWTH * smaller)


def _assign(
    views: Sequence[View], objects: Sequence[MapObject], error: Doubles
) -> list[MapObject | None]:
    if not (views and objects):
        return [None] * len(views)
    fits = np.array([_fits(x, x.position.extent - error, x.tolerance, objects) for x in views])
    # Between places that fit alike, a listed object and then the same name decide.
    is_named_alike = np.equal.outer([x.concept_id for x in views], [x.concept_id for x in objects])
    fits += (fits > 0) * (is_named_alike / 4 + [each.is_listed / 2 for each in objects])
    pairs = zip(*linear_sum_assignment(fits, maximize=True), strict=True)
    found = {row: objects[column] for row, column in pairs if fits[row, column]}
    return [*map(found.get, range(len(views)))]


def _fits(
    one: View | MapObject, extent: Doubles, pad: float, objects: Sequence[MapObject]
) -> Doubles:
    """Return 0 where they cannot be one. Under one name, either may be a part of the other."""
    overlaps, insides = _overlaps(extent, pad, objects)
    fits = np.zeros(len(objects))
    for row in np.flatnonzero(overlaps).tolist():
        if (other := objects[row]).names & one.names:
            is_cut = not (one.is_whole and other.is_whole)
            is_part = insides[row] >= (MIN_OVERLAP if is_cut else MIN_INSIDE)
            fits[row] = overlaps[row] * (is_part or overlaps[row] >= MIN_OVERLAP)
        elif overlaps[row] >= MIN_OVERLAP:
            cosine = one.looks.cosine(other.looks)
            least = LIKE_COSINE if other.missing_since else MIN_COSINE  # A stray box finds none.
            fits[row] = overlaps[row] * (cosine is None or cosine >= least)
    return fits


def _overlaps(extent: Doubles, pad: float, objects: Sequence[MapObject]) -> tuple[Doubles, Doubles]:
    """Return what it shares with each, as a share of their union and of the smaller."""
    widening = np.array([[-pad], [pad]])
    (low, high), others = (
        extent + widening,
        np.array([x.position.extent for x in objects]) + widening,
    )
    shared = (np.minimum(high, others[:, 1]) - np.maximum(low, others[:, 0])).clip(0).prod(axis=1)
    own, theirs = (high - low).prod(), np.ptp(others, axis=1).prod(axis=1)
    return shared / (own + theirs - shared), shared / np.minimum(own, theirs)
