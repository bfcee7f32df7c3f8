"""Answering a question: by its words, and by a head that is fitted to its examples.

Shapes: N crops, K answers, and D the size of a vector.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy.special import log_expit, log_softmax, softmax

from whatsit.domain.arrays import Bools, Floats, Ints, unit
from whatsit.domain.questions import Question
from whatsit.language.answers import COLOURS, colour_called, is_denial, words_for
from whatsit.vision.attributes.colours import colour_logits, colour_texts
from whatsit.vision.attributes.crops import Crops
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.learning.regression import fit_shifts
from whatsit.vision.learning.validation import FOLDS, Choice, choose_fit

TEMPLATES = "{}", "a photo of {}", "a cropped photo of {}.", "a low resolution photo of {}."
TEMPERATURE = 2.6  # The encoder is surer of its words than it has reason to be.
CENTROID_WEIGHT = 0.3  # The nearest captions share no bias with the picture's own vector.
# Nats by which an answer must lead the next. Words put the threshold anywhere within about this
# much. Examples of every answer narrow that, to its share of mistakes.
# Colours' logits are fitted already.
WORDS_LEAD, COLOUR_LEAD = 1.3, 0.1
EMBEDDING_SPREAD, BIAS_SPREAD, GAIN_SPREAD = 7.0, 3.0, 0.5  # The prior's standard deviations.
MIN_COPY = 0.97  # The cosine at which a crop is taken for an example that the head gets wrong.


class Prediction(NamedTuple):
    answer: str | None  # None while it is unsure.
    shares: dict[str, float]  # The probability of each answer.


class Examples(NamedTuple):
    crops: Crops
    answers: Ints  # (N,), each an index into the question's.

    def of(self, rows: Sequence[int] | Ints) -> "Examples":
        return Examples(self.crops[np.array(rows, np.int64)], self.answers[[*rows]])


@dataclass(frozen=True)
class Answerer:
    names: list[str]
    texts: Floats  # (K, D), or one for each of `COLOURS`. Their products with a vector are logits.
    colours: list[int] | None  # If every answer is one, which each is.
    min_lead: float
    centre: Floats | None = None  # Of the examples. With none, the words decide alone.
    weights: Floats | None = None  # (D + 1, K)
    gain: float = 0
    exemplars: Examples | None = None

    @classmethod
    def of(cls, question: Question, encoder: Encoder) -> "Answerer":
        colours = [colour_called(name) for name in question.names]
        if all(colours) and not any(each.words for each in question.answers):
            texts = colour_texts(encoder, question.kind or "object")
            return cls(
                question.names, texts, [COLOURS.index(x or "") for x in colours], COLOUR_LEAD
            )
        words = [words_for(question, each) for each in question.answers]
        vectors = encoder.embed_texts([form.format(x) for x in words for form in TEMPLATES])
        texts = unit(vectors.reshape(len(words), len(TEMPLATES), -1).mean(axis=1))
        # What is left of a denial fits the other answers' pictures too, which shifts the threshold.
        lead = WORDS_LEAD * (2 if any(map(is_denial, question.answers)) else 1)
        return cls(question.names, encoder.logit_scale / TEMPERATURE * texts, None, lead)

    def answer(self, crops: Crops) -> list[Prediction]:
        shares = softmax(self._logits(crops), axis=1)
        if self.exemplars:
            cosines = crops.vectors @ self.exemplars.crops.vectors.T
            is_copy = cosines.max(axis=1) > MIN_COPY
            nearest = self.exemplars.answers[cosines.argmax(axis=1)]
            shares[is_copy] = np.eye(len(self.names))[nearest[is_copy]]
        second, first = np.sort(shares, axis=1)[:, -2:].T
        are_sure = first > second * np.exp(self.min_lead)
        return [
            Prediction(
                self.names[own.argmax()] if is_sure else None,
                dict(zip(self.names, own.astype(float).round(4).tolist(), strict=True)),
            )
            for own, is_sure in zip(shares, are_sure, strict=True)
        ]

    def taught(self, examples: Examples, old: Collection[int]) -> tuple["Answerer", Choice]:
        """Take the examples in order. `old` has the rows of those before the latest decision."""
        rows, answers = np.arange(len(examples.answers)), examples.answers
        # Each answer's examples are split in order, so that near copies seldom span two folds.
        parts = [np.array_split(rows[answers == k], FOLDS) for k in range(len(self.names))]
        folds = [np.concatenate(each).tolist() for each in zip(*parts, strict=True)]

        def accuracy(splits: list[tuple[list[int], Sequence[int]]]) -> float | None:
            is_right = np.zeros(len(rows), bool)
            for fitted, tested in splits:
                is_right[tested] = self._fitted(examples.of(fitted))._are_right(examples.of(tested))
            told = [is_right[own].mean() for k in {*answers} if (own := answers == k).sum() > 1]
            return round(100 * fmean(told), 1) if told else None

        fitted, choice = choose_fit(rows.tolist(), old, folds, accuracy)
        taught = self._fitted(examples.of(fitted))
        if np.bincount(answers[fitted], minlength=len(self.names)).min() > 1:
            mistakes = 1 - (choice.score or 0) / 100
            taught = replace(taught, min_lead=min(self.min_lead, WORDS_LEAD) * mistakes)
        if not taught._are_right(examples).all():  # The latest of two copies wins.
            taught = replace(taught, exemplars=examples.of(rows[::-1]))
        return taught, choice

    def _are_right(self, examples: Examples) -> Bools:
        predictions = zip(self.answer(examples.crops), examples.answers, strict=True)
        return np.array([each.answer == self.names[k] for each, k in predictions])

    def _fitted(self, examples: Examples) -> "Answerer":
        """An answer with no example is left as its words have it."""
        if not len(examples.answers):
            return self
        is_positive = examples.answers[:, None] == np.arange(len(self.names))
        sizes, centre = is_positive.sum(axis=0), examples.crops.vectors.mean(axis=0)
        is_taught, is_alone = sizes > 0, np.count_nonzero(sizes) == 1
        # Each answer counts the same, however many examples it has.
        counts = np.outer(sizes[is_taught].mean() / sizes[examples.answers], is_taught)
        # With one answer's examples alone, nothing shows how far it may spread.
        caps = np.full(counts.shape, self.min_lead if is_alone else np.inf, np.float32)
        prior, inputs = self._prior(examples.crops), _inputs(examples.crops.vectors, centre)
        leads = GAIN_SPREAD * prior * (not is_alone)
        weights, gain = fit_shifts(inputs, prior, leads, is_positive, counts.astype("f4"), caps)
        lead = self.min_lead / (1 + sizes.min())
        return replace(self, min_lead=lead, centre=centre, weights=weights, gain=GAIN_SPREAD * gain)

    def _logits(self, crops: Crops) -> Floats:
        logits = self._prior(crops)
        if self.centre is not None and self.weights is not None:
            logits = (1 + self.gain) * logits + _inputs(crops.vectors, self.centre) @ self.weights
        return np.asarray(log_expit(logits))

    def _prior(self, crops: Crops) -> Floats:
        """Return each answer's log odds against the rest, (N, K)."""
        if self.colours:
            logits = colour_logits(crops.vectors @ self.texts.T, crops.swatches)[:, self.colours]
        else:
            logits = ((crops.vectors + CENTROID_WEIGHT * crops.centroids) @ self.texts.T).astype(
                float
            )
        logs = log_softmax(logits, axis=1).clip(max=-1e-9)
        return np.asarray(logs - np.log(-np.expm1(logs)), np.float32)


def _inputs(vectors: Floats, centre: Floats) -> Floats:
    biases = np.full((len(vectors), 1), BIAS_SPREAD, np.float32)
    return np.hstack([EMBEDDING_SPREAD * unit(vectors - centre), biases])
