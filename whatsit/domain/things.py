"""A thing: one object in one frame, with a box."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import Box

MIN_CLEAR_SIDE = 32  # pixels. In a smaller box, the encoder sees little more than a blur.

Appearance = NDArray[np.int8]  # A box's colours, as `vision.things.appearance` describes them.
MOBILE = frozenset({"animal", "person", "vehicle"})  # The kinds that move by themselves.
APPEARANCE_SIZE = 36
NO_APPEARANCE = np.zeros(APPEARANCE_SIZE, np.int8)


@dataclass(frozen=True)
class Thing:
    label: str
    confidence: float
    box: Box


class DetectionScores(NamedTuple):
    """What is known of a box besides its embedding. It is stored, to name the thing again."""

    logit: float  # That there is a thing in it, if its embedding fits its name.
    classes: dict[str, float]  # Its likeliest ones, under the lexicon's names.
    is_detected: bool  # By the detector, whose classes count for more than the proposer's.
    side: float  # In pixels: that of a square of its area.
    is_covered: bool = False  # Other detections hide part of it, and so colour its embedding.
    typed: str | None = None  # The name that it was looked for under. `logit` is then final.

    @classmethod
    def read(cls, stored: Sequence[Any]) -> "DetectionScores":
        """A row from before `typed` has a logit of another scale, on which 0 was just kept."""
        scores = cls(*stored)
        is_current = len(stored) > cls._fields.index("typed")
        return scores if is_current else scores._replace(logit=0.7 * scores.logit - 0.8)

    @property
    def is_clear(self) -> bool:
        return self.side >= MIN_CLEAR_SIDE


class Inventory(NamedTuple):
    """What was found in one picture, for its caption to keep to."""

    classes: frozenset[str]  # All that the detector could have found.
    seen: frozenset[str]  # Its things' labels, and the classes that the detector took seriously.
    counts: Counter[str]  # Of its things, by their broadest kinds.
    is_peopled: bool = False  # People fill much of it.
    vectors: Sequence[tuple[str, Floats]] = ()  # Each thing's, with its label.
