"""A track's one name and its best picture, from all of its things."""

from collections.abc import Mapping
from typing import NamedTuple

from whatsit.domain.frames import Box
from whatsit.scene.tracks import EDGE

CLEAR_SIDE = 0.15  # Of the picture. A smaller thing's vote counts for less.
VERIFIED = 10**12  # More than any number of the models' votes.
VAGUE_SHARE = 0.25  # "Vehicle" is what a far thing is called, and says little against "bus".


class Named(NamedTuple):
    label: str
    kinds: frozenset[str]  # With the label itself.


def vote_of(box: Box, confidence: float, *, is_verified: bool) -> int:
    """It is a whole number, so that it can be taken back exactly."""
    clarity = min(box.side / CLEAR_SIDE, 1)
    return VERIFIED if is_verified else 1 + round(1000 * confidence * clarity)


def merit_of(box: Box, confidence: float) -> float:
    """The best picture is large, sure, and not cut by the edge."""
    is_whole = min(box.left, box.top, 1 - box.right, 1 - box.bottom) > EDGE
    return round(confidence * box.side * (1 if is_whole else 0.3), 6)


def elect(votes: Mapping[int, int], names: Mapping[int, Named]) -> int:
    """Return the narrowest concept that has most votes. One for "taxi" is one for "car" too."""
    broadest = {concept: n for concept, n in votes.items() if len(names[concept].kinds) == 1}

    def rank(concept: int) -> tuple[bool, float, float, str]:
        label, kinds = names[concept]
        ayes = sum(n for other, n in votes.items() if label in names[other].kinds)
        vague = sum(n for other, n in broadest.items() if names[other].label in kinds - {label})
        share = ayes / (sum(votes.values()) - (1 - VAGUE_SHARE) * vague)
        return share > 0.5, len(kinds) if share > 0.5 else 0, share, label

    return max(votes, key=rank)
