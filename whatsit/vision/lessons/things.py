"""Things as the matcher's queries, and examples as templates for them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from whatsit.domain.frames import Box
from whatsit.domain.lessons import Example, Lesson, ThingViews
from whatsit.domain.traps import ANIMAL
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON
from whatsit.vision import calibration as tuned
from whatsit.vision.lessons.matcher import Match, Matcher, Query, Template
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.kinds import likeliest_class

LIVING = frozenset({PERSON, ANIMAL})


class Origin(NamedTuple):
    """Where a frame came from."""

    source: str
    image: str = ""  # Its digest.


def thing_matcher(lessons: Sequence[Lesson]) -> Matcher:
    pairs = ((lesson, example) for lesson in lessons for example in lesson.examples)
    return Matcher([_template(lesson, each, each.thing) for lesson, each in pairs if each.thing])


def match_things(
    matcher: Matcher, things: Detections, origins: Sequence[Origin]
) -> list[Match | None]:
    """`origins` has a row for each thing. An individual is in a frame only once."""
    queries = [
        Query(*origin, Box(*things.boxes[row].tolist()), partial(_floor, things, row))
        for row, origin in enumerate(origins)
    ]
    matches, taken = matcher.match(things.predictions, queries, things.appearances), set()
    for _, row, match in sorted(
        ((x.confidence, i, x) for i, x in enumerate(matches) if x), reverse=True
    ):
        if (key := (things.images[row], match.lesson.shown_label)) in taken:
            matches[row] = None
        elif match.lesson.about == "individual":
            taken.add(key)
    return matches


def _template(lesson: Lesson, example: Example, thing: ThingViews) -> Template:
    """A class may come in any colour."""
    template = Template(lesson, example, thing.box, thing.vectors, thing.min_match)
    if lesson.about == "class":
        return template._replace(mean_threshold=thing.min_match, weighs_names=True)
    weight = tuned.PERSON_APPEARANCE_WEIGHT if example.kind == PERSON else tuned.APPEARANCE_WEIGHT
    return template._replace(appearance=thing.appearance, appearance_weight=weight)


def _floor(things: Detections, row: int, template: Template) -> float:
    """Short of a very close match, a thing must be clear, and of the kind that was taught.

    Blurs all look alike, things share the look of their scene, and colours alone would take a post
    for a person. Only the name of an unfamiliar object may vary from frame to frame.
    """
    scores, kinds, example = things.scores[row], things.broadest_kinds(row), template.example
    is_known_class = template.lesson.about == "class" and scores.is_detected
    if example.kind not in kinds:
        is_of_kind = LIVING.isdisjoint({example.kind, *kinds}) and not is_known_class
    elif is_known_class and example.thing and example.thing.detected_as:
        names = {likeliest_class(scores), *lineage(things.thing(row).label)}
        is_of_kind = not names.isdisjoint(example.thing.detected_as)
    else:
        is_of_kind = True
    return 0 if scores.is_clear and is_of_kind else tuned.MIN_THING_MATCH
