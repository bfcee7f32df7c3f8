"""CIDEr-D as a reward. pycocoevalcap counts n-grams anew at each call, from that batch alone."""

import math
from collections import Counter
from collections.abc import Sequence

Words = Sequence[str]
Weights = dict[tuple[str, ...], float]

ORDERS = (1, 2, 3, 4)
LENGTH_SIGMA = 6


class Cider:
    def __init__(self, references: Sequence[Sequence[Words]]) -> None:
        """Take each training image's captions, to learn which n-grams are rare."""
        self._images = len(references)
        self._document_frequency = Counter(
            gram
            for captions in references
            for gram in {gram for words in captions for n in ORDERS for gram in _ngrams(words, n)}
        )

    def scores(self, candidates: Sequence[Words], references: Sequence[Words]) -> list[float]:
        theirs = [(len(words), self._tf_idf(words)) for words in references]
        scores = []
        for words in candidates:
            ours = self._tf_idf(words)
            total = sum(
                math.exp(-((len(words) - length) ** 2) / (2 * LENGTH_SIGMA**2))
                * sum(map(_clipped_cosine, ours, weights))
                for length, weights in theirs
            )
            scores.append(10 * total / len(ORDERS) / len(references))
        return scores

    def _tf_idf(self, words: Words) -> list[Weights]:
        return [
            {
                gram: count * math.log(self._images / max(1, self._document_frequency[gram]))
                for gram, count in Counter(_ngrams(words, n)).items()
            }
            for n in ORDERS
        ]


def _ngrams(words: Words, n: int) -> list[tuple[str, ...]]:
    return [tuple(words[i : i + n]) for i in range(len(words) - n + 1)]


def _clipped_cosine(ours: Weights, theirs: Weights) -> float:
    shared = sum(min(ours[gram], theirs[gram]) * theirs[gram] for gram in ours if gram in theirs)
    return shared / (math.hypot(*ours.values()) * math.hypot(*theirs.values()) or 1)
