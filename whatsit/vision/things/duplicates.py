"""One box for one object."""

from collections.abc import Sequence

import numpy as np

from whatsit.domain.arrays import Bools
from whatsit.domain.limits import MAX_THINGS
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON, is_worn
from whatsit.scene.boxes import areas, overlaps, shares_inside, suppress
from whatsit.scene.parts import can_be_part
from whatsit.vision import calibration as tuned
from whatsit.vision.things.detections import Detections

DETECTION_LEAD = 3  # Nats by which a detection goes before a proposal for the same object.
MIN_LONE_AREA = 0.05  # A thing this large, inside another with its name, is a part of that one.


def distinct(found: Detections, rows: Sequence[int], sure: float = tuned.SURE_LOGIT) -> list[int]:
    """Take the rows of one image's named boxes. Return those to keep, the surest first.

    A box with a typed name is never suppressed.
    """
    typed = [row for row in rows if found.scores[row].typed]
    others = [row for row in rows if not found.scores[row].typed]
    if typed and others:
        others = np.compress(~_replaces(found, typed, others).any(axis=0), others).tolist()
    kept = typed + (_suppress(found, others, sure) if others else [])
    return sorted(kept, key=lambda row: -found.names[row].logit)[:MAX_THINGS]


def _replaces(found: Detections, typed: list[int], others: list[int]) -> Bools:
    """Return whether each typed box shows the same object as each of the others."""
    ours, theirs = ([found.names[row].label for row in rows] for rows in (typed, others))
    our_kinds, their_kinds = (np.array([lineage(x)[-1] for x in each]) for each in (ours, theirs))
    overlap = overlaps(found.boxes[typed], found.boxes[others])
    inside = shares_inside(found.boxes[typed], found.boxes[others])
    is_part = (inside > tuned.PART_OF_SAME) & (overlap < tuned.SAME_ANYWAY)
    is_part |= np.greater.outer([*map(is_worn, ours)], [*map(is_worn, theirs)])
    is_part |= np.array([[can_be_part(own, other) for other in theirs] for own in ours])
    are_two = (our_kinds[:, None] != their_kinds) & (is_part | (their_kinds == PERSON))
    return np.asarray((overlap > tuned.SAME_BOX) & ~are_two)


def _suppress(found: Detections, rows: Sequence[int], sure: float) -> list[int]:
    boxes, names = found.boxes[list(rows)].astype(np.float32), [found.names[row] for row in rows]
    labels, logits = np.array([x.label for x in names]), np.array([x.logit for x in names])
    kinds = np.array([lineage(name.label)[-1] for name in names])
    is_detected, sizes = np.array([found.scores[row].is_detected for row in rows]), areas(boxes)
    overlap, inside = overlaps(boxes, boxes), shares_inside(boxes, boxes)
    inside, are_kin = np.maximum(inside, inside.T), kinds[:, None] == kinds

    # Small things that are sure do stand in front of one another, and so do large people.
    is_unsure = np.minimum.outer(logits, logits) < sure
    is_large = (np.minimum.outer(sizes, sizes) > MIN_LONE_AREA) & (labels != PERSON)
    may_be_part = (labels[:, None] == labels) & (is_unsure | is_large)
    are_one = (
        (overlap > tuned.SAME_ANYWAY)
        | (are_kin & (overlap > tuned.SAME_KIND))
        | (may_be_part & (inside > tuned.PART_OF_SAME))
    )
    proposed = (overlap > tuned.SAME_BOX) | (are_kin & (inside > tuned.PART_OF_KIND))
    are_one |= proposed & ~(is_detected[:, None] & is_detected)
    kept = suppress(logits + DETECTION_LEAD * is_detected + np.log(sizes.clip(1e-6)), are_one)
    return [rows[i] for i in sorted(kept.tolist(), key=lambda i: -logits[i])]
