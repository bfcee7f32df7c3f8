"""What a fixed camera has shown already, so that the models are not asked about it again.

A picture is compared with the one that the models saw, and not with the one before it. So a slow
change adds up until it counts.
"""

from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Cells = NDArray[np.integer]

MAX_SOURCES = 256


class Sample(NamedTuple):
    source: Hashable  # Without one, it is always new.
    cells: Cells  # Each is the mean of many pixels, which takes out the sensor's noise.


class Unchanged(Generic[T]):
    """The answers for each source's latest few samples, for one thread at a time."""

    def __init__(self, kept: int, tolerance: int) -> None:
        """Two samples are the same if no cell differs by more than `tolerance` grey levels."""
        self._kept, self._tolerance = kept, tolerance
        self._seen: OrderedDict[Hashable, deque[tuple[Cells, list[T]]]] = OrderedDict()

    def answers(
        self, samples: Sequence[Sample], ask: Callable[[list[int]], Sequence[T]]
    ) -> list[T]:
        """`ask` is given the positions of the samples that are new, and answers for each."""
        slots, new = [], []
        for position, (source, cells) in enumerate(samples):
            if (slot := self._slot_of(source, cells) if source else None) is None:
                slot = []
                new.append(position)
                if source:
                    self._seen[source].append((cells.copy(), slot))
            slots.append(slot)
        try:
            for position, answer in zip(new, ask(new) if new else [], strict=True):
                slots[position].append(answer)
        except BaseException:
            self._seen.clear()  # Some slots will never be filled.
            raise
        return [answer for (answer,) in slots]

    def _slot_of(self, source: Hashable, cells: Cells) -> list[T] | None:
        seen = self._seen.setdefault(source, deque(maxlen=self._kept))
        self._seen.move_to_end(source)
        if len(self._seen) > MAX_SOURCES:
            self._seen.popitem(last=False)
        if not seen:
            return None
        others = np.stack([each for each, _ in seen]).reshape(len(seen), -1)
        gaps = np.abs(others - cells.ravel().astype(np.int16)).max(axis=1)
        return seen[gaps.argmin()][1] if gaps.min() <= self._tolerance else None
