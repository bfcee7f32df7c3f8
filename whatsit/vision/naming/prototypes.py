"""The label memory's rule: frames that look alike are named together.

A prototype is the mean of the frames that joined it, and its label is whatever that mean would be
called. So one odd frame changes nothing, and an early mistake is outvoted as frames accumulate.
"""

import math
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence

import numpy as np

from whatsit.domain.arrays import Bools, Doubles, Floats, unit
from whatsit.domain.memory import Prototype
from whatsit.language.lexicon import lineage
from whatsit.vision.calibration import (
    AGREEMENT_WEIGHT,
    DOUBT_WEIGHT,
    LOYALTY,
    MAX_DOUBT,
    MIN_AFFINITY,
)
from whatsit.vision.naming.candidates import Candidates, score
from whatsit.vision.naming.choice import LabelScores

MAX_COMPARED = 32  # Groups for each frame, the nearest by their cosines.
_TINY = 1e-30


def plausible_labels(scores: LabelScores, given_names: Container[str]) -> dict[str, float]:
    """Return the labels that the frame could accept, each with the affinity that it costs.

    The bound on doubt is why a new thing in a familiar scene gets a name of its own.
    """
    if scores.label is None:
        return {}
    if scores.label in given_names:  # A given name overrides any prototype's label.
        return {scores.label: 0.0}
    best = max(scores.probabilities.values())
    least = best * math.exp(-MAX_DOUBT)
    likely = ((label, p) for label, p in scores.probabilities.items() if p >= least)
    return {label: DOUBT_WEIGHT * math.log(best / p) for label, p in likely} | {scores.label: 0.0}


def affinities(candidates: Candidates, vectors: Floats, means: Floats, wanted: Bools) -> Doubles:
    """Return each frame's mean cosine to each group, less how much they disagree about names.

    A cosine alone cannot serve every subject: two breeds of dog are nearer than two chairs.
    `means` are (P, D), and the result (B, P) is minus infinity wherever it is not `wanted`.
    """
    cosines = np.where(wanted, vectors @ means.T, -np.inf)
    fits = np.full(wanted.shape, -np.inf)
    if width := min(wanted.sum(axis=1).max(), MAX_COMPARED):
        columns = np.argsort(-cosines, kind="stable")[:, :width]
        table = score(candidates, np.concatenate([vectors[:, None], unit(means)[columns]], axis=1))
        overlaps = np.sqrt(table[:, :1] * table[:, 1:]).sum(axis=-1)
        np.put_along_axis(fits, columns, AGREEMENT_WEIGHT * np.log(overlaps.clip(_TINY)), axis=1)
    return np.asarray(cosines + fits)


def nearest(
    candidates: Candidates,
    vectors: Floats,
    prototypes: Sequence[Prototype],
    costs: Sequence[Mapping[str, float]],
) -> list[Prototype | None]:
    """Return the prototype that each frame would join. `costs` are their `plausible_labels`."""
    if not prototypes:
        return [None] * len(vectors)
    columns = defaultdict(list)
    for column, each in enumerate(prototypes):
        columns[each.label].append(column)
    charged = np.full((len(vectors), len(prototypes)), np.inf)
    for row, own in zip(charged, costs, strict=True):
        for label in own.keys() & columns.keys():
            row[columns[label]] = own[label]
    means = np.stack([each.mean for each in prototypes])
    is_near = vectors @ means.T - charged > MIN_AFFINITY  # An affinity is never above its cosine.
    fits = affinities(candidates, vectors, means, is_near) - charged
    best = zip(fits.argmax(axis=1).tolist(), fits.max(axis=1).tolist(), strict=True)
    return [prototypes[column] if fit > MIN_AFFINITY else None for column, fit in best]


def may_join(vector: Floats, prototype: Prototype, costs: Mapping[str, float]) -> bool:
    """False only if the frame surely would not."""
    cost = costs.get(prototype.label)
    return cost is not None and bool(vector @ prototype.mean - cost > MIN_AFFINITY)


def elect(
    scores: LabelScores, prototype: Prototype, corpus_version: int, *, backs_off: bool
) -> str:
    """Return the prototype's label. `scores` are its mean's, by a near frame's candidates."""
    incumbent = prototype.label
    if scores.label is None or scores.label == incumbent:
        return incumbent
    if backs_off and scores.label in lineage(incumbent):
        return scores.label  # "Car" is true of any sedan, so nothing is lost by changing to it.
    # A label that was chosen before an append never faced the new names.
    loyalty = LOYALTY if prototype.corpus_version >= corpus_version else 0.0
    standing = scores.probabilities.get(incumbent, 0.0) * math.exp(loyalty)
    return incumbent if standing > max(scores.probabilities.values()) else scores.label
