"""whatsit's own form of CaSED: whole names, with a preference for those that people use.

Priors are in nats, the unit of the encoder's scaled cosines.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from torch.nn.functional import normalize

from whatsit.domain.arrays import Floats, padded
from whatsit.domain.choices import Specificity
from whatsit.language.entry import Entry
from whatsit.language.lexicon import Familiarity, Lexicon
from whatsit.language.people import without_guess
from whatsit.vision.calibration import (
    ASPECT_PENALTY,
    CAPTION_WEIGHT,
    CENTROID_CAPTIONS,
    CENTROID_WEIGHT,
    CLAIMING_CAPTIONS,
    FAMILIARITY_PRIORS,
    GIVEN_PRIOR,
    NEW_PRIOR,
    RETRIEVED_CAPTIONS,
)
from whatsit.vision.naming.candidates import NOWHERE, Candidates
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
        labels = [[self.label_for(name, corpus) for name in own] for own in names]
        return self.of_names(names, labels, found, corpus, scale)

    def of_names(
        self,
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
        agreement = (centroids[:, None] @ vectors.mT)[:, 0].cpu().numpy()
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
