"""Which lesson each frame matches. Shapes: B frames, E examples, R regions, D a vector's size."""

from collections.abc import Sequence, Set
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Doubles, unit
from whatsit.domain.frames import Box
from whatsit.domain.lessons import Example, Lesson
from whatsit.domain.things import Thing
from whatsit.domain.traps import CATEGORIES
from whatsit.language.lexicon import broadest_kinds, lineage
from whatsit.language.people import PERSON
from whatsit.scene.boxes import areas, overlap
from whatsit.vision.calibration import (
    MIN_BYSTANDER_MATCH,
    MIN_CLASS_MATCH,
    MIN_EMPTY_MATCH,
    MIN_NEWCOMER,
    MIN_SUBJECT_AREA,
    MIN_TWIN,
    MIN_UNFOUND_MATCH,
    SCENE_MARGIN,
)
from whatsit.vision.lessons.gallery import Gallery, Match
from whatsit.vision.lessons.things import Origin
from whatsit.vision.naming.prototypes import affinities
from whatsit.vision.predictions import Predictions
from whatsit.vision.things.kinds import is_a_thing


class Content(NamedTuple):
    """A thing in a frame."""

    thing: Thing  # As it was named before any lesson.
    kinds: Set[str]  # The broadest that it may be of.
    match: Match | None = None


class Context(NamedTuple):
    """What is known of a frame besides its vectors."""

    origin: Origin
    contents: Sequence[Content] | None = None  # None if it was not searched.
    box: Box | None = None
    is_motion_box: bool = False  # The box is the change gate's, and not the sender's.
    # A stored frame has no regions. This is the label that one of them gave it, and the fit.
    by_region: tuple[str, float] | None = None

    @property
    def is_pointed(self) -> bool:
        """A sender's box asks about that one thing."""
        return self.box is not None and not self.is_motion_box

    def asks_about(self, box: Box | None) -> bool:
        if not (self.is_pointed and self.box):
            return True
        return bool(box and overlap(box, self.box) > MIN_TWIN)


class FrameLessons:
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._gallery = gallery = Gallery(lessons, lambda example: not example.of_things, _mean)
        self._vectors = np.array([example.vector for example in gallery.examples])  # (E, D)
        self._thresholds = np.array([example.min_match for example in gallery.examples])
        self._is_boxed = gallery.where(lambda _, example: example.scene is not None)
        self._scenes = np.array([x.scene for x in gallery.examples if x.scene is not None])

    def may_match(self, vectors: Doubles) -> list[int]:
        """Return the rows that a whole picture might name. No affinity is above its cosine."""
        if not self._gallery:
            return []
        is_near = ~self._is_boxed & (vectors @ self._vectors.T >= self._thresholds)
        return np.flatnonzero(is_near.any(axis=1)).tolist()

    def match(self, batch: Predictions, contexts: Sequence[Context]) -> list[Match | None]:
        if not (gallery := self._gallery):
            return [None] * len(batch)
        fits, nearness = self._fits(batch, contexts)
        for row, (context, scores) in enumerate(zip(contexts, batch.scores, strict=True)):
            for i in np.flatnonzero(fits[row]).tolist():
                fits[row, i] *= _stands(
                    gallery.lessons[i], gallery.examples[i], fits[row, i], context, scores.label
                )
            own = gallery.from_image(context.origin.image)
            own = [i for i in own if context.asks_about(gallery.examples[i].box)]
            fits[row, own] = nearness[row, own] = 1
        direct = gallery.best(fits, nearness, [context.origin.source for context in contexts])
        return [*map(_best, direct, contexts)]

    def _fits(self, batch: Predictions, contexts: Sequence[Context]) -> tuple[Doubles, Doubles]:
        """Return the fits (B, E), with 0 for any that falls short, and the plain cosines."""
        regions, is_boxed = batch.regions, self._is_boxed
        taught = regions.new_tensor(self._vectors)
        cosines = (regions.new_tensor(batch.vectors) @ taught.T).cpu().numpy()
        is_near = ~is_boxed & (cosines >= self._thresholds)
        fits = affinities(batch.candidates, batch.vectors, self._vectors, is_near)
        # For a frame that seems empty, only the same look will do.
        alike = cosines * (cosines >= MIN_EMPTY_MATCH)
        if is_boxed.any():
            things = regions @ taught[np.flatnonzero(is_boxed).tolist()].T  # (B, R, boxed examples)
            stands_out = things >= regions @ regions.new_tensor(self._scenes).T + SCENE_MARGIN
            fits[:, is_boxed] = (things * stands_out).amax(dim=1).cpu().numpy()
            cosines[:, is_boxed] = things.amax(dim=1).cpu().numpy()
        fits = np.where(batch.candidates.has_any[:, None], fits, alike)
        for row, context in enumerate(contexts):
            if context.by_region:
                label, fit = context.by_region
                is_its = [each.label == label for each in self._gallery.lessons]
                fits[row, is_boxed & is_its] = fit
        return np.where(fits >= self._thresholds, fits, 0), cosines


def is_partial(match: Match) -> bool:
    """Whether it rests on a part of the frame, and so cannot be found from its vector alone."""
    has_own_thing = match.example.thing is not None and match.lesson.about == "individual"
    return match.example.scene is not None or has_own_thing


def _best(direct: Match | None, context: Context) -> Match | None:
    """A frame is also named by a thing in it that was taught, unless its own match is as narrow."""
    meant = [each for each in context.contents or () if context.asks_about(each.thing.box)]
    theirs = [
        x.match
        for x in meant
        if x.match and is_partial(x.match) and not _is_bystander(x.thing, x.match)
    ]
    matches = [*filter(None, [direct, *theirs])]
    return max(matches, key=lambda x: (x.lesson.about != "class", x.fit), default=None)


def _is_bystander(thing: Thing, match: Match) -> bool:
    """In a crowd, someone is nearly always dressed a little like the person who was taught."""
    is_small = areas(np.array(thing.box)) < MIN_SUBJECT_AREA
    return bool(match.example.kind == PERSON and is_small and match.fit < MIN_BYSTANDER_MATCH)


def _stands(
    lesson: Lesson, example: Example, fit: float, context: Context, own_label: str | None
) -> bool:
    if lesson.about == "correction" and context.is_pointed and example.box is None:
        return False
    if example.scene is not None or (lesson.about == "individual" and example.thing):
        if context.contents is None or not (example.thing and example.thing.is_found):
            return True
        # Its things of that kind have been judged more closely than a region can be.
        has_its_kind = any(example.kind in each.kinds for each in context.contents)
        return not has_its_kind and fit >= MIN_UNFOUND_MATCH
    if lesson.about == "class":
        return True
    if lesson.about == "individual" and example.holds is None and is_a_thing(own_label or "place"):
        return True
    return not _has_newcomer(context, example, own_label and lineage(own_label)[-1])


def _has_newcomer(context: Context, example: Example, own_kind: str | None) -> bool:
    """A scene's vector hardly changes when someone walks in."""
    if context.contents is None:
        return context.box is not None and example.box is None
    known = {own_kind or "": len(context.contents)} if example.holds is None else example.holds
    counts = broadest_kinds(each.thing.label for each in context.contents)
    sure = broadest_kinds(
        x.thing.label for x in context.contents if x.thing.confidence >= MIN_NEWCOMER
    )
    return any(counts[kind] > known.get(kind, 0) for kind in CATEGORIES) or bool(
        sure.keys() - known
    )


def _mean(lesson: Lesson, examples: Sequence[Example]) -> Example | None:
    if not (wholes := [example for example in examples if example.scene is None]):
        return None
    mean = replace(wholes[0], vector=unit(np.mean([each.vector for each in wholes], axis=0)))
    if lesson.about == "class":
        return replace(mean, min_match=MIN_CLASS_MATCH)
    return mean if len(wholes) > 1 else None
