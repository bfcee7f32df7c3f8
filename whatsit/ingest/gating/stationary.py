"""Stationary objects. The background model absorbs them, but they keep their boxes."""

from collections import deque
from typing import NamedTuple

import numpy as np

from whatsit.domain.frames import Box
from whatsit.ingest.gating.change import Thumbnail, part_of

MAX_THINGS = 4
MIN_CORRELATION = 0.8  # The changing light of a day leaves it much as it was.
STILL_CORRELATION = 0.95


class _Thing(NamedTuple):
    box: Box
    appearance: Thumbnail
    background: Thumbnail  # The same place, before the thing came.

    def is_in(self, frame: Thumbnail) -> bool:
        there = part_of(frame, self.box)
        as_if_gone = _correlation(there, self.background)
        return _correlation(there, self.appearance) > max(MIN_CORRELATION, as_if_gone)


class StandingThings:
    """Give it one source's frames in order. A thing is kept through darkness and occlusion."""

    def __init__(self) -> None:
        self._things: deque[_Thing] = deque(maxlen=MAX_THINGS)
        self._previous: Thumbnail | None = None
        self._unboxed: Thumbnail | None = None

    def subject(self, frame: Thumbnail, changed: Box | None) -> Box | None:
        """Return the box that `changed`, else that of the latest thing that is still there."""
        previous, self._previous = self._previous, frame
        present = [thing for thing in self._things if thing.is_in(frame)]
        if changed is None:
            self._unboxed = frame
            return present[-1].box if present else None
        if previous is not None and self._unboxed is not None:
            appearance, background = part_of(frame, changed), part_of(self._unboxed, changed)
            is_still = _correlation(appearance, part_of(previous, changed)) > STILL_CORRELATION
            if is_still and not any(changed.overlaps(thing.box) for thing in present):
                self._things.append(_Thing(changed, appearance, background))
        return changed


def _correlation(one: Thumbnail, other: Thumbnail) -> float:
    a, b = (grey - grey.mean() for grey in (one.mean(axis=-1), other.mean(axis=-1)))
    return float(np.vdot(a, b) / (np.linalg.norm(a) * np.linalg.norm(b) + 1e-6))
