"""Choosing each image's label from its candidates' scores."""

from collections import defaultdict
from dataclasses import dataclass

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
    confidence: dict[str, float]  # Of each being a true name: a kind counts all that are of it.

    def runners_up(self, winner: str) -> list[str]:
        ranked = sorted(self.probabilities, key=self.probabilities.__getitem__, reverse=True)
        likely = [c for c in ranked if c != winner and self.probabilities[c] >= MIN_RUNNER_UP]
        return likely[:RUNNERS_UP]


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
    totals = defaultdict[str, float](float)
    for candidate, probability in probabilities.items():
        for label in lineage(candidate):
            totals[label] += probability
    confidence = {label: total if total < 1 else 1.0 for label, total in totals.items()}
    if confidence[best] < BACK_OFF_BELOW:
        best = next((k for k in lineage(best) if confidence[k] >= MIN_KIND_CONFIDENCE), best)
    is_usable = confidence[best] >= MIN_CONFIDENCE
    return LabelScores(best if is_usable else None, probabilities, confidence)
