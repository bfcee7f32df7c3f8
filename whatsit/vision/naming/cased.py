"""CaSED as published (Conti et al., 2023). Equation numbers are the paper's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from scipy.special import softmax

from whatsit.language.entry import Entry
from whatsit.vision.arrays import Floats, unit
from whatsit.vision.naming.candidates import EMPTY_BALLOT, Ballot
from whatsit.vision.retrieval.corpus import Corpus, Retrieved


@dataclass(frozen=True)
class PaperMethod:
    k: int = 10
    alpha: float = 0.7
    min_count: int = 2

    def ballots(self, vectors: Floats, corpus: Corpus, scale: float) -> list[Ballot]:
        return [self._ballot(found, corpus, scale) for found in corpus.retrieve(vectors, self.k)]

    def _ballot(self, retrieved: Retrieved, corpus: Corpus, scale: float) -> Ballot:
        labels = candidates(retrieved.entries, self.min_count)
        if not labels:
            return EMPTY_BALLOT
        vectors = corpus.label_vectors(labels)
        centroid = unit(retrieved.vectors.mean(axis=0))  # Eq. 4
        textual = softmax(scale * (vectors @ centroid))  # Eq. 5

        def score(image: Floats) -> dict[str, float]:
            visual = softmax(scale * (vectors @ image))  # Eq. 3
            mixed = self.alpha * visual + (1 - self.alpha) * textual  # Eq. 6
            return dict(zip(labels, mixed.tolist(), strict=True))

        return Ballot(score, nearest=retrieved.vectors)


def candidates(entries: Sequence[Entry], min_count: int = 2) -> list[str]:
    """Keep the words that recur, or all if none does. A name that a person gave is always kept."""
    counts = Counter(word for entry in entries for word in entry.words)
    min_count = min(min_count, max(counts.values(), default=0))
    given = {word for entry in entries if entry.role == "name" for word in entry.words}
    return [word for word, count in counts.items() if count >= min_count or word in given]
