"""From an image's vector to its label."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from whatsit.vision import cased
from whatsit.vision.arrays import Floats
from whatsit.vision.corpus import Corpus


@dataclass(frozen=True)
class Verdict:
    label: str | None  # None when nothing is likely enough.
    support: Mapping[str, float]  # The probability that each candidate is a true name.


@dataclass(frozen=True)
class Ballot:
    """One frame's candidates, and the way to choose among them."""

    score: cased.Scorer

    def decide(self, vector: Floats) -> Verdict:
        support = self.score(vector)
        return Verdict(max(support, key=support.__getitem__, default=None), support)


class Method(Protocol):
    def ballots(self, vectors: Floats, corpus: Corpus, scale: float) -> list[Ballot]: ...


@dataclass(frozen=True)
class PaperMethod:
    k: int = cased.K
    alpha: float = cased.ALPHA
    least_count: int = 2

    def ballots(self, vectors: Floats, corpus: Corpus, scale: float) -> list[Ballot]:
        return [
            Ballot(cased.cased_scorer(found, corpus, scale, self.alpha, self.least_count))
            for found in corpus.retrieve(vectors, self.k)
        ]
