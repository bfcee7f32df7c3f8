"""A prototype's mean, from what each source has given to it."""

from collections.abc import Sequence

import numpy as np

from whatsit.domain.arrays import Floats
from whatsit.domain.memory import Prototype, Tally


def source_weight(tally: Tally) -> float:
    """One frame weighs 1/2 and any number under 1, so repetition cannot outvote the rest."""
    return tally.frames / (tally.frames + 1)


def mean_of(tallies: Sequence[Tally]) -> tuple[Floats, float]:
    """Return the weighted mean of the sources' means, and their total weight."""
    weight = sum(map(source_weight, tallies))
    return np.sum([_share(tally) for tally in tallies], axis=0) / np.float32(weight or 1), weight


def founded(label: str, vector: Floats, corpus_version: int) -> tuple[Prototype, Tally]:
    """Return the prototype of one frame, which has no id until it is stored."""
    tally = Tally(vector, 1)
    return Prototype(0, label, vector, source_weight(tally), 1, corpus_version), tally


def with_vote(prototype: Prototype, old: Tally, vector: Floats) -> tuple[Prototype, Tally]:
    """Add a frame to its source's tally, and move the prototype's mean to match."""
    new = Tally(old.total + vector, old.frames + 1)
    weight = prototype.weight - source_weight(old) + source_weight(new)
    total = prototype.mean * np.float32(prototype.weight) - _share(old) + _share(new)
    mean = total / np.float32(weight)
    id_, label, version = prototype.id, prototype.label, prototype.corpus_version
    return Prototype(id_, label, mean, weight, prototype.frames + 1, version), new


def _share(tally: Tally) -> Floats:
    """The mean of the frames, times their weight."""
    return tally.total / np.float32(tally.frames + 1)
