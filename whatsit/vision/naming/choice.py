"""Choosing each image's label from its candidates' scores."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, compress, repeat
from operator import contains

from whatsit.domain.arrays import Floats
from whatsit.language.lexicon import lineage
from whatsit.vision.calibration import (
    BACK_OFF_BELOW,
    MIN_CONFIDENCE,
    MIN_KIND_CONFIDENCE,
    MIN_RUNNER_UP,
)
from whatsit.vision.naming.candidates import Candidates, score

RUNNERS_UP = 3


@dataclass(frozen=True)
class LabelScores:
    label: str | None
    probabilities: dict[str, float]  # Of each label being the best name. They sum to 1.
    confidence: Mapping[str, float]  # Of each being a true name: a kind counts all that are of it.

    def runners_up(self, winner: str) -> list[str]:
        ranked = sorted(self.probabilities, key=self.probabilities.__getitem__, reverse=True)
        likely = [c for c in ranked if c != winner and self.probabilities[c] >= MIN_RUNNER_UP]
        return likely[:RUNNERS_UP]


class _Confidences(Mapping[str, float]):
    """A box has some 50 candidates, and only a few of these sums are ever asked for."""

    def __init__(self, probabilities: dict[str, float]) -> None:
        self._shares, self._lineages = [*probabilities.values()], [*map(lineage, probabilities)]

    def __getitem__(self, label: str) -> float:
        if not (shares := [*compress(self._shares, map(contains, self._lineages, repeat(label)))]):
            raise KeyError(label)
        return min(sum(shares), 1.0)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(chain(*self._lineages)))

    def __len__(self) -> int:
        return len({*chain(*self._lineages)})


def choose(candidates: Candidates, vectors: Floats) -> list[LabelScores]:
    """Take a vector for each image (B, D)."""
    table, chosen = score(candidates, vectors[:, None])[:, 0].tolist(), []
    rows = zip(candidates.labels.tolist(), table, candidates.backs_off.tolist(), strict=True)
    for labels, row, backs_off in rows:
        probabilities = dict(zip(labels, row, strict=True))
        probabilities.pop("", None)
        best = max(probabilities, key=probabilities.__getitem__, default=None)
        chosen.append(
            _backing_off(best, probabilities)
            if best and backs_off
            else LabelScores(best, probabilities, probabilities)
        )
    return chosen


def _backing_off(best: str, probabilities: dict[str, float]) -> LabelScores:
    """Doubt among siblings gives their kind, and wider doubt gives no label."""
    confidence = _Confidences(probabilities)
    if confidence[best] < BACK_OFF_BELOW:
        best = next((k for k in lineage(best) if confidence[k] >= MIN_KIND_CONFIDENCE), best)
    is_usable = confidence[best] >= MIN_CONFIDENCE
    return LabelScores(best if is_usable else None, probabilities, confidence)
