"""Summing up each picture's boxes and things."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from scipy.special import expit

from whatsit.domain.things import Inventory, Thing
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON
from whatsit.vision.calibration import MIN_PEOPLED, MIN_SAYABLE_CLASS
from whatsit.vision.things.found import Boxes
from whatsit.vision.things.naming import Things


def inventories_of(
    classes: frozenset[str], boxes: Boxes, things: Things | None
) -> dict[int, Inventory]:
    """Return one for each image that was searched, by its key."""
    seen = defaultdict[int, set[str]](set)
    for image, clue in zip(boxes.images, boxes.clues, strict=True):
        if clue.is_detected:
            least = MIN_SAYABLE_CLASS / expit(clue.odds)
            seen[image].update(name for name, share in clue.classes.items() if share > least)
    inventories = {}
    for image in boxes.backdrops:
        own = things.in_image(image) if things else []
        labels = [thing.label for thing in own]
        most = max(Counter(lineage(label)[-1] for label in labels).values(), default=0)
        inventories[image] = Inventory(
            classes, frozenset({*seen[image], *labels}), most, is_peopled(own)
        )
    return inventories


def is_peopled(things: Iterable[Thing]) -> bool:
    boxes = [thing.box for thing in things if thing.label == PERSON]
    return sum((right - left) * (bottom - top) for left, top, right, bottom in boxes) >= MIN_PEOPLED
