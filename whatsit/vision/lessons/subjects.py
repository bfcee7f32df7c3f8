"""Whether a new lesson is about a class or an individual, and of which kinds."""

from collections import Counter
from collections.abc import Sequence

from whatsit.domain.errors import InputError
from whatsit.domain.lessons import Lesson, Subject
from whatsit.language.lexicon import lineage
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
    kinds = [*lineage(meant)] if meant else _shared_kinds(seen)
    return about or as_before or ("class" if meant else "individual"), kinds


def _shared_kinds(seen: Sequence[str | None]) -> list[str]:
    counts = Counter(kind for name in seen if name for kind in lineage(name))
    shared = [kind for kind, count in counts.items() if 2 * count > len(seen)]
    return sorted(shared, key=lambda kind: -len(lineage(kind)))
