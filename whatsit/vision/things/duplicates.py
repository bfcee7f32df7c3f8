"""One box for one object."""

from collections.abc import Sequence

import numpy as np

from whatsit.domain.limits import MAX_THINGS
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON
from whatsit.scene.boxes import areas, overlaps, shares_inside, suppress
from whatsit.vision import calibration as tuned
from whatsit.vision.things.detections import Detections

DETECTION_LEAD = 5  # Nats by which a detection goes before a proposal for the same object.
MIN_LONE_AREA = 0.05  # A thing this large, inside another with its name, is a part of that one.


def distinct(found: Detections, rows: Sequence[int]) -> list[int]:
    """Take the rows of one image's named boxes. Return those to keep, the surest first."""
    boxes, names = found.boxes[list(rows)].astype(np.float32), [found.names[row] for row in rows]
    labels, logits = np.array([x.label for x in names]), np.array([x.logit for x in names])
    kinds = np.array([lineage(name.label)[-1] for name in names])
    is_detected, sizes = np.array([found.scores[row].is_detected for row in rows]), areas(boxes)
    overlap, inside = overlaps(boxes, boxes), shares_inside(boxes, boxes)
    inside, are_kin = np.maximum(inside, inside.T), kinds[:, None] == kinds

    # Small things that are sure do stand in front of one another, and so do large people.
    is_unsure = np.minimum.outer(logits, logits) < tuned.SURE_LOGIT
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
    return [rows[i] for i in sorted(kept.tolist(), key=lambda i: -logits[i])[:MAX_THINGS]]
