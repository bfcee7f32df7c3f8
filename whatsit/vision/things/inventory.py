"""Summing up each picture's boxes and things."""

from collections.abc import Iterable

import numpy as np
from scipy.special import expit

from whatsit.domain.things import Inventory, Thing
from whatsit.language.lexicon import broadest_kinds
from whatsit.language.people import PERSON
from whatsit.scene.boxes import areas
from whatsit.vision.calibration import MIN_KEPT_CONFIDENCE, MIN_PEOPLED
from whatsit.vision.things.detections import Detections


def inventory_of(
    image: int, classes: frozenset[str], boxes: Detections, things: Detections
) -> Inventory:
    """`things` are those that were kept of `boxes`, and `classes` are the detector's."""
    own = things.in_image(image)
    seen = {thing.label for thing in own}
    for row in boxes.rows_by_image.get(image, ()):
        if (scores := boxes.scores[row]).is_detected:
            least = MIN_KEPT_CONFIDENCE / expit(scores.logit)
            seen.update(name for name, share in scores.classes.items() if share > least)
    counts = broadest_kinds(thing.label for thing in own)
    vectors = [
        (things.thing(i).label, things.vectors[i]) for i in things.rows_by_image.get(image, ())
    ]
    return Inventory(classes, frozenset(seen), counts, is_peopled(own), vectors)


def is_peopled(things: Iterable[Thing]) -> bool:
    boxes = np.reshape([thing.box for thing in things if thing.label == PERSON], (-1, 4))
    return bool(areas(boxes).sum() >= MIN_PEOPLED)
