"""CaSED as published (Conti et al., 2023). Equation numbers are the paper's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from torch.nn.functional import normalize

from whatsit.domain.arrays import Floats
from whatsit.language.entry import Entry
from whatsit.vision.naming.candidates import Candidates, score
from whatsit.vision.retrieval.corpus import Corpus


@dataclass(frozen=True)
class PaperMethod:
    k: int = 10
    alpha: float = 0.7
    min_count: int = 2

    def candidates(self, vectors: Floats, corpus: Corpus, scale: float) -> Candidates:
        """`score` adds what depends on the image: Eq. 3 and 6."""
        entries, captions = corpus.nearest(vectors, self.k)  # Eq. 2
        words = [recurring_words(own, self.min_count) for own in entries]
        found = Candidates.of(words, corpus.label_table(words), scale, captions=captions)
        centroids = normalize(captions.mean(dim=1, keepdim=True), dim=-1)  # Eq. 4
        by_centroid = score(found, centroids)[:, 0]  # Eq. 5
        return replace(found, textual=(1 - self.alpha) * by_centroid)


def recurring_words(entries: Sequence[Entry], min_count: int = 2) -> list[str]:
    """Keep the words that recur, or all if none does. A name that a person gave is always kept."""
    counts = Counter(word for entry in entries for word in entry.words)
    min_count = min(min_count, max(counts.values(), default=0))
    given = {word for entry in entries if entry.role == "name" for word in entry.words}
    return [word for word, count in counts.items() if count >= min_count or word in given]
