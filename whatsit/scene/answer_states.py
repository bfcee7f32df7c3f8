"""The answer about a zone or a frame as a state, which changes once a new answer has lasted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np

from whatsit.domain.frames import Box
from whatsit.scene.boxes import shares_inside

HOLD = timedelta(seconds=5)
HIDDEN_HOLD = timedelta(minutes=1)  # Someone who stands before a zone for longer is no passer-by.
PASSERS_BY = frozenset({"animal", "person"})
MIN_HIDDEN = 0.05  # Of a zone.


class Look(NamedTuple):
    """What one frame says."""

    at: datetime
    answer: str | None
    is_hidden: bool = False


@dataclass
class AnswerState:
    """It is a stored format."""

    answer: str | None = None
    doubted_at: datetime | None = None  # No frame has agreed with it since then.
    rival: str | None = None
    lasted: timedelta = timedelta()  # For so long, frames have plainly shown the rival.
    plain_at: datetime | None = None  # The latest frame's time, if it is one of those.

    def update(self, look: Look) -> None:
        self.advance(look.at)
        if look.answer == self.answer or look.at - (self.doubted_at or look.at) >= HIDDEN_HOLD:
            self._become(look.answer)
            return
        self.lasted += look.at - (self.plain_at or look.at)
        if not self.doubted_at or look.answer not in (self.rival, None):
            self.rival, self.lasted = look.answer, timedelta()
        self.doubted_at = self.doubted_at or look.at
        self.plain_at = look.at if look.answer == self.rival and not look.is_hidden else None

    def advance(self, until: datetime) -> None:
        """No frame has said anything else until then."""
        if (due := self.due) and due <= until:
            self._become(self.rival)

    @property
    def due(self) -> datetime | None:
        """When the rival takes over, unless a frame contradicts it."""
        return self.plain_at and self.plain_at + HOLD - self.lasted

    def _become(self, answer: str | None) -> None:
        vars(self).update(vars(AnswerState(answer)))


def with_hindsight(first: str | None, looks: Sequence[Look]) -> list[str | None]:
    """Return the state at each look. A change is dated from the first that doubted the old answer.

    The last looks are believed unless they are hidden, since nothing has contradicted them.
    """
    state, states = AnswerState(first), list[str | None]()
    for row, look in enumerate(looks):
        state.advance(look.at)
        states += [] if state.doubted_at else [state.answer] * (row - len(states))
        state.update(look)
        states += [] if state.doubted_at else [state.answer] * (row + 1 - len(states))
    return states + [state.rival if state.due else state.answer] * (len(looks) - len(states))


def is_hidden(zone: Box, things: Iterable[tuple[Box, Iterable[str]]]) -> bool:
    """Take the frame's things, each with its kinds."""
    boxes = np.reshape([box for box, kinds in things if PASSERS_BY.intersection(kinds)], (-1, 4))
    return bool(shares_inside(np.array([zone]), boxes).sum() >= MIN_HIDDEN)
