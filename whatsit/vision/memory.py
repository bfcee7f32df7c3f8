"""The label memory's rule: frames that look alike are named together.

A prototype is the mean of the frames that joined it, and its label is whatever that mean would be
called. So one odd frame changes nothing, and an early mistake is outvoted as frames accumulate.
"""

import math
from collections.abc import Sequence

import numpy as np

from whatsit.vision.arrays import Floats, unit
from whatsit.vision.naming import Verdict

LEAST_COSINE = 0.7
# A frame joins only under a label that it finds this many nats from its own best, or closer.
# That is why a new thing in a familiar scene gets a name of its own.
MARGIN = 3.0


def plausible_labels(verdict: Verdict) -> list[str]:
    if verdict.label is None:
        return []
    floor = verdict.support[verdict.label] * math.exp(-MARGIN)
    return [label for label, support in verdict.support.items() if support >= floor]


def nearest_prototype(vector: Floats, prototypes: Sequence[Floats]) -> int | None:
    """Return the position of the prototype to join, of those that have a plausible label."""
    if not prototypes:
        return None
    cosines = unit(np.stack(prototypes)) @ vector
    return int(cosines.argmax()) if cosines.max() >= LEAST_COSINE else None


def source_share(total: Floats, frames: int) -> Floats:
    """Return what one source adds to a prototype, given the sum of its frames' vectors.

    One frame weighs 1/2 and any number weigh under 1, so repetition cannot outvote other sources.
    """
    return total / np.float32(frames + 1)
