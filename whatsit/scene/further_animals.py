"""The animals after a trap picture's first: which are of another species, and which are none."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median_high

from whatsit.domain.frames import EMPTY
from whatsit.domain.traps import ANIMAL, BoxLabel, Picture, Prediction, TrapDetection
from whatsit.language.taxa import trap_kinds
from whatsit.scene.encounter_names import name_among

CLEAR = 0.5  # A clarity.
MAX_SAME_SPECIES = 0.03  # The chance of it, by its own crop. Most company is of one's own kind.


def with_box_labels(animals: Sequence[Picture], named: Sequence[Prediction]) -> list[Prediction]:
    """Take the pictures of animals, and their encounters' names."""
    counts = defaultdict(list)
    for picture, prediction in zip(animals, named, strict=True):
        counts[prediction.encounter].append(picture.scores.animals)
    usual = {encounter: median_high(own) for encounter, own in counts.items()}
    return [
        each._replace(boxes=(*_box_labels(picture, each.label, usual[each.encounter]),))
        for picture, each in zip(animals, named, strict=True)
    ]


def _box_labels(picture: Picture, label: str, usual: int) -> Iterator[BoxLabel]:
    """An unclear box does not make more animals than the encounter usually shows."""
    found = picture.scores.detections
    boxes = [(each.clarity, row) for row, each in enumerate(found) if each.clarity is not None]
    surplus = picture.scores.animals - usual
    for rank, (clarity, row) in enumerate(sorted(boxes)):
        if clarity < CLEAR and rank < surplus:
            yield BoxLabel(row, EMPTY, 1 - clarity)
        elif clarity >= CLEAR and (other := _other_species(found[row], label)):
            yield BoxLabel(row, other.label, round(clarity * other.confidence, 4))


def _other_species(box: TrapDetection, label: str) -> Prediction | None:
    chances = {name: math.exp(score) for name, score in (box.species or {ANIMAL: 0}).items()}
    if sum(p for name, p in chances.items() if _are_related(name, label)) > MAX_SAME_SPECIES:
        return None
    own = name_among(chances, is_clear=True)
    return None if _are_related(own.label, label) else own


def _are_related(one: str, other: str) -> bool:
    return one == other or one in trap_kinds(other) or other in trap_kinds(one)
