"""The label memory's rule: frames that look alike are named together.

A prototype is the mean of the frames that joined it, and its label is whatever that mean would be
called. So one odd frame changes nothing, and an early mistake is outvoted as frames accumulate.
"""

import math
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

import numpy as np

from whatsit.domain.arrays import Doubles, Floats, unit
from whatsit.domain.memory import Prototype, Tally
from whatsit.language.lexicon import load_lexicon
from whatsit.vision.calibration import (
    AGREEMENT_WEIGHT,
    DOUBT_WEIGHT,
    LOYALTY,
    MAX_DOUBT,
    MIN_AFFINITY,
)
from whatsit.vision.naming.candidates import Candidates, score
from whatsit.vision.naming.choice import LabelScores, choose

_TINY = 1e-30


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
    return replace(prototype, mean=mean, weight=weight, frames=prototype.frames + 1), new


def _share(tally: Tally) -> Floats:
    """The mean of the frames, times their weight."""
    return tally.total / np.float32(tally.frames + 1)


def plausible_labels(scores: LabelScores, given_names: Container[str]) -> dict[str, float]:
    """Return the labels that the frame could accept, each with the affinity that it costs.

    The bound on doubt is why a new thing in a familiar scene gets a name of its own.
    """
    if scores.label is None:
        return {}
    if scores.label in given_names:  # A person's word outranks what the memory had settled on.
        return {scores.label: 0.0}
    best = max(scores.probabilities.values())
    doubts = {label: math.log(best / max(p, _TINY)) for label, p in scores.probabilities.items()}
    costs = {label: DOUBT_WEIGHT * doubt for label, doubt in doubts.items() if doubt <= MAX_DOUBT}
    return costs | {scores.label: 0.0}


def affinities(candidates: Candidates, vector: Floats, means: Floats) -> Doubles:
    """Return a frame's mean cosine to each group (P, D), less how much they disagree about names.

    A cosine alone cannot serve every subject: two breeds of dog are nearer than two chairs.
    """
    (table,) = score(candidates, np.vstack([vector, unit(means)])[None])
    overlaps = np.sqrt(table[0] * table[1:]).sum(axis=1)
    return np.asarray(means @ vector + AGREEMENT_WEIGHT * np.log(np.maximum(overlaps, _TINY)))


def nearest(
    candidates: Candidates,
    vector: Floats,
    prototypes: Sequence[Prototype],
    costs: Mapping[str, float],
) -> Prototype | None:
    """Return the prototype that a frame would join. `costs` are its `plausible_labels`."""
    # An affinity is never above its cosine.
    near = [each for each in prototypes if vector @ each.mean - costs[each.label] > MIN_AFFINITY]
    if not near:
        return None
    means = np.stack([each.mean for each in near])
    fits = affinities(candidates, vector, means) - [costs[each.label] for each in near]
    return near[fits.argmax()] if fits.max() > MIN_AFFINITY else None


def elect(candidates: Candidates, prototype: Prototype, corpus_version: int) -> str:
    """Return the prototype's label, as judged by the candidates of a frame that is near it."""
    (scores,), incumbent = choose(candidates, unit(prototype.mean)[None]), prototype.label
    if scores.label is None:
        return incumbent
    if candidates.backs_off[0] and scores.label in load_lexicon().kinds_of(incumbent):
        return scores.label  # "Car" is true of any sedan, so nothing is lost by changing to it.
    # A label that was chosen before an append never faced the new names.
    loyalty = LOYALTY if prototype.corpus_version >= corpus_version else 0.0
    standing = scores.probabilities.get(incumbent, 0.0) * math.exp(loyalty)
    return incumbent if standing > max(scores.probabilities.values()) else scores.label
