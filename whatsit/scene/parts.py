"""Which thing wears or carries which, from the labels and boxes of one picture."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np

from whatsit.domain.arrays import Bools, Floats
from whatsit.domain.frames import OTHER, Box
from whatsit.language.lexicon import load_lexicon
from whatsit.language.people import PERSON, WORN
from whatsit.scene.boxes import areas, overlaps, shares_inside

UNLISTED = ""  # The kind of a name that has none, such as "hi-vis".
HEADWEAR = frozenset({"hat", "helmet"})
FITTINGS = frozenset({"doorknob", "handle", "hinge", "knob", "latch", "lock"})
HELD = frozenset({"cleaning tool", "garden tool", "hand tool", "measuring tool", "power tool"})
LOADS = frozenset({"barrel", "box", "carton", "crate", "pallet", "sack"})
# The kinds of part that each kind of whole can have. Boxes alone cannot tell, since one thing may
# only stand before the other. The table is model-written.
PARTS = {
    PERSON: WORN | HEADWEAR | {"bag", "body part", "harness", "phone", UNLISTED} | HELD,
    "animal": frozenset({"body part", "collar", "harness", "saddle", "tag"}),
    **dict.fromkeys(("machine", "vehicle"), FITTINGS | {"vehicle part"}),
    **dict.fromkeys(("appliance", "cabinet"), FITTINGS | {"door", "drawer"}),
    **dict.fromkeys(("door", "drawer", "gate", "window"), FITTINGS),
    **dict.fromkeys(("cart", "industrial vehicle", "pallet", "trailer", "trolley"), LOADS),
}


def assign_parts(
    labels: Sequence[str], boxes: Sequence[Box], kinds: Sequence[Collection[str]] | None = None
) -> list[int | None]:
    """Return, for each thing, the index of the one that wears or carries it.

    `kinds` has those that the lexicon does not know of, such as "person" for "Alice". A whole is
    larger than its part, so no two things are parts of each other.
    """
    known = [*map(_kinds, labels, map(frozenset, kinds or [()] * len(labels)))]
    possible = [*map(_possible_parts, known)]
    is_possible = np.array([[not own.isdisjoint(parts) for parts in possible] for own in known])
    if not is_possible.any():
        return [None] * len(labels)
    is_headwear, is_fitting = (
        np.array([[not own.isdisjoint(group)] for own in known]) for group in (HEADWEAR, FITTINGS)
    )
    fits = np.where(is_possible, _fits(np.array(boxes, float), is_headwear, is_fitting), -np.inf)
    return [int(row.argmax()) if row.max() > -np.inf else None for row in fits]


def can_be_part(label: str, whole: str) -> bool:
    """By their kinds alone, as a wheel can of a motorcycle."""
    parts = _possible_parts(_kinds(whole, frozenset())) - {UNLISTED}
    return not parts.isdisjoint(_kinds(label, frozenset()))


def _fits(boxes: Floats, is_headwear: Bools, is_fitting: Bools) -> Floats:
    """Return how well each box sits on each other one, (N, N), or -inf. The flags are (N, 1).

    A part is mostly inside its whole. A handle need only touch its door, which it stands out from.
    A hat is over its wearer's box, anywhere from just above it to a third of the way down.
    """
    left, top, right, bottom = boxes.T
    inside, middle, height = shares_inside(boxes, boxes), (left + right) / 2, bottom - top
    drop, aside = top[:, None] - top, np.abs(middle[:, None] - middle) / (right - left)
    is_on_head = (aside < 1 / 2) & (-1.5 * height[:, None] < drop) & (drop < height / 3)
    is_placed = np.where(is_headwear, is_on_head, inside > np.where(is_fitting, 0, 1 / 2))
    fits = np.where(
        is_headwear, -aside - np.abs(drop) / height[:, None], inside + overlaps(boxes, boxes)
    )
    return np.where(is_placed & (areas(boxes)[:, None] < areas(boxes)), fits, -np.inf)


@lru_cache(2**12)
def _kinds(label: str, given: frozenset[str]) -> frozenset[str]:
    """Names are as people typed them, so "Safety_Boots" has the kinds of "safety boot"."""
    lexicon = load_lexicon()
    name = lexicon.standard(label)
    broader = {*lexicon.kinds_of(name), *lexicon.kinds_of(label), *given} - {label, name}
    is_listed = broader or name in lexicon.familiarity or name in {OTHER, "object", *FITTINGS}
    return frozenset({name, name.split()[-1], *broader, *([] if is_listed else [UNLISTED])})


@lru_cache(2**12)
def _possible_parts(kinds: frozenset[str]) -> frozenset[str]:
    return frozenset().union(*(PARTS.get(kind, ()) for kind in kinds))
