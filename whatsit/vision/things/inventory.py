"""Summing up each picture's boxes and things."""

from collections import Counter, defaultdict

from scipy.special import expit

from whatsit.domain.things import Inventory
from whatsit.language.lexicon import lineage
from whatsit.vision.calibration import MIN_SAYABLE_CLASS
from whatsit.vision.things.found import Boxes
from whatsit.vision.things.naming import Things


def inventories_of(
    classes: frozenset[str], boxes: Boxes, things: Things | None
) -> dict[int, Inventory]:
    """Return one for each image that was searched, by its key."""
    seen, kinds = defaultdict[int, set[str]](set), defaultdict[int, Counter[str]](Counter)
    for image, clue in zip(boxes.images, boxes.clues, strict=True):
        if clue.is_detected:
            least = MIN_SAYABLE_CLASS / expit(clue.odds)
            seen[image].update(name for name, share in clue.classes.items() if share > least)
    if things:
        for row, image in enumerate(things.images):
            seen[image].add(label := things.thing(row).label)
            kinds[image][lineage(label)[-1]] += 1
    return {
        image: Inventory(classes, frozenset(seen[image]), max(kinds[image].values(), default=0))
        for image in boxes.backdrops
    }
