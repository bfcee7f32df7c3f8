"""whatsit's own form of CaSED: whole names, with a preference for those that people use.

Priors are in nats, the unit of the encoder's scaled cosines.
"""

from dataclasses import dataclass

import numpy as np

from whatsit.domain.arrays import Floats, unit
from whatsit.domain.choices import Specificity
from whatsit.language.entry import prompt
from whatsit.language.lexicon import Familiarity, Lexicon
from whatsit.vision.calibration import (
    ASPECT_PENALTY,
    CAPTION_WEIGHT,
    CENTROID_CAPTIONS,
    CENTROID_WEIGHT,
    FAMILIARITY_PRIORS,
    GIVEN_PRIOR,
    NEW_PRIOR,
    RETRIEVED_CAPTIONS,
)
from whatsit.vision.naming.candidates import NOWHERE, Candidates
from whatsit.vision.retrieval.corpus import Corpus, Retrieved

# A thing is a better label than what it is made of, or what it is doing.
ASPECTS = frozenset({"material", "pattern", "activity"})


def names_in(retrieved: Retrieved) -> list[str]:
    """There are none if the nearest caption is that of a useless picture."""
    names = list(dict.fromkeys(name for entry in retrieved.entries for name in entry.names))
    return [] if not names or retrieved.entries[0].role == "nothing" else names


@dataclass(frozen=True)
class FamiliarNames:
    lexicon: Lexicon
    specificity: Specificity = "specific"

    def candidates(self, vectors: Floats, corpus: Corpus, scale: float) -> Candidates:
        found = corpus.retrieve(vectors, RETRIEVED_CAPTIONS)
        return Candidates.join([self._of_image(retrieved, corpus, scale) for retrieved in found])

    def _of_image(self, retrieved: Retrieved, corpus: Corpus, scale: float) -> Candidates:
        if not (names := names_in(retrieved)):
            return Candidates.none(retrieved.vectors.shape[1])
        labels = [self.label_for(name, corpus) for name in names]
        return self.of_names(names, labels, retrieved, corpus, scale)

    def of_names(
        self,
        names: list[str],
        labels: list[str],
        retrieved: Retrieved,
        corpus: Corpus,
        scale: float,
    ) -> Candidates:
        """Return one image's candidates: `names` of the corpus, which count for `labels`."""
        entries, rows = retrieved.entries, {name: row for row, name in enumerate(names)}
        vectors = corpus.label_vectors(names)  # (N, D)
        agreement = vectors @ unit(retrieved.vectors[:CENTROID_CAPTIONS].mean(axis=0))
        # A user's name may mean nothing to the encoder, and the other captions cannot vouch for it.
        # So it stands wholly on its own caption.
        is_users = [n in corpus.given_names or n not in self.lexicon.familiarity for n in names]
        agreement[is_users] = agreement.max()
        in_use = {name for e in entries for name in e.names if e.caption != prompt(name)}
        priors = [self._prior(name, name in corpus.given_names, name in in_use) for name in names]
        return Candidates.of_image(
            labels,
            vectors,
            scale,
            biases=CENTROID_WEIGHT * scale * agreement + priors,
            captions=retrieved.vectors,
            subjects=[rows.get(e.names[0], NOWHERE) if e.names else NOWHERE for e in entries],
            caption_weights=np.where(is_users, 1, CAPTION_WEIGHT),
            backs_off=True,
        )

    def _prior(self, name: str, given: bool, in_use: bool) -> float:
        if given:
            return GIVEN_PRIOR
        if name not in self.lexicon.familiarity:
            return NEW_PRIOR
        familiarity = self.lexicon.familiarity[name]
        if in_use:
            familiarity = max(familiarity, Familiarity.KNOWN)
        is_aspect = not ASPECTS.isdisjoint([name, *self.lexicon.kinds_of(name)])
        return FAMILIARITY_PRIORS[familiarity] - ASPECT_PENALTY * is_aspect

    def label_for(self, name: str, corpus: Corpus) -> str:
        if self.specificity == "specific" or name in corpus.given_names:
            return name
        lineage = [name, *self.lexicon.kinds_of(name)]
        if self.specificity == "broad":
            return lineage[-1]
        familiarity = self.lexicon.familiarity
        return next((n for n in lineage if familiarity.get(n) == Familiarity.EVERYDAY), name)
