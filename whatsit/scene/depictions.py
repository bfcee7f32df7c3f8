"""Which things are only pictures of things, as a man on a television is."""

from collections.abc import Sequence, Set

import numpy as np

from whatsit.domain.arrays import Bools, Floats
from whatsit.domain.things import MOBILE
from whatsit.language.lexicon import lineage
from whatsit.scene.boxes import areas, shares_inside

SCREENS = frozenset({"computer monitor", "laptop", "projector screen", "tablet", "television"})
PICTURES = SCREENS | {"billboard", "painting", "photograph", "picture frame", "poster"}
MIN_INSIDE = 0.9  # What stands before a screen reaches beyond it, at least at its foot.
MAX_AREA = 0.5  # A whole view with dark borders is sometimes taken for a screen.


def are_depicted(labels: Sequence[str], boxes: Floats) -> Bools:
    """Take one picture's things."""

    def are_among(kinds: Set[str]) -> Bools:
        return np.array([not kinds.isdisjoint(lineage(label)) for label in labels], bool)

    pictures = boxes[are_among(PICTURES) & (areas(boxes) < MAX_AREA)]
    return np.asarray(are_among(MOBILE) & (shares_inside(boxes, pictures) > MIN_INSIDE).any(axis=1))
