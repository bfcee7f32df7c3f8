"""`python -m whatsit.training.scores SET...` fits the weights in `box-scores.json`.

Each set is a folder with a `truth.jsonl`, as for `whatsit eval things`. It prints each set's
figures from a fit that left that set out, and then writes the weights of a fit to them all.
The weights that it replaces only find and name the boxes that are fitted to.
"""

from collections.abc import Sequence, Set
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from whatsit.domain.logistic import write_weights
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import BOX_SCORES
from whatsit.evaluation.boxed import read_boxed
from whatsit.evaluation.things import Judge
from whatsit.training.scores.examples import BoxedSet, Examples, ThingExample
from whatsit.training.scores.fitting import fit_names, fit_objectness
from whatsit.vision.things.box_scores import (
    DETECTORS_CLASSES,
    OBJECTNESS,
    PROPOSERS_CLASSES,
    SHIPPED,
    Models,
)

MARGIN = 1.0  # Nats below the threshold, down to which boxes are fitted to.
BANDS = (0, 0.3, 0.5, 0.7, 0.9, 1)


def main(
    folders: list[Path],
    means: Annotated[list[str] | None, typer.Option(metavar="CLASS=NAME")] = None,
    out: Path = BOX_SCORES,
) -> None:
    if len(folders) < 2:
        raise typer.BadParameter("give at least two sets, so that one can be left out")
    meanings = [pair.partition("=")[::2] for pair in means or []]
    images = {folder.name: read_boxed(folder) for folder in folders}
    sets = [BoxedSet(name, own, Judge(own, meanings)) for name, own in images.items()]
    examples, unseen = Examples(load_settings()), []
    objectness = SHIPPED[OBJECTNESS]
    lenient = {**SHIPPED, OBJECTNESS: objectness | {"bias": objectness["bias"] + MARGIN}}
    names = {own.name: [*examples.names(own, lenient)] for own in sets}
    things = {own.name: [*examples.things(own, lenient)] for own in sets}

    def fit_to(chosen: Set[str]) -> Models:
        theirs = [names[each] for each in sorted(chosen)]
        models = {x: fit_names(theirs, x) for x in (DETECTORS_CLASSES, PROPOSERS_CLASSES)}
        return {OBJECTNESS: fit_objectness([things[each] for each in sorted(chosen)]), **models}

    for own in sets:
        found = [*examples.things(own, fit_to(images.keys() - {own.name}))]
        print(own.name, own.judge.scores(each.verdict for each in found), flush=True)
        unseen += found
    _print_bands(unseen)
    write_weights(out, fit_to(images.keys()))


def _print_bands(things: Sequence[ThingExample]) -> None:
    judged = [each for each in things if each.verdict != "unjudged"]
    for low, high in pairwise(BANDS):
        if hits := [each.verdict == "hit" for each in judged if low < each.confidence <= high]:
            print(f"Confidence {low} to {high}: {np.mean(hits):.0%} hits, of {len(hits)}")


typer.run(main)
