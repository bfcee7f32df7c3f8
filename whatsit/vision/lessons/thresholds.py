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
from whatsit.vision.lessons.things import thing_matcher
from whatsit.vision.things.detections import Detections

MIN_OTHERS = 10
KEPT_OUT, DEVIATIONS = 0.8, 0.6  # Of the others: their share, and the same by their spread.
MOSTLY_OTHERS = 0.05  # Where the median thing is this far below the threshold.


def with_threshold(
    example: Example,
    seen_as: str | None,
    about: Subject,
    stored: Detections | None,
    names: Sequence[str],
) -> Example:
    """`names` has the label of each of the `stored` things, which can only raise the threshold."""
    if not example.thing:
        return example
    is_person, kinds = example.kind == PERSON, lineage(seen_as) if seen_as else ()
    if about == "class":
        least = tuned.MIN_PERSON_CLASS_MATCH if is_person else tuned.MIN_THING_CLASS_MATCH
    else:
        least = tuned.MIN_PERSON_LIKENESS if is_person else tuned.MIN_LIKENESS
    if stored and (rows := _of_first_common(kinds[-1:] if about == "class" else kinds, names)):
        matcher = thing_matcher([Lesson(0, "", about, [example])])
        similarity = matcher.similarity(stored.vectors[rows], stored.appearances[rows])[:, 0]
        if about == "class":  # Its others have a name that is neither broader nor narrower.
            is_other = [names[i] not in kinds and seen_as not in lineage(names[i]) for i in rows]
            least = max(least, _above(similarity[is_other]))
        else:
            others = _without_best(similarity, stored.images[rows])
            least = max(least, _above(others), _outlying(similarity, least))
    thing = replace(example.thing, min_match=min(least, tuned.MIN_THING_MATCH))
    return replace(example, thing=thing)


def _of_first_common(kinds: Sequence[str], names: Sequence[str]) -> list[int]:
    """Return the rows of the names that are of the first of `kinds` to have enough of them."""
    groups = ([row for row, name in enumerate(names) if kind in lineage(name)] for kind in kinds)
    return next((rows for rows in groups if len(rows) >= MIN_OTHERS), [])


def _without_best(similarity: Doubles, frames: Ints) -> Doubles:
    """An individual is in a frame only once, so all but each frame's best match are others."""
    order = np.argsort(-similarity)
    _, firsts = np.unique(frames[order], return_index=True)
    return np.delete(similarity[order], firsts)


def _above(others: Doubles) -> float:
    return float(np.quantile(others, KEPT_OUT)) if len(others) >= MIN_OTHERS else 0


def _outlying(similarity: Doubles, least: float) -> float:
    """Where most are plainly others, the individual must stand out from them."""
    middle, spread = np.median(similarity), median_abs_deviation(similarity, scale="normal")
    return float(middle + DEVIATIONS * spread) if middle < least - MOSTLY_OTHERS else 0
