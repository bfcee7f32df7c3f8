"""Which lesson a frame or a thing matches.

Each example is a template, and each frame or thing a query:

1. Their similarity is the cosine of their vectors, mixed with how alike their colours are.
2. Their fit is that, less how much they disagree about names. A template that has a scene takes
   instead the query's best region that is more like the template than like its scene, and only if
   the query as a whole is too. Otherwise the thing is not its subject.
3. A fit must reach the template's threshold, and the floor that the query sets for that template.
4. A counter-example rules a label out where it is more similar than all of the label's pictures.
5. An individual goes before a class, and then the better fit wins.

`frames` and `things` make the templates and the queries. Shapes: N queries, E templates, R regions,
and D the size of a vector.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.arrays import Bools, Doubles, Floats, unit
from whatsit.domain.filters import is_within
from whatsit.domain.frames import Box
from whatsit.domain.lessons import Example, Lesson
from whatsit.domain.things import NO_APPEARANCE, Appearance
from whatsit.scene.boxes import overlap
from whatsit.vision.calibration import SAME_BOX, SCENE_MARGIN
from whatsit.vision.naming.prototypes import affinities
from whatsit.vision.predictions import Predictions
from whatsit.vision.things.appearance import colour_similarity

AT_THRESHOLD = 0.5  # An individual's confidence.


class Template(NamedTuple):
    lesson: Lesson
    example: Example
    box: Box | None
    vectors: Floats  # (V, D). The nearest counts.
    threshold: float
    mean_threshold: float | None = None  # With one, it counts towards its label's mean.
    weighs_names: bool = False
    scene: Floats | None = None
    appearance: Appearance = NO_APPEARANCE
    appearance_weight: float = 0

    @property
    def confidences(self) -> tuple[tuple[float, float], tuple[float, float]]:
        """Return two fits, and their confidences. Near its threshold, it may be a look-alike."""
        least = AT_THRESHOLD if self.lesson.about == "individual" else self.threshold
        return (self.threshold, 1), (least, 1)


class Query(NamedTuple):
    """What is known of a frame or a thing besides its vectors."""

    source: str
    image: str  # Its digest.
    box: Box | None  # None for the whole frame.
    floor: Callable[[Template], float]
    by_region: tuple[str, float] | None = None  # In place of regions: a label, and its confidence.


class Match(NamedTuple):
    lesson: Lesson
    example: Example
    confidence: float


class Matcher:
    def __init__(self, pictures: Sequence[Template]) -> None:
        self._templates = templates = [*pictures, *_means(pictures)]
        self._vectors = np.array([vector for each in templates for vector in each.vectors])
        self._starts = np.cumsum([0, *(len(each.vectors) for each in templates)])[:-1]
        self._scenes = np.array([each.scene for each in templates if each.scene is not None])
        self._has_scene = self._column(lambda x: x.scene is not None).astype(bool)
        self._appearances = self._column(lambda x: x.appearance)
        self._weights = self._column(lambda x: x.appearance_weight * x.appearance.any())
        self._thresholds = self._column(lambda x: x.threshold)
        self._weighs_names = self._column(lambda x: x.weighs_names)
        self._labels = self._column(lambda x: x.lesson.shown_label)
        self._is_class = self._column(lambda x: x.lesson.about == "class")
        self._is_counter = self._column(lambda x: x.example.is_counter)
        self._is_picture = np.arange(len(templates)) < len(pictures)
        self._limited = {i: x.lesson.sources for i, x in enumerate(templates) if x.lesson.sources}
        self._by_image = defaultdict(list)
        for column, each in enumerate(pictures):
            self._by_image[each.example.image].append(column)

    def similarity(self, vectors: Floats, appearances: Appearance | None = None) -> Doubles:
        """Step 1. Return (N, E)."""
        if not self._templates:
            return np.zeros((len(vectors), 0))
        cosines: Doubles = np.maximum.reduceat(vectors @ self._vectors.T, self._starts, axis=1)
        if appearances is None:
            return cosines
        weights = self._weights * appearances.any(axis=1, keepdims=True)
        colours = colour_similarity(appearances, self._appearances)
        return np.asarray((1 - weights) * cosines + weights * colours)

    def are_near(self, vectors: Floats, appearances: Appearance | None = None) -> Bools:
        """Return which stored rows might match, since a fit is never above its similarity."""
        is_near = self.similarity(vectors, appearances) >= self._thresholds
        return np.asarray(is_near.any(axis=1, where=~self._has_scene))

    def match(
        self, batch: Predictions, queries: Sequence[Query], appearances: Appearance | None = None
    ) -> list[Match | None]:
        if not self._templates:
            return [None] * len(queries)
        similarity, fits = self._fits(batch, queries, self.similarity(batch.vectors, appearances))
        fits[fits < self._thresholds] = 0
        for row, column in np.argwhere(fits).tolist():
            fits[row, column] *= fits[row, column] >= queries[row].floor(self._templates[column])
        for image in self._by_image.keys() & {query.image for query in queries}:
            boxes = {row: x.box for row, x in enumerate(queries) if x.image == image}
            for column in self._by_image[image]:
                rows = _what_was_shown(boxes, self._templates[column])
                fits[rows, column] = similarity[rows, column] = 1
        return self._best(similarity, fits, [query.source for query in queries])

    def _fits(
        self, batch: Predictions, queries: Sequence[Query], similarity: Doubles
    ) -> tuple[Doubles, Doubles]:
        """Step 2. Return the similarities, now with those of regions, and the fits."""
        firsts, has_scene = self._vectors[self._starts], self._has_scene
        is_weighed = self._weighs_names & (similarity >= self._thresholds)
        is_weighed &= batch.candidates.has_any[:, None]
        affinity = affinities(batch.candidates, batch.vectors, firsts, is_weighed)
        fits = similarity + np.where(is_weighed, affinity - batch.vectors @ firsts.T, 0)
        if has_scene.any():
            regions = batch.regions
            cosines = regions @ regions.new_tensor(firsts[has_scene]).T  # (N, R, with a scene)
            stands_out = cosines >= regions @ regions.new_tensor(self._scenes).T + SCENE_MARGIN
            stands_out &= regions.shape[1] > 1  # A stored frame has only its whole vector.
            similarity[:, has_scene] = cosines.amax(dim=1).cpu().numpy()
            fits[:, has_scene] = (cosines * stands_out).amax(dim=1).cpu().numpy()
            for row, query in enumerate(queries):
                if query.by_region:
                    label, confidence = query.by_region
                    for column in np.flatnonzero(has_scene).tolist():
                        if (template := self._templates[column]).lesson.label == label:
                            fits[row, column] = np.interp(confidence, *template.confidences[::-1])
            fits[:, has_scene] *= batch.vectors @ (firsts[has_scene] - self._scenes).T > 0
        return similarity, fits

    def _best(self, similarity: Doubles, fits: Doubles, sources: list[str]) -> list[Match | None]:
        """Steps 4 and 5, among the lessons that apply to each query's source."""
        for column, own in self._limited.items():
            is_elsewhere = [not any(is_within(each, whole) for whole in own) for each in sources]
            fits[is_elsewhere, column], similarity[is_elsewhere, column] = 0, -1
        fits[:, self._is_counter] = 0
        for label in set(self._labels[self._is_counter]):
            is_own = self._labels == label
            against = similarity[:, is_own & self._is_counter].max(axis=1)
            in_favour = similarity[:, is_own & self._is_picture & ~self._is_counter]
            fits[np.ix_(against >= in_favour.max(axis=1, initial=-1), is_own)] = 0
        columns = np.argmax(fits + (fits > 0) * ~self._is_class, axis=1).tolist()
        best = ((self._templates[i], float(row[i])) for i, row in zip(columns, fits, strict=True))
        return [
            Match(x.lesson, x.example, float(np.interp(fit, *x.confidences))) if fit else None
            for x, fit in best
        ]

    def _column(self, read: Callable[[Template], Any]) -> NDArray[Any]:
        return np.array([*map(read, self._templates)])


def _what_was_shown(boxes: dict[int, Box | None], template: Template) -> list[int]:
    """Take the rows of the very picture that was taught, and return those that it is about.

    That is the box that overlaps most. A thing that was found there speaks for its frame.
    """
    shown, thing = template.box, template.example.thing
    frames = [] if shown and thing and thing.is_found else [i for i, x in boxes.items() if not x]
    shares = {i: overlap(shown, x) for i, x in boxes.items() if shown and x}
    return frames + [i for i, x in shares.items() if SAME_BOX < x == max(shares.values())]


def _means(templates: Iterable[Template]) -> Iterator[Template]:
    """Lessons with the same label, subject and sources add to each other."""
    groups = defaultdict(list)
    for each in templates:
        if each.mean_threshold and not each.example.is_counter:
            lesson = each.lesson
            groups[lesson.shown_label, lesson.about, *lesson.sources].append(each)
    for group in groups.values():
        mean = unit(np.mean([each.vectors[:1] for each in group], axis=0))
        yield group[0]._replace(vectors=mean, threshold=group[0].mean_threshold or 1)
