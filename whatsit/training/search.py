"""Fits the weights of a search's matches: `python -m whatsit.training.search FILE...`.

Each file is as for `whatsit eval captions`. Only every second picture is used, from the first, and
half of the texts.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import typer

from whatsit.domain.filters import Filters
from whatsit.domain.logistic import fit, write_weights
from whatsit.domain.settings import Settings, load_settings
from whatsit.domain.shipped import SEARCH_SCORES
from whatsit.evaluation.searches import stored
from whatsit.ingest.captions.captioned import read_captioned
from whatsit.language.entry import prompt
from whatsit.services.search.frames import vector_of
from whatsit.services.search.matches import Wanted

Example = tuple[dict[str, float], bool]


def examples_in(settings: Settings, file: Path) -> Iterator[Example]:
    """Each search gives the nearest of its right hits, or the nearest of all if it is absent."""
    with stored(settings, read_captioned(file, None)[::2]) as (deployment, models, searches):
        for text, source, right in (each for each in searches if not each.is_held_out):
            vector = vector_of(models.pipeline.encoder, prompt(text))
            with deployment.database.read() as db:
                hits = models.frames.ranked(db, Wanted(text, vector, text, Filters(source)), 0)
            if own := [x.features for x in hits if not right or x.frame["frame_id"] in right]:
                yield max(own, key=lambda each: each["cosine"]), bool(right)


def main(files: list[Path]) -> None:
    features, truth = zip(
        *(x for file in files for x in examples_in(load_settings(), file)), strict=True
    )
    table = {name: np.array([each[name] for each in features], float) for name in features[0]}
    write_weights(SEARCH_SCORES, {"match": fit(table, truth)})
    print(f"Wrote {SEARCH_SCORES}, from {len(truth)} searches.")


if __name__ == "__main__":
    typer.run(main)
