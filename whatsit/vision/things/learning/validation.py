"""Choosing a source's head by its F1 on people's boxes."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from whatsit.domain.annotations import Validation
from whatsit.vision.learning.validation import FOLDS, choose_fit
from whatsit.vision.things.learning.head import Head, fit_head
from whatsit.vision.things.learning.targets import Targets
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import Chosen, choose


def validate(
    images: Mapping[str, Targets], old: Collection[str], queries: Queries
) -> tuple[Head | None, Validation]:
    """`old` has the images of the fit that is in use."""

    def f1(splits: list[tuple[list[str], Sequence[str]]]) -> float | None:
        counts = np.zeros(3)
        for fitted, tested in splits:
            head = fit_head([images[key] for key in fitted])
            for key in tested:
                counts += images[key].count(chosen_in(images[key], head, queries))
        hits, false, missed = counts.tolist()
        is_telling = hits + missed and len(images) > 1
        return round(200 * hits / (2 * hits + false + missed), 1) if is_telling else None

    # A fold's images are consecutive, so that a camera's near copies seldom span two.
    folds = [each.tolist() for each in np.array_split([*images], FOLDS)]
    fitted, (kept, scores) = choose_fit([*images], old, folds, f1)
    return fit_head([images[key] for key in fitted]), Validation(
        f1=scores, kept=kept, images=fitted
    )


def chosen_in(targets: Targets, head: Head | None, queries: Queries) -> Chosen:
    logits = head.logits(targets.found, targets.logits) if head else targets.logits
    return choose(targets.found.boxes, logits, queries)
