"""Which lesson each thing matches. Shapes: N things, E examples, and D the size of a vector."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, cast

import numpy as np

from whatsit.domain.arrays import Doubles, Floats, unit
from whatsit.domain.lessons import Example, Lesson, ThingViews
from whatsit.domain.traps import ANIMAL
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON
from whatsit.scene.boxes import overlap
from whatsit.vision.calibration import (
    MIN_THING_MATCH,
    PALETTE_WEIGHT,
    PERSON_PALETTE_WEIGHT,
    SAME_BOX,
)
from whatsit.vision.lessons.gallery import Gallery, Match
from whatsit.vision.naming.prototypes import affinities
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.kinds import likeliest_class
from whatsit.vision.things.palettes import as_vectors

LIVING = frozenset({PERSON, ANIMAL})


class Origin(NamedTuple):
    """Where a frame came from."""

    source: str
    image: str = ""  # Its digest.


class ThingLessons:
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._gallery = gallery = Gallery(lessons, lambda x: x.thing is not None, _mean)
        self._views = [cast(ThingViews, example.thing) for example in gallery.examples]
        self._thresholds = np.array([each.min_match for each in self._views])
        self._is_person = gallery.where(lambda _, example: example.kind == PERSON)
        self._palettes = as_vectors([each.palette for each in self._views])
        self._starts = np.cumsum([0, *(len(each.vectors) for each in self._views)])[:-1]
        self._vectors = np.array([vector for each in self._views for vector in each.vectors])

    def likeness(self, things: Detections) -> Doubles:
        """Return (N, E). A class may come in any colour, so it goes by the vectors alone."""
        cosines = np.maximum.reduceat(things.vectors @ self._vectors.T, self._starts, axis=1)
        palettes = as_vectors(things.palettes)
        weights = np.where(self._is_person, PERSON_PALETTE_WEIGHT, PALETTE_WEIGHT)
        weights = weights * ~self._gallery.is_class * self._palettes.any(axis=1)
        weights = weights * palettes.any(axis=1, keepdims=True)
        return np.asarray((1 - weights) * cosines + weights * (palettes @ self._palettes.T))

    def may_match(self, things: Detections, origins: Sequence[Origin]) -> list[int]:
        """Return the rows that `match` need be asked about."""
        if not self._views:
            return []
        is_own = [bool(self._gallery.from_image(origin.image)) for origin in origins]
        is_near = np.any(self.likeness(things) >= self._thresholds, axis=1)
        return np.flatnonzero(is_near | np.array(is_own)).tolist()

    def match(self, things: Detections, origins: Sequence[Origin]) -> list[Match | None]:
        """`origins` has a row for each thing."""
        if not self._views:
            return [None] * len(origins)
        gallery, likeness = self._gallery, self.likeness(things)
        fits = likeness.copy()
        if gallery.is_class.any():
            means = self._vectors[self._starts]
            is_near = gallery.is_class & (likeness >= self._thresholds)
            affinity = affinities(things.candidates, things.vectors, means, is_near)
            fits = np.where(gallery.is_class, affinity + likeness - things.vectors @ means.T, fits)
        fits[fits < self._thresholds] = 0
        for row, column in np.argwhere((fits > 0) & (fits < MIN_THING_MATCH)).tolist():
            fits[row, column] *= self._is_credible(things, row, column)
        for row, (origin, box) in enumerate(zip(origins, things.boxes, strict=True)):
            for column in gallery.from_image(origin.image):
                if overlap(box, self._views[column].box) > SAME_BOX:
                    fits[row, column] = likeness[row, column] = 1
        matches = gallery.best(fits, likeness, [origin.source for origin in origins])
        return _once_in_each(things.images.tolist(), matches)

    def _is_credible(self, things: Detections, row: int, column: int) -> bool:
        """Short of a very close match, a thing must be of the kind that was taught.

        Blurs all look alike, things share the look of their scene, and colours alone would take a
        post for a person. Only the name of an unfamiliar object may vary from frame to frame.
        """
        detection, kinds = things.scores[row], things.broadest_kinds(row)
        taught = self._gallery.examples[column].kind
        is_class, detected_as = self._gallery.is_class[column], self._views[column].detected_as
        if not detection.is_clear:
            return False
        if taught not in kinds:
            return LIVING.isdisjoint({taught, *kinds}) and not (is_class and detection.is_detected)
        if not (is_class and detected_as and detection.is_detected):
            return True
        return not {likeliest_class(detection), *lineage(things.thing(row).label)}.isdisjoint(
            detected_as
        )


def _once_in_each(frames: Sequence[int], matches: list[Match | None]) -> list[Match | None]:
    """An individual is in a frame only once."""
    found = sorted(((x.fit, row, x) for row, x in enumerate(matches) if x), reverse=True)
    taken = set()
    for _, row, match in found:
        if (key := (frames[row], match.lesson.shown_label)) in taken:
            matches[row] = None
        elif match.lesson.about == "individual":
            taken.add(key)
    return matches


def _mean(lesson: Lesson, examples: Sequence[Example]) -> Example | None:
    views = [example.thing for example in examples if example.thing]
    if lesson.about != "class" or len(views) < 2:
        return None
    mean: Floats = unit(np.mean([each.vectors[0] for each in views], axis=0))
    return replace(examples[0], thing=replace(views[0], vectors=mean[None]))
