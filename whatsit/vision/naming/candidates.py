"""One frame's candidate labels, and the choice among them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from whatsit.vision.arrays import Floats
from whatsit.vision.calibration import (
    BACK_OFF_BELOW,
    MIN_CONFIDENCE,
    MIN_KIND_CONFIDENCE,
    MIN_RUNNER_UP,
)
from whatsit.vision.retrieval.corpus import Corpus

# From an image's vector to the probability of each candidate. The candidates are fixed by one
# frame; the label memory asks again with the mean of the frames that look like it.
Scorer = Callable[[Floats], dict[str, float]]

RUNNERS_UP = 3


@dataclass(frozen=True)
class LabelScores:
    label: str | None
    probabilities: dict[str, float]  # Of each candidate being the best name. They sum to 1.
    confidence: dict[str, float]  # Of each being a true name: a kind counts all that are of it.

    def runners_up(self, winner: str) -> list[str]:
        ranked = sorted(self.probabilities, key=self.probabilities.__getitem__, reverse=True)
        likely = [c for c in ranked if c != winner and self.probabilities[c] >= MIN_RUNNER_UP]
        return likely[:RUNNERS_UP]


@dataclass(frozen=True)
class Ballot:
    score: Scorer
    # Without kinds the likeliest candidate always wins, as in the paper.
    kinds_of: Callable[[str], Sequence[str]] | None = None
    nearest: Floats | None = None  # (K, D), the captions that the candidates came from

    def decide(self, vector: Floats) -> LabelScores:
        probabilities = self.score(vector)
        best = max(probabilities, key=probabilities.__getitem__, default=None)
        if best is None or self.kinds_of is None:
            return LabelScores(best, probabilities, probabilities)
        confidence: dict[str, float] = defaultdict(float)
        for candidate, probability in probabilities.items():
            for label in (candidate, *self.kinds_of(candidate)):
                confidence[label] = min(1.0, confidence[label] + probability)
        if confidence[best] < BACK_OFF_BELOW:
            best = next(
                (kind for kind in self.kinds_of(best) if confidence[kind] >= MIN_KIND_CONFIDENCE),
                best,
            )
        return LabelScores(
            best if confidence[best] >= MIN_CONFIDENCE else None, probabilities, dict(confidence)
        )


EMPTY_BALLOT = Ballot(lambda vector: {})


class Method(Protocol):
    def ballots(self, vectors: Floats, corpus: Corpus, scale: float) -> list[Ballot]:
        """`scale` is the encoder's own temperature: a softmax over raw cosines is nearly flat."""
