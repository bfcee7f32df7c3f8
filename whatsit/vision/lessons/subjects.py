"""What a new lesson is about: a class or an individual, its kinds, and which thing is meant."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from whatsit.domain.annotations import AnnotatedImage, Annotation
from whatsit.domain.errors import InputError
from whatsit.domain.lessons import Example, Lesson, Subject
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON, is_worn
from whatsit.language.proper_names import class_meant
from whatsit.vision.lessons.examples import EncodedExample


def subject_of(
    label: str, examples: Sequence[EncodedExample], earlier: Sequence[Lesson], about: Subject | None
) -> tuple[Subject, list[str]]:
    """With no `about`, it is as the label's `earlier` lessons, or else as its name suggests.

    The kinds are those of the class that it names, or else those that most of its pictures show.
    """
    seen = [seen_as for example, seen_as in examples if not example.is_counter]
    if not seen and not earlier:
        raise InputError(
            f"{label!r} has no lesson yet, so show what it is as well as what it is not"
        )
    as_before = next((x.about for x in earlier if x.about != "correction"), None)
    meant = class_meant(label, [*filter(None, seen)])
    about = about or as_before or ("class" if meant else "individual")
    if about == "class":
        seen = [x for each, x in examples if not (each.is_counter or _is_unboxed(label, each))]
    return about, [*lineage(meant)] if meant else _shared_kinds(seen)


def as_meant(label: str, about: Subject, example: Example) -> Example:
    """A class that the detector does not box is left to the open-vocabulary one.

    The thing that is nearest to its box, such as a vest's wearer, must not take its name.
    """
    return (
        replace(example, thing=None)
        if about == "class" and _is_unboxed(label, example)
        else example
    )


def annotations_in(lesson: Lesson) -> list[AnnotatedImage]:
    """Return the boxes of a class, which a source learns from as from any that people drew."""
    annotated = []
    for example in lesson.examples if lesson.about == "class" else ():
        if example.box:
            boxes = (Annotation(lesson.shown_label, example.box),)
            both = ((), boxes) if example.is_counter else (boxes, ())
            annotated.append(AnnotatedImage(example.image, *both))
    return annotated


def _is_unboxed(label: str, example: Example) -> bool:
    if not (example.box and example.thing):
        return False
    return not example.thing.is_found or (example.kind == PERSON and is_worn(label))


def _shared_kinds(seen: Sequence[str | None]) -> list[str]:
    counts = Counter(kind for name in seen if name for kind in lineage(name))
    shared = [kind for kind, count in counts.items() if 2 * count > len(seen)]
    return sorted(shared, key=lambda kind: -len(lineage(kind)))
