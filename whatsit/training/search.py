"""Fits the weights of a search's matches: `python -m whatsit.training.search FILE...`.

Each file is as for `whatsit eval captions`. Only every second picture is used, from the first, and
half of the texts.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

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

WRONG_HITS = 3  # Of an absent search. Any one of them would make it match.


class Example(NamedTuple):
    hits: list[dict[str, float]]  # Their features.
    is_present: bool
    is_among_all: bool


def examples_in(settings: Settings, file: Path) -> Iterator[Example]:
    """Each search gives the nearest of its right hits, or the nearest few if it is absent."""
    with stored(settings, read_captioned(file, None)[::2]) as (deployment, models, searches):
        for text, source, right in (each for each in searches if not each.is_held_out):
            vector = vector_of(models.pipeline.encoder, prompt(text))
            with deployment.database.read() as db:
                hits = models.frames.ranked(db, Wanted(text, vector, text, Filters(source)), 0)
            own = [x.features for x in hits if not right or x.frame["frame_id"] in right]
            if nearest := nlargest(1 if right else WRONG_HITS, own, key=itemgetter("cosine")):
                yield Example(nearest, bool(right), source is None)


def main(files: list[Path]) -> None:
    """Present and absent searches weigh the same, among a few pictures and among all.

    Each is made with captions off too, so that the weights do not lean on them.
    """
    both = [load_settings().model_copy(update={"captions": x}) for x in (True, False)]
    examples = [each for file in files for x in both for each in examples_in(x, file)]
    sizes = Counter(each[1:] for each in examples)
    rows = [
        (hit, x.is_present, len(examples) / len(sizes) / sizes[x[1:]])
        for x in examples
        for hit in x.hits
    ]
    features, truth, counts = zip(*rows, strict=True)
    table = {name: np.array([each[name] for each in features], float) for name in features[0]}
    write_weights(SEARCH_SCORES, {"match": fit(table, truth, counts)})
    print(f"Wrote {SEARCH_SCORES}, from {len(examples)} searches.")


if __name__ == "__main__":
    typer.run(main)
