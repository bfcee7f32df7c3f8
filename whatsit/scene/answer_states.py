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
    rival: Look | None = None  # The first of the latest frames that agree on another answer.

    def update(self, look: Look) -> None:
        self.advance(look.at)
        if look.answer == self.answer:
            self.rival = None
        elif not self.rival or self.rival[1:] != look[1:]:
            self.rival = look
        elif look.at - self.rival.at >= HIDDEN_HOLD:
            self.answer, self.rival = look.answer, None

    def advance(self, until: datetime) -> None:
        """No frame has said anything else until then."""
        if self.rival and (due := self.due) and due <= until:
            self.answer, self.rival = self.rival.answer, None

    @property
    def due(self) -> datetime | None:
        """When the rival takes over, unless a frame contradicts it."""
        return self.rival.at + HOLD if self.rival and not self.rival.is_hidden else None


def with_hindsight(first: str | None, looks: Sequence[Look]) -> list[str | None]:
    """Return the state at each look. A change is dated from its first frame.

    The last looks are believed unless they are hidden, since nothing has contradicted them.
    """
    state, states, since = AnswerState(first), list[str | None](), 0
    for row, look in enumerate(looks):
        before, rival = state.answer, state.rival
        state.update(look)
        if state.answer != before:
            states[since:] = [state.answer] * (row - since)
        states.append(state.answer)
        since = row if state.rival is not rival else since
    if state.rival and state.due:
        states[since:] = [state.rival.answer] * (len(looks) - since)
    return states


def is_hidden(zone: Box, things: Iterable[tuple[Box, Iterable[str]]]) -> bool:
    """Take the frame's things, each with its kinds."""
    boxes = np.reshape([box for box, kinds in things if PASSERS_BY.intersection(kinds)], (-1, 4))
    return bool(shares_inside(np.array([zone]), boxes).sum() >= MIN_HIDDEN)
