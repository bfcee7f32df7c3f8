"""CaSED as published (Conti et al., 2023). Equation numbers are the paper's."""

from collections import Counter
from collections.abc import Callable, Sequence

from scipy.special import softmax

from whatsit.vision.arrays import Floats, unit
from whatsit.vision.corpus import Corpus, Retrieved
from whatsit.vision.entry import Entry

K = 10
ALPHA = 0.7

# From an image's vector to the probability of each candidate label. The candidates are fixed by
# one frame; the label memory asks again with the mean of the frames that look like it.
Scorer = Callable[[Floats], dict[str, float]]


def candidates(entries: Sequence[Entry], least_count: int = 2) -> list[str]:
    """Keep the words that recur, or all if none does. A name that a person gave is always kept."""
    counts = Counter(word for entry in entries for word in entry.words)
    least_count = min(least_count, max(counts.values(), default=0))
    given = {word for entry in entries if entry.exact for word in entry.words}
    return [word for word, count in counts.items() if count >= least_count or word in given]


def cased_scorer(
    retrieved: Retrieved, corpus: Corpus, scale: float, alpha: float = ALPHA, least_count: int = 2
) -> Scorer:
    """`scale` is the encoder's own temperature: a softmax over raw cosines is nearly flat."""
    labels = candidates(retrieved.entries, least_count)
    if not labels:
        return lambda image: {}
    vectors = corpus.label_vectors(labels)
    centroid = unit(retrieved.vectors.mean(axis=0))  # Eq. 4
    textual = softmax(scale * vectors @ centroid)  # Eq. 5

    def score(image: Floats) -> dict[str, float]:
        visual = softmax(scale * (vectors @ image))  # Eq. 3
        mixed = alpha * visual + (1 - alpha) * textual  # Eq. 6
        return dict(zip(labels, mixed.tolist(), strict=True))

    return score
