"""One box for one object."""

from collections.abc import Sequence

import numpy as np

from whatsit.domain.frames import Box
from whatsit.domain.limits import MAX_THINGS
from whatsit.domain.things import DetectionScores
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON
from whatsit.scene.boxes import areas, overlaps, shares_inside, suppress
from whatsit.vision import calibration as tuned

DETECTION_LEAD = 5  # Nats by which a detection goes before a proposal for the same object.
MIN_LONE_AREA = 0.05  # A thing this large, inside another with its name, is a part of that one.


def distinct(things: Sequence[tuple[Box, DetectionScores, str, float]]) -> list[int]:
    """Take an image's boxes, each with its label and its odds. Return the rows to keep."""
    given, clues, names, chances = zip(*things, strict=True)
    boxes, labels, odds = np.array(given, np.float32), np.array(names), np.array(chances)
    kinds = np.array([lineage(name)[-1] for name in names])
    is_detected, sizes = np.array([clue.is_detected for clue in clues]), areas(boxes)
    overlap, inside = overlaps(boxes, boxes), shares_inside(boxes, boxes)
    inside, are_kin = np.maximum(inside, inside.T), kinds[:, None] == kinds

    # Small things that are sure do stand in front of one another, and so do large people.
    is_unsure = np.minimum.outer(odds, odds) < tuned.SURE_ODDS
    is_large = (np.minimum.outer(sizes, sizes) > MIN_LONE_AREA) & (labels != PERSON)
    may_be_part = (labels[:, None] == labels) & (is_unsure | is_large)
    are_one = (
        (overlap > tuned.SAME_ANYWAY)
        | (are_kin & (overlap > tuned.SAME_KIND))
        | (may_be_part & (inside > tuned.PART_OF_SAME))
    )
    proposed = (overlap > tuned.SAME_BOX) | (are_kin & (inside > tuned.PART_OF_KIND))
    are_one |= proposed & ~(is_detected[:, None] & is_detected)
    kept = suppress(odds + DETECTION_LEAD * is_detected + np.log(sizes.clip(1e-6)), are_one)
    return sorted(kept.tolist(), key=lambda row: -odds[row])[:MAX_THINGS]
