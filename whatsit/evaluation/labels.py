"""Scoring the labels that frames get on arrival."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Any

import numpy as np

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame
from whatsit.domain.settings import Settings
from whatsit.evaluation.labelled import LabelledImage
from whatsit.evaluation.metrics import Similarity, cluster_accuracy, is_true_name, word_iou
from whatsit.evaluation.trial import CachingExtractor, run_trial
from whatsit.evaluation.variants import Variants
from whatsit.system.progress import progress_bar
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.pipeline import Pipeline

ORDERS = 3
BANDS = (0.0, 0.3, 0.5, 0.7, 0.9, 1.0)


@dataclass(frozen=True)
class Answer:
    image: LabelledImage
    label: str | None
    confidence: float | None


class LabelEvaluation:
    def __init__(self, settings: Settings, captions: Sequence[str] = ()) -> None:
        self._settings = settings
        self._encoder = Encoder.of(settings)
        self._variants = Variants(settings, self._encoder, captions)
        self._similarity = Similarity()

    def run(self, images: Sequence[LabelledImage], variant: str) -> list[list[Answer]]:
        """Return the answers for each order of arrival. Without memory, order cannot matter."""
        method = self._variants.method(variant, sorted({image.truth for image in images}))
        pipeline = Pipeline(CachingExtractor(self._settings.cache, self._encoder), None, method)
        memory = variant == "default" and self._settings.memory
        runs = []
        for seed in range(ORDERS if memory else 1):
            shuffled = [images[i] for i in np.random.default_rng(seed).permutation(len(images))]
            with progress_bar() as bar:
                tracked = enumerate(bar.track(shuffled, description=f"{variant}, order {seed + 1}"))
                frames = (
                    Frame("eval", image.path.read_bytes(), key=str(n)) for n, image in tracked
                )
                outcomes = run_trial(self._settings, pipeline, frames, memory=memory)
            answers = []
            for image, outcome in zip(shuffled, outcomes, strict=True):
                if outcome["error"]:
                    raise InputError(f"{image.path}: {outcome['error']}")
                answers.append(Answer(image, outcome["label"], outcome["confidence"]))
            runs.append(answers)
        return runs

    def scores(self, runs: Sequence[Sequence[Answer]], set_name: str) -> dict[str, float]:
        """Return the paper's measures for one set, averaged over the orders."""
        table = []
        for run in runs:
            labels, truths = _sides([a for a in run if a.image.set_name == set_name])
            table.append(
                {
                    "cluster_accuracy": cluster_accuracy(labels, truths),
                    "similarity": fmean(self._similarity(labels, truths)),
                    "iou": fmean(map(word_iou, labels, truths)),
                    "unlabelled": 100 * labels.count(None) / len(labels),
                }
            )
        return {name: round(fmean(row[name] for row in table), 1) for name in table[0]}

    def bands(self, answers: Sequence[Answer]) -> Iterator[dict[str, Any]]:
        for low, high in pairwise(BANDS):
            if inside := [a for a in answers if a.confidence and low < a.confidence <= high]:
                labels, truths = _sides(inside)
                yield {
                    "confidence": f"{low} to {high}",
                    "share": round(100 * len(inside) / len(answers), 1),
                    "true_name": round(100 * fmean(map(is_true_name, labels, truths)), 1),
                    "similarity": round(fmean(self._similarity(labels, truths)), 1),
                }


def _sides(answers: Sequence[Answer]) -> tuple[list[str | None], list[str]]:
    return [answer.label for answer in answers], [answer.image.truth for answer in answers]
