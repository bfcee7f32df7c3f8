"""Captions to learn from, and sampling batches of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whatsit.domain.errors import InputError
from whatsit.ingest.captions.captioned import Captioned
from whatsit.training.starter_text import starter_lines
from whatsit.vision.captioning.beam import MAX_WORDS
from whatsit.vision.captioning.vocabulary import split_words

LENGTH_BANDS = 6  # A batch comes from one band, so that little of it is padding.
STARTER_WEIGHT = 2  # Only the starter text has workplaces, wildlife and close-ups.


@dataclass(frozen=True)
class Example:
    words: list[str]
    references: list[list[str]]  # What a caption of the same image is scored against.
    image: int | None  # A row of `TrainingSet.images`.
    weight: float


class Pool:
    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self._ends = np.cumsum([example.weight for example in self.examples])

    def __bool__(self) -> bool:
        return bool(self.examples)

    def draw(self, count: int, rng: np.random.Generator) -> list[Example]:
        places = rng.uniform(0, self._ends[-1], count * LENGTH_BANDS)
        drawn = [self.examples[i] for i in np.searchsorted(self._ends, places)]
        drawn.sort(key=lambda example: len(example.words))
        return drawn[count * rng.integers(LENGTH_BANDS) :][:count]


class TrainingSet:
    """A file's share goes by the root of its size, so that a large one cannot drown the rest."""

    def __init__(self, files: Sequence[Sequence[Captioned]], *, starter_text: bool) -> None:
        self.images: list[Captioned] = []
        self.references: list[list[list[str]]] = []
        self.examples: list[Example] = []
        for rows in files:
            self._add(rows, 1)
        if not self.images:
            raise InputError("no caption comes with an image; text alone cannot train a captioner")
        for folder in ("scenes", "close-ups") if starter_text else ():
            self._add(
                [Captioned(None, [line], 0) for line in starter_lines(folder)], STARTER_WEIGHT
            )
        self.paired = Pool([e for e in self.examples if e.image is not None])
        self.unpaired = Pool([e for e in self.examples if e.image is None])

    def _add(self, rows: Sequence[Captioned], weight: float) -> None:
        weight /= math.sqrt(sum(len(row.captions) for row in rows))
        for row in rows:
            image = len(self.images) if row.path else None
            self.images += [row] if row.path else []
            captions = [split_words(caption) for caption in row.captions]
            self.references.append(captions)
            for words in captions:
                # An imagined image would give its own caption away.
                others = captions if row.path else [c for c in captions if c is not words]
                self.examples.append(Example(words[: 2 * MAX_WORDS], others, image, weight))
