"""whatsit's own form of CaSED: whole names, with a preference for those that people use.

Priors are in nats, the unit of the encoder's scaled cosines.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter

import numpy as np
from torch.nn.functional import normalize

from whatsit.domain.arrays import Floats, padded
from whatsit.domain.choices import Specificity
from whatsit.language.entry import Entry
from whatsit.language.lexicon import Familiarity, Lexicon, lineage
from whatsit.language.people import without_guess
from whatsit.vision import calibration as tuned
from whatsit.vision.naming.candidates import NOWHERE, Candidates
from whatsit.vision.naming.senses import senses_of
from whatsit.vision.retrieval.corpus import Corpus, Neighbours

# A thing is a better label than what it is made of, or what it is doing.
ASPECTS = frozenset({"material", "pattern", "activity"})


def names_in(entries: Sequence[Entry]) -> list[str]:
    """There are none if the nearest caption is that of a useless picture."""
    if not entries or entries[0].role == "nothing":
        return []
    return [*dict.fromkeys(chain.from_iterable(map(attrgetter("names"), entries)))]


class FamiliarNames:
    def __init__(self, lexicon: Lexicon, specificity: Specificity = "specific") -> None:
        self.lexicon, self.specificity = lexicon, specificity
        self._priors_of = lru_cache(2**16)(self._priors)

    def candidates(self, vectors: Floats, corpus: Corpus, scale: float) -> Candidates:
        found = corpus.nearest(vectors, tuned.RETRIEVED_CAPTIONS)
        names = [*map(names_in, found.entries)]
        meant = (senses_of(own, vector, corpus) for own, vector in zip(names, vectors, strict=True))
        labels = [[self.label_for(name, corpus) for name in own] for own in meant]
        return self.of_names(vectors, names, labels, found, corpus, scale)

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
                [tuned.GIVEN_PRIOR if n in given else self._priors_of(n)[n in in_use] for n in own]
            )
            column = {name: column for column, name in enumerate(own)}.get
            subjects.append([column(e.names[0], NOWHERE) if e.names else NOWHERE for e in entries])
        known = self.lexicon.familiarity
        is_given = padded([[n in given for n in own] for own in names], False, bool)
        is_new = padded([[n not in known for n in own] for own in names], False, bool)
        is_users, biases = is_given | is_new, padded(priors, -np.inf, np.float64)

        vectors = corpus.label_table(names)  # (B, N, D)
        centroids = normalize(found.vectors[:, : tuned.CENTROID_CAPTIONS].mean(dim=1), dim=-1)
        agreement = (centroids[:, None] @ vectors.mT)[:, 0].cpu().numpy()
        if given:  # A given name loses its prior where a known one fits the image far better.
            fits = (vectors.new_tensor(images[:, None]) @ vectors.mT)[:, 0].cpu().numpy()
            rival = np.where(np.isfinite(biases) & ~is_users, fits, -1).max(axis=1, keepdims=True)
            shortfall = (scale * (rival - fits) - tuned.MAX_SHORTFALL).clip(0)
            biases -= (is_given & is_new) * tuned.SHORTFALL_PENALTY * shortfall
        # A user's name may mean nothing to the encoder, so the centroid must not count against it.
        # It is scored by its own caption alone.
        highest = agreement.max(axis=1, keepdims=True, where=np.isfinite(biases), initial=-1)
        return Candidates.of(
            labels,
            vectors,
            scale,
            biases=tuned.CENTROID_WEIGHT * scale * np.where(is_users, highest, agreement) + biases,
            captions=found.vectors,
            texts=[[e.caption for e in own[: tuned.CLAIMING_CAPTIONS]] for own in found.entries],
            subjects=subjects,
            caption_weights=np.where(is_users, 1, tuned.CAPTION_WEIGHT),
            backs_off=True,
        )

    def _priors(self, name: str) -> tuple[float, float]:
        """Return a name's prior, and what it is if a retrieved caption uses the name."""
        if name not in self.lexicon.familiarity:
            return tuned.NEW_PRIOR, tuned.NEW_PRIOR
        familiarity = self.lexicon.familiarity[name]
        penalty = tuned.ASPECT_PENALTY * (not ASPECTS.isdisjoint(lineage(name)))
        in_use = max(familiarity, Familiarity.KNOWN)
        priors = tuned.FAMILIARITY_PRIORS
        return priors[familiarity] - penalty, priors[in_use] - penalty

    def label_for(self, name: str, corpus: Corpus) -> str:
        if name in corpus.given_names:
            return name
        name = without_guess(name)
        if self.specificity == "specific":
            return name
        if self.specificity == "broad":
            return lineage(name)[-1]
        known = self.lexicon.familiarity
        return next((n for n in lineage(name) if known.get(n) == Familiarity.EVERYDAY), name)
