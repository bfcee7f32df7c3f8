"""How like an example a thing must be, judged by the stored things of the example's kind."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.stats import median_abs_deviation

from whatsit.domain.arrays import Doubles, Ints
from whatsit.domain.lessons import Example, Lesson, Subject
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON
from whatsit.vision import calibration as tuned
from whatsit.vision.lessons.things import ThingLessons
from whatsit.vision.things.detections import Detections

MIN_OTHERS = 10
KEPT_OUT, DEVIATIONS = 0.8, 0.6  # Of the others: their share, and the same by their spread.
MOSTLY_OTHERS = 0.05  # Where the median thing is this far below the threshold.


def with_threshold(
    example: Example,
    about: Subject,
    kin: Detections | None,
    names: Sequence[str],
    seen_as: str | None,
) -> Example:
    """`names` has the label of each of `kin`. They only ever raise the threshold."""
    if not example.thing:
        return example
    is_person = example.kind == PERSON
    if about == "class":
        least = tuned.MIN_PERSON_CLASS_MATCH if is_person else tuned.MIN_THING_CLASS_MATCH
    else:
        least = tuned.MIN_PERSON_LIKENESS if is_person else tuned.MIN_LIKENESS
    if kin and len(kin) >= MIN_OTHERS:
        alone = ThingLessons([Lesson(0, "", about, [example])])
        likeness = alone.likeness(kin)[:, 0]
        if about == "class":  # Those that go by a name of another branch are not of it.
            is_other = [not _are_related(name, seen_as) for name in names]
            least = max(least, _above(likeness[is_other]))
        else:
            least = max(least, _above(_outdone(likeness, kin.images)), _outlying(likeness, least))
    return replace(
        example, thing=replace(example.thing, min_match=min(least, tuned.MIN_THING_MATCH))
    )


def _are_related(name: str, other: str | None) -> bool:
    return other is None or name in lineage(other) or other in lineage(name)


def _outdone(likeness: Doubles, frames: Ints) -> Doubles:
    """An individual is in a frame only once, so all but each frame's likest are surely others."""
    order = np.argsort(-likeness)
    _, firsts = np.unique(frames[order], return_index=True)
    return np.delete(likeness[order], firsts)


def _above(others: Doubles) -> float:
    return float(np.quantile(others, KEPT_OUT)) if len(others) >= MIN_OTHERS else 0


def _outlying(likeness: Doubles, least: float) -> float:
    """Where most are plainly others, the individual must stand out from them."""
    middle, spread = np.median(likeness), median_abs_deviation(likeness, scale="normal")
    return float(middle + DEVIATIONS * spread) if middle < least - MOSTLY_OTHERS else 0
