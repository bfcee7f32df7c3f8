"""Cross-validation, which keeps a new fit only if it does no worse than the old."""

from collections.abc import Collection, Mapping

import numpy as np

from whatsit.domain.annotations import Fit, Validation
from whatsit.vision.things.learning.head import Head, fit_head
from whatsit.vision.things.learning.targets import Targets
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import Chosen, choose

FOLDS = 5


def validate(
    images: Mapping[str, Targets], old: Collection[str], queries: Queries
) -> tuple[Head | None, Validation]:
    """`old` has the images of the fit that is in use.

    That head has seen the pictures that it would be scored on, and perhaps decisions that have
    since been undone. So it is fitted again to its own images, in each fold and at the end.
    A tie goes to the newer.
    """
    options: dict[Fit, list[str]] = {
        "new": [*images],
        "old": [key for key in images if key in old],
        "typed": [],
    }
    by_images = {own: _f1(images, own, queries) for own in {*map(tuple, options.values())}}
    f1 = {name: by_images[tuple(own)] for name, own in options.items()}
    kept = max((x for x in f1 if options[x] or x == "typed"), key=lambda x: f1[x] or 0)
    head = fit_head([images[key] for key in options[kept]])
    return head, Validation(f1=f1, kept=kept, images=options[kept])


def chosen_in(targets: Targets, head: Head | None, queries: Queries) -> Chosen:
    logits = head.logits(targets.found, targets.logits) if head else targets.logits
    return choose(targets.found.boxes, logits, queries)


def _f1(images: Mapping[str, Targets], fitted: Collection[str], queries: Queries) -> float | None:
    """A fold's images are consecutive, so that a camera's near copies seldom span two."""
    counts = np.zeros(3)
    for fold in filter(len, np.array_split([*images], FOLDS)):
        head = fit_head([images[key] for key in fitted if key not in fold])
        for key in fold:
            counts += images[key].count(chosen_in(images[key], head, queries))
    hits, false, missed = counts.tolist()
    return (
        round(200 * hits / (2 * hits + false + missed), 1)
        if hits + missed and len(images) > 1
        else None
    )
