"""whatsit's own form of CaSED: whole names, with a preference for those that people use.

Priors are in nats, the unit of the encoder's scaled cosines.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import torch
from torch.nn.functional import normalize

from whatsit.domain.arrays import Floats, padded
from whatsit.domain.choices import Specificity
from whatsit.language.entry import Entry
from whatsit.language.lexicon import Familiarity, Lexicon, lineage
from whatsit.language.people import without_guess
from whatsit.vision.calibration import (
    ASPECT_PENALTY,
    CAPTION_WEIGHT,
    CENTROID_CAPTIONS,
    CENTROID_WEIGHT,
    CLAIMING_CAPTIONS,
    FAMILIARITY_PRIORS,
    GIVEN_PRIOR,
    MAX_SHORTFALL,
    NEW_PRIOR,
    RETRIEVED_CAPTIONS,
    SHORTFALL_PENALTY,
    SURFACE_PRIORS,
)
from whatsit.vision.naming.candidates import NOWHERE, Candidates
from whatsit.vision.naming.directions import SURFACES, towards
from whatsit.vision.naming.senses import senses_of
from whatsit.vision.retrieval.corpus import Corpus, Neighbours

# A thing is a better label than what it is made of, or what it is doing.
ASPECTS = frozenset({"material", "pattern", "activity"})


def names_in(entries: Sequence[Entry]) -> list[str]:
    """There are none if the nearest caption is that of a useless picture."""
    if not entries or entries[0].role == "nothing":
        return []
    return [*{name: None for entry in entries for name in entry.names}]


class FamiliarNames:
    def __init__(self, lexicon: Lexicon, specificity: Specificity = "specific") -> None:
        self.lexicon, self.specificity = lexicon, specificity
        self._priors_of = lru_cache(2**16)(self._priors)

    def candidates(self, vectors: Floats, corpus: Corpus, scale: float) -> Candidates:
        found = corpus.nearest(vectors, RETRIEVED_CAPTIONS)
        names = [*map(names_in, found.entries)]
        meant = (senses_of(own, vector, corpus) for own, vector in zip(names, vectors, strict=True))
        labels = [[self.label_for(name, corpus) for name in own] for own in meant]
        plain = self.of_names(vectors, names, labels, found, corpus, scale)
        if (direction := towards(corpus, SURFACES)) is None:
            return plain
        lifts = np.interp(
            scale * vectors @ direction, [*SURFACE_PRIORS], [*SURFACE_PRIORS.values()]
        )
        rows = zip(names, lifts.tolist(), strict=True)
        lifted = [[x * (lineage(n)[-1] in SURFACES) for n in own] if x else [] for own, x in rows]
        extra = padded(lifted, 0, np.float64)
        biases = plain.biases.copy()
        biases[:, : extra.shape[1]] += extra
        return replace(plain, biases=biases)

    def of_names(
        self,
        images: Floats,
        names: Sequence[Sequence[str]],
        labels: Sequence[Sequence[str]],
        found: Neighbours,
        corpus: Corpus,
        scale: float,
    ) -> Candidates:
        """Each image has `names` of the corpus, which count for `labels`."""
        priors, subjects, given = [], [], corpus.given_names
        for own, entries in zip(names, found.entries, strict=True):
            in_use = {name for entry in entries for name in entry.names_in_use}
            priors.append(
                [GIVEN_PRIOR if n in given else self._priors_of(n)[n in in_use] for n in own]
            )
            column = {name: column for column, name in enumerate(own)}.get
            subjects.append([column(e.names[0], NOWHERE) if e.names else NOWHERE for e in entries])
        known = self.lexicon.familiarity
        is_users = padded(
            [[n in given or n not in known for n in own] for own in names], False, bool
        )
        biases = padded(priors, -np.inf, np.float64)

        vectors = corpus.label_table(names)  # (B, N, D)
        centroids = normalize(found.vectors[:, :CENTROID_CAPTIONS].mean(dim=1), dim=-1)
        both = torch.stack([centroids, centroids.new_tensor(images)], dim=1)
        agreement, fits = (both @ vectors.mT).cpu().numpy().swapaxes(0, 1)
        if given:
            is_new = padded(
                [[n in given and n not in known for n in own] for own in names], False, bool
            )
            rival = fits.max(
                axis=1, keepdims=True, where=np.isfinite(biases) & ~is_users, initial=-1
            )
            biases -= is_new * SHORTFALL_PENALTY * (scale * (rival - fits) - MAX_SHORTFALL).clip(0)
        # A user's name may mean nothing to the encoder, and the other captions cannot vouch for it.
        # So it stands wholly on its own caption.
        highest = agreement.max(axis=1, keepdims=True, where=np.isfinite(biases), initial=-1)
        return Candidates.of(
            labels,
            vectors,
            scale,
            biases=CENTROID_WEIGHT * scale * np.where(is_users, highest, agreement) + biases,
            captions=found.vectors,
            texts=[[e.caption for e in own[:CLAIMING_CAPTIONS]] for own in found.entries],
            subjects=subjects,
            caption_weights=np.where(is_users, 1, CAPTION_WEIGHT),
            backs_off=True,
        )

    def _priors(self, name: str) -> tuple[float, float]:
        """Return a name's prior, and what it is if a retrieved caption uses the name."""
        if name not in self.lexicon.familiarity:
            return NEW_PRIOR, NEW_PRIOR
        familiarity = self.lexicon.familiarity[name]
        penalty = ASPECT_PENALTY * (not ASPECTS.isdisjoint([name, *self.lexicon.kinds_of(name)]))
        in_use = max(familiarity, Familiarity.KNOWN)
        return FAMILIARITY_PRIORS[familiarity] - penalty, FAMILIARITY_PRIORS[in_use] - penalty

    def label_for(self, name: str, corpus: Corpus) -> str:
        if name in corpus.given_names:
            return name
        name = without_guess(name)
        if self.specificity == "specific":
            return name
        lineage = [name, *self.lexicon.kinds_of(name)]
        if self.specificity == "broad":
            return lineage[-1]
        familiarity = self.lexicon.familiarity
        return next((n for n in lineage if familiarity.get(n) == Familiarity.EVERYDAY), name)
