"""What the label memory holds. `vision.naming` has the rules that work on these."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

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
