"""What the label memory holds. `vision.naming` has the rules that work on these."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.frames import Box

# Past either limit, the prototypes that were seen least recently are evicted.
# Those of frames and those of things are counted apart.
MAX_PROTOTYPES = 50_000
MAX_PER_LABEL = 32


@dataclass(frozen=True)
class Tally:
    """The frames that one source gave to one prototype."""

    total: NDArray[np.float32]  # The sum of their vectors.
    frames: int


@dataclass(frozen=True)
class Prototype:
    id: int
    label: str
    mean: NDArray[np.float32]  # Of its sources' means, by their weights.
    weight: float
    frames: int
    corpus_version: int  # When its label was last chosen.


@dataclass(frozen=True)
class Example:
    image: str  # Its digest in the store, so that another encoder can learn from it too.
    box: Box | None
    vector: NDArray[np.float32]
    min_match: float
    # The image without the thing. An example that has one is compared with a frame's regions.
    scene: NDArray[np.float32] | None = None
    of_things: bool = False  # It is compared with things, and not with frames.


@dataclass(frozen=True)
class Lesson:
    id: int
    label: str
    example: Example
