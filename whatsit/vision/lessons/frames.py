"""Frames as the matcher's queries, and examples as templates for them."""

import math
from collections.abc import Sequence, Set
from functools import partial
from typing import NamedTuple

import numpy as np

from whatsit.domain.frames import Box
from whatsit.domain.lessons import Example, Lesson
from whatsit.domain.things import Thing
from whatsit.domain.traps import CATEGORIES
from whatsit.language.lexicon import broadest_kinds, lineage
from whatsit.scene.boxes import areas, overlap
from whatsit.vision import calibration as tuned
from whatsit.vision.lessons.matcher import Match, Matcher, Query, Template
from whatsit.vision.lessons.things import Origin
from whatsit.vision.predictions import Predictions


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
    has_motion_box: bool = False  # The box is the change gate's, and not the sender's.
    # A stored frame has no regions. This is the label that one of them gave it, and its confidence.
    by_region: tuple[str, float] | None = None

    @property
    def senders_box(self) -> Box | None:
        """It asks about that one thing."""
        return None if self.has_motion_box else self.box


def frame_matcher(lessons: Sequence[Lesson]) -> Matcher:
    pairs = ((lesson, example) for lesson in lessons for example in lesson.examples)
    return Matcher([_template(lesson, each) for lesson, each in pairs if not each.of_things])


def match_frames(
    matcher: Matcher, batch: Predictions, contexts: Sequence[Context]
) -> list[Match | None]:
    """A frame is also named by its taught subject, unless its own match is as narrow."""
    queries = [
        Query(*each.origin, each.senders_box, partial(_floor, each, has_names), each.by_region)
        for each, has_names in zip(contexts, batch.candidates.has_any, strict=True)
    ]
    matches = []
    for own, context, scores in zip(
        matcher.match(batch, queries), contexts, batch.scores, strict=True
    ):
        taught = (x for x in context.contents or () if x.match and is_partial(x.match))
        lent = [each.match for each in taught if _is_subject(each, context, scores.label)]
        ranked = filter(None, [own, *lent])
        matches.append(
            max(ranked, key=lambda x: (x.lesson.about != "class", x.confidence), default=None)
        )
    return matches


def is_partial(match: Match | Template) -> bool:
    """Whether it rests on a part of the frame, and so cannot be found from its vector alone."""
    has_own_thing = match.example.thing is not None and match.lesson.about == "individual"
    return match.example.scene is not None or has_own_thing


def _template(lesson: Lesson, example: Example) -> Template:
    """An example with a box is looked for in a frame's regions, and any other in the whole."""
    template = Template(lesson, example, example.box, example.vector[None], example.min_match)
    if example.scene is not None:
        return template._replace(scene=example.scene)
    of_mean = {"class": tuned.MIN_CLASS_MATCH, "individual": example.min_match}.get(lesson.about)
    return template._replace(mean_threshold=of_mean, weighs_names=True)


def _floor(context: Context, has_names: bool, template: Template) -> float:
    """A frame that seems empty has no candidate names to weigh, so it must be much closer."""
    example, floor = template.example, 0 if has_names else tuned.MIN_EMPTY_MATCH
    if not is_partial(template):
        return math.inf if _has_newcomer(context, template) else floor
    if context.contents is None or not (example.thing and example.thing.is_found):
        return floor
    # The detector boxes what was taught, and things are compared more closely than regions can be.
    has_its_kind = any(example.kind in each.kinds for each in context.contents)
    return math.inf if has_its_kind else max(floor, tuned.MIN_UNFOUND_MATCH)


def _has_newcomer(context: Context, template: Template) -> bool:
    """A scene's vector hardly changes when someone walks in. Without things, a box is the sign."""
    about, holds = template.lesson.about, template.example.holds
    if about == "class" or holds is None:  # It is no scene.
        return False
    has_new_box = context.box is not None and template.box is None
    if context.contents is None or (has_new_box and context.senders_box and about == "correction"):
        return has_new_box
    things = [each.thing for each in context.contents]
    counts = broadest_kinds(thing.label for thing in things)
    sure = broadest_kinds(x.label for x in things if x.confidence >= tuned.MIN_NEWCOMER)
    return any(counts[x] > holds.get(x, 0) for x in CATEGORIES) or not sure.keys() <= holds.keys()


def _is_subject(content: Content, context: Context, label: str | None) -> bool:
    """The sender boxed it. Or it dwarfs others of its label, and is large or names the frame."""
    thing = content.thing
    if context.senders_box:
        return overlap(thing.box, context.senders_box) > tuned.MIN_TWIN
    others = (x.thing for x in context.contents or () if x is not content)
    area, *rivals = areas(np.array([thing.box, *(x.box for x in others if x.label == thing.label)]))
    is_named = label in lineage(thing.label) or thing.label in lineage(label or "")
    return bool(area > 2 * max(rivals, default=0) and (is_named or area >= tuned.MIN_SUBJECT_AREA))
