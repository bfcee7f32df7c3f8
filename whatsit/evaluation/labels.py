"""Scoring the labels that frames get on arrival."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import fmean
from typing import Any

import numpy as np

from whatsit.domain.settings import Settings
from whatsit.evaluation.labelled import LabelledImage
from whatsit.evaluation.metrics import Similarity, cluster_accuracy, is_true_name, word_iou
from whatsit.evaluation.trial import CachingExtractor, frames_of, run_trial
from whatsit.evaluation.variants import Variants
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.pipeline import Pipeline

ORDERS = 3
BANDS = (0.0, 0.3, 0.5, 0.7, 0.9, 1.0)


@dataclass(frozen=True)
class Answer:
    truth: str
    label: str | None
    confidence: float | None


class LabelEvaluation:
    def __init__(self, settings: Settings, captions: Sequence[str] = ()) -> None:
        self._settings = settings
        self._encoder = Encoder.of(settings)
        self._variants = Variants(settings, self._encoder, captions)
        self._similarity = Similarity()
        self._answers = defaultdict[str, list[Answer]](list)  # All so far, by variant.

    def scores(self, variant: str, images: Sequence[LabelledImage]) -> dict[str, float]:
        """Return the paper's measures, averaged over the orders of arrival."""
        runs = self._run(images, variant)
        self._answers[variant] += chain(*runs)
        table = [*map(self._measures, runs)]
        return {key: round(fmean(row[key] for row in table), 1) for key in table[0]}

    def _run(self, images: Sequence[LabelledImage], variant: str) -> list[list[Answer]]:
        """Return the answers for each order of arrival. Without memory, order cannot matter."""
        method = self._variants.method(variant, sorted({image.truth for image in images}))
        pipeline = Pipeline(CachingExtractor(self._settings.cache, self._encoder), None, method)
        memory = variant == "default" and self._settings.memory
        runs = []
        for seed in range(ORDERS if memory else 1):
            shuffled = [images[i] for i in np.random.default_rng(seed).permutation(len(images))]
            paths = [image.path for image in shuffled]
            frames = frames_of(paths, f"{variant}, order {seed + 1}")
            outcomes = run_trial(self._settings, pipeline, frames, paths, memory=memory)
            pairs = zip(shuffled, outcomes, strict=True)
            runs.append([Answer(x.truth, row["label"], row["confidence"]) for x, row in pairs])
        return runs

    def _measures(self, answers: Sequence[Answer]) -> dict[str, float]:
        labels, truths = _sides(answers)
        return {
            "cluster_accuracy": cluster_accuracy(labels, truths),
            "similarity": fmean(self._similarity(labels, truths)),
            "iou": fmean(map(word_iou, labels, truths)),
            "unlabelled": 100 * labels.count(None) / len(labels),
        }

    def bands(self, variant: str) -> Iterator[dict[str, Any]]:
        answers = self._answers[variant]
        for low, high in pairwise(BANDS):
            if inside := [a for a in answers if a.confidence and low < a.confidence <= high]:
                labels, truths = _sides(inside)
                yield {
                    "variant": variant,
                    "confidence": f"{low} to {high}",
                    "share": round(100 * len(inside) / len(answers), 1),
                    "true_name": round(100 * fmean(map(is_true_name, labels, truths)), 1),
                    "similarity": round(fmean(self._similarity(labels, truths)), 1),
                }


def _sides(answers: Sequence[Answer]) -> tuple[list[str | None], list[str]]:
    return [answer.label for answer in answers], [answer.truth for answer in answers]
