"""A cache of the models' results for what a fixed camera has shown already.

A picture is compared with the one that the models saw, and not with the one before it. So a slow
change adds up until it counts.
"""

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from whatsit.domain.arrays import Floats

MAX_SOURCES = 256
# The cells by which a picture is known again, and the grey levels that one may be off by.
PICTURE_CELLS, PICTURE_TOLERANCE = (80, 60), 4
PLACE_LEVELS = 1000  # A box's edges are compared as grey levels, with this many across the picture.


@dataclass(eq=False)
class Slot:
    levels: NDArray[np.int16]
    result: Any = None


class Unchanged:
    """It keeps each source's latest few slots, and is for one thread at a time."""

    def __init__(self, kept: int, tolerance: int, sources: int = MAX_SOURCES) -> None:
        """Two images are the same if no cell differs by more than `tolerance` grey levels."""
        self._tolerance = tolerance
        self._slots_of = lru_cache(sources)(lambda source: deque[Slot](maxlen=kept))

    def lookup(
        self, sources: Sequence[Hashable], cells: Tensor, boxes: Floats
    ) -> tuple[list[Slot], list[int]]:
        """Return each image's slot, and the positions of those whose result the caller must set.

        Each of `cells` is the mean of many pixels, which takes out the sensor's noise. An image
        with no source is always new.
        """
        table = np.hstack([cells.flatten(1).cpu().numpy(), (PLACE_LEVELS * boxes).astype(np.int16)])
        slots = [*map(self._slot_for, sources, table)]
        return slots, [slots.index(slot) for slot in dict.fromkeys(slots) if slot.result is None]

    def _slot_for(self, source: Hashable, levels: NDArray[np.int16]) -> Slot:
        seen = self._slots_of(source) if source else deque[Slot]()
        gaps = [np.abs(slot.levels - levels).max() for slot in seen]
        if gaps and min(gaps) <= self._tolerance:
            return seen[np.argmin(gaps)]
        seen.append(Slot(levels.copy()))
        return seen[-1]
