"""Tracks going in and out of zones and over lines, debounced.

A thing stands at the middle of its box's bottom edge. It has passed once it has been clear of the
boundary, on the other side, for a moment. Going back takes more room than going over did, so a
thing that stands on the boundary passes once or not at all.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from whatsit.domain.arrays import Doubles, Floats
from whatsit.domain.shapes import Shape, Zone

# In units of the thing's size, which is the side of a square of its box's area.
CLEAR, CLEAR_TO_RETURN, FAR = 0.1, 0.45, 1.2
MAX_SIZE = 0.2  # Of the picture's height. A lorry need not go further than this.
HOLD_S = 0.4
INSET = 1e-3  # A box that the picture's edge cuts stands in a zone that is drawn up to that edge.

Direction = Literal["in", "out"]


class Passage(NamedTuple):
    track_id: int
    shape_id: int
    direction: Direction
    at: float
    entered_at: float | None  # For leaving a zone.


class Position(NamedTuple):
    depth: float  # Into the zone, or to the right of the line.
    along: float  # From 0 to 1 between a line's ends.
    size: float


@dataclass
class Side:
    """Where one track is against one shape. Times are seconds since 1970."""

    is_in: bool
    depth: float
    along: float
    size: float
    seen_at: float
    over_at: float | None = None  # When it went over, while that is not yet believed.
    is_through: bool = True  # It went over between the line's ends.
    clear_at: float | None = None
    passed_at: float | None = None

    @classmethod
    def first(cls, shape: Shape, position: Position, at: float) -> "Side":
        """What is first seen inside a zone enters it then."""
        is_in = position.depth > 0 and not isinstance(shape, Zone)
        return cls(is_in, *position, at)

    def move(self, shape: Shape, to: Position, at: float) -> None:
        if (to.depth > 0) == self.is_in:
            self.over_at = self.clear_at = None
        elif self.over_at is None:
            share = self.depth / (self.depth - to.depth) if self.depth != to.depth else 0
            self.over_at = round(self.seen_at + share * (at - self.seen_at), 3)
            self.is_through = 0 <= self.along + share * (to.along - self.along) <= 1
        (self.depth, self.along, self.size), self.seen_at = to, at
        if self.over_at is not None:
            is_clear = abs(self.depth) >= self._room_needed(shape) * self.size
            self.clear_at = (self.clear_at or at) if is_clear else None

    def is_within(self, reach: float) -> bool:
        return abs(self.depth) <= reach + CLEAR * self.size

    def is_due(self, at: float) -> bool:
        if self.clear_at is None:
            return False
        return at - self.clear_at >= HOLD_S or abs(self.depth) > FAR * self.size

    def is_due_at_end(self, shape: Shape) -> bool:
        """A thing that vanishes just past a line, as through a door, has crossed it."""
        if isinstance(shape, Zone):
            return self.is_in and self.over_at is not None
        return self.over_at is not None and (self.passed_at is None or self.clear_at is not None)

    def turn(self, shape: Shape, track_id: int, shape_id: int) -> list[Passage]:
        """Take it to the other side. Going round a line's end is no passage."""
        at, self.is_in = self.over_at or self.seen_at, not self.is_in
        entered_at = self.passed_at if isinstance(shape, Zone) and not self.is_in else None
        self.over_at = self.clear_at = None
        if not self.is_through:
            return []
        self.passed_at = at
        return [Passage(track_id, shape_id, "in" if self.is_in else "out", at, entered_at)]

    def _room_needed(self, shape: Shape) -> float:
        if self.passed_at is None:
            return 0 if isinstance(shape, Zone) else CLEAR
        return 0 if isinstance(shape, Zone) and not self.is_in else CLEAR_TO_RETURN


def positions(shape: Shape, boxes: Floats, aspect: float) -> list[Position]:
    """Lengths are in units of the picture's height."""
    scale = np.array([aspect, 1])
    feet = np.column_stack([(boxes[:, 0] + boxes[:, 2]) / 2, boxes[:, 3]]).clip(INSET, 1 - INSET)
    sizes = np.sqrt(aspect * (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)).clip(max=MAX_SIZE)
    measure = _against_zone if isinstance(shape, Zone) else _against_line
    table = np.column_stack([*measure(scale * shape.points, scale * feet), sizes])
    return [*map(Position._make, table.round(5).tolist())]


def _against_line(ends: Doubles, feet: Doubles) -> tuple[Doubles, Doubles]:
    (x, y), offsets = ends[1] - ends[0], feet - ends[0]
    return offsets @ (-y, x) / np.hypot(x, y), offsets @ (x, y) / (x * x + y * y)


def _against_zone(corners: Doubles, feet: Doubles) -> tuple[Doubles, Doubles]:
    edges, offsets = np.concatenate([corners[1:], corners[:1]]) - corners, feet[:, None] - corners
    shares = (offsets * edges).sum(axis=2) / (edges**2).sum(axis=1).clip(1e-12)
    distances = np.linalg.norm(offsets - shares.clip(0, 1)[..., None] * edges, axis=2).min(axis=1)
    # A point is inside if a ray from it meets an odd number of edges.
    is_level = (offsets[..., 1] < 0) != (offsets[..., 1] < edges[:, 1])
    turns = edges[:, 0] * offsets[..., 1] - edges[:, 1] * offsets[..., 0]
    is_inside = (is_level & ((turns > 0) == (edges[:, 1] > 0))).sum(axis=1) % 2
    return np.where(is_inside, distances, -distances), np.zeros(len(feet))
