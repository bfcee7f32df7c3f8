"""CaSED as published (Conti et al., 2023). Equation numbers are the paper's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from scipy.special import softmax

from whatsit.domain.arrays import Floats, unit
from whatsit.language.entry import Entry
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.retrieval.corpus import Corpus, Retrieved


@dataclass(frozen=True)
class PaperMethod:
    k: int = 10
    alpha: float = 0.7
    min_count: int = 2

    def candidates(self, vectors: Floats, corpus: Corpus, scale: float) -> Candidates:
        found = corpus.retrieve(vectors, self.k)  # Eq. 2
        return Candidates.join([self._of_image(retrieved, corpus, scale) for retrieved in found])

    def _of_image(self, retrieved: Retrieved, corpus: Corpus, scale: float) -> Candidates:
        """`score` adds what depends on the image: Eq. 3 and 6."""
        words = recurring_words(retrieved.entries, self.min_count)
        if not words:
            return Candidates.none(retrieved.vectors.shape[1])
        vectors = corpus.label_vectors(words)
        centroid = unit(retrieved.vectors.mean(axis=0))  # Eq. 4
        textual = (1 - self.alpha) * softmax(scale * (vectors @ centroid))  # Eq. 5
        return Candidates.of_image(
            words, vectors, scale, textual=textual, captions=retrieved.vectors
        )


def recurring_words(entries: Sequence[Entry], min_count: int = 2) -> list[str]:
    """Keep the words that recur, or all if none does. A name that a person gave is always kept."""
    counts = Counter(word for entry in entries for word in entry.words)
    min_count = min(min_count, max(counts.values(), default=0))
    given = {word for entry in entries if entry.role == "name" for word in entry.words}
    return [word for word, count in counts.items() if count >= min_count or word in given]
