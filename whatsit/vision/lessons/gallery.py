"""Lessons' examples side by side, and the rule by which one of them wins.

Shapes: N frames or things, and E examples.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Bools, Doubles
from whatsit.domain.lessons import Example, Lesson


class Match(NamedTuple):
    lesson: Lesson
    example: Example
    fit: float


Pooling = Callable[[Lesson, Sequence[Example]], Example | None]


class Gallery:
    """Lessons with the same label and sources add to each other, and `pool` gives their mean."""

    def __init__(
        self, lessons: Sequence[Lesson], is_usable: Callable[[Example], bool], pool: Pooling
    ) -> None:
        pairs = [(each, x) for each in lessons for x in filter(is_usable, each.examples)]
        alike = defaultdict(list)
        for each, example in pairs:
            if not example.is_counter and each.about != "correction":
                alike[each.shown_label, each.about, *each.sources].append((each, example))
        means = ((own[0][0], pool(own[0][0], [x for _, x in own])) for own in alike.values())
        pairs += [(each, replace(mean, image="")) for each, mean in means if mean]

        self.lessons, self.examples = [each for each, _ in pairs], [x for _, x in pairs]
        self.is_class = self.where(lambda each, _: each.about == "class")
        self._is_picture = self.where(lambda _, x: bool(x.image) and not x.is_counter)
        self._is_counter = self.where(lambda _, example: example.is_counter)
        self._is_limited = self.where(lambda each, _: bool(each.sources))
        self._labels = np.array([each.shown_label for each in self.lessons], object)
        self._by_image = defaultdict(list)
        for column, example in enumerate(self.examples):
            self._by_image[example.image].append(column)

    def __len__(self) -> int:
        return len(self.examples)

    def where(self, test: Callable[[Lesson, Example], bool]) -> Bools:
        return np.array([*map(test, self.lessons, self.examples)], bool)

    def from_image(self, digest: str) -> list[int]:
        """Return the examples that were taught from this very picture."""
        return self._by_image.get(digest, []) if digest else []

    def best(self, fits: Doubles, nearness: Doubles, sources: Sequence[str]) -> list[Match | None]:
        """`fits` (N, E) is 0 where an example falls short of its threshold.

        A label is ruled out by a counter-example that is nearer than all of its own pictures.
        Of the rest, an individual goes before a class, and then the better fit wins.
        """
        applies = np.ones(fits.shape, bool)
        for column in np.flatnonzero(self._is_limited):
            applies[:, column] = np.isin(sources, self.lessons[column].sources)
        fits, nearness = fits * applies * ~self._is_counter, np.where(applies, nearness, -1)
        for label in set(self._labels[self._is_counter]):
            own = self._labels == label
            against = nearness[:, own & self._is_counter].max(axis=1)
            in_favour = nearness[:, own & self._is_picture].max(axis=1, initial=-1)
            fits[np.ix_(against >= in_favour, own)] = 0
        columns = np.argmax(fits + (fits > 0) * ~self.is_class, axis=1).tolist()
        return [
            Match(self.lessons[i], self.examples[i], min(float(row[i]), 1)) if row[i] > 0 else None
            for i, row in zip(columns, fits, strict=True)
        ]
