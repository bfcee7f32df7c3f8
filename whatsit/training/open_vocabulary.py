"""Fits the scores of typed names: `python -m whatsit.training.open_vocabulary SET...`.

Each set is a folder with a `truth.jsonl`, as for `whatsit eval things`. It prints each set's
figures from a fit that left that set out, and then writes the weights of a fit to them all.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer

from whatsit.domain.annotations import AnnotatedImage, Annotation
from whatsit.domain.arrays import Floats
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import OPEN_VOCABULARY_WEIGHTS
from whatsit.domain.vocabulary import Vocabulary
from whatsit.evaluation.boxed import read_boxed
from whatsit.media.decoding import decode
from whatsit.system.progress import batched_with_progress
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.logistic import Features, Weights, fit, weigh, write_weights
from whatsit.vision.things.finder import ThingFinder
from whatsit.vision.things.learning.model import SourceModel
from whatsit.vision.things.learning.serialisation import FORMAT
from whatsit.vision.things.learning.targets import HIT, Targets
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import (
    WITH_ENCODER,
    WITHOUT_ENCODER,
    choose,
    features_of,
)

FEW = 3  # Each picture is also asked for this many of its set's names, as most users would ask.
LEAST_LOGIT = -4  # Of the boxes that are fitted to.
RIDGE = 0.001  # Against a weight of 1 for each set's true boxes together.


class Example(NamedTuple):
    targets: Targets
    queries: Queries
    features: Features

    def logits(self, weights: Weights) -> Floats:
        return weigh(weights, self.features).astype(np.float32)


def main(sets: list[Path]) -> None:
    settings = load_settings()
    finder = ThingFinder.of(settings, Encoder.of(settings))
    models = f"{finder.detector.identity}+{finder.encoder.identity}-{FORMAT}"
    cache = ArrayCache(settings.cache / finder.open_vocabulary.identity / f"{models}.sqlite")
    examples = {folder.name: [*_examples(folder, finder, cache)] for folder in sets}
    for name, own in examples.items():
        weights = fit_scores([theirs for other, theirs in examples.items() if other != name])
        print(name, _figures(own[::2], weights))
    plain = [[*map(_without_encoder, own)] for own in examples.values()]
    fits = {WITH_ENCODER: fit_scores([*examples.values()]), WITHOUT_ENCODER: fit_scores(plain)}
    write_weights(OPEN_VOCABULARY_WEIGHTS, fits)


def fit_scores(sets: Sequence[Sequence[Example]]) -> Weights:
    """The first round ranks the boxes. The others fit to those that survive suppression."""
    weights = None
    for _ in range(3):
        tables = []
        for examples in sets:
            own = np.hstack([_table(each, weights) for each in examples])
            share = 1 / sum(len(each.targets.accepted) for each in examples)
            tables.append(np.vstack([own, np.full(own.shape[1], share)]))
        *columns, truth, counts = np.hstack(tables)
        names = sets[0][0].features
        weights = fit(dict(zip(names, columns, strict=True)), truth, counts, RIDGE)
    assert weights
    return weights


def _table(example: Example, weights: Weights | None) -> Floats:
    """Return a row for each feature and one for the truth, with a column for each chosen box."""
    (targets, queries, features), shape = example, example.targets.is_negative.shape
    if weights:
        chosen = choose(targets.found.boxes, example.logits(weights), queries, LEAST_LOGIT)
        rows, columns, truth = chosen.rows, chosen.columns, targets.matches(chosen)[0]
    else:
        rows, columns = np.nonzero(np.add(features["owl"], features["detector"]) > LEAST_LOGIT)
        truth = ((targets.overlaps >= HIT) @ targets.names.T)[rows, columns]
    values = (np.broadcast_to(each, shape)[rows, columns] for each in features.values())
    return np.stack([*values, truth])


def _examples(folder: Path, finder: ThingFinder, cache: ArrayCache) -> Iterator[Example]:
    """Yield two for each picture: with all of the set's names, and with a few."""
    images, draw = read_boxed(folder), random.Random(0)
    names = sorted({thing.label for image in images for thing in image.things})

    def queries_for(names: Sequence[str]) -> Queries:
        return finder.open_vocabulary.queries_for(Vocabulary(tuple(names)))

    def describe(_: list[int]) -> list[Arrays]:
        pictures = pictures_of([decode(data)], finder.encoder.device)
        rank = SourceModel(queries=queries_for(names)).rank
        return [vars(finder.box_features(pictures, rank))]

    for (image,) in batched_with_progress(images, 1, folder.name):
        key = (data := image.image.read_bytes()) + repr(names).encode()
        found = BoxFeatures(**cache.fetch([key], describe)[0])
        for own in (names, sorted(draw.sample(names, min(FEW, len(names) - 1)))):
            truth = tuple(Annotation(thing.label, thing.box) for thing in image.things)
            queries = queries_for(own)
            annotated = AnnotatedImage("", truth, complete_for=tuple(own))
            yield Example(
                Targets.of(annotated, found, queries), queries, features_of(found, queries)
            )


def _without_encoder(example: Example) -> Example:
    found = replace(example.targets.found, vectors=example.targets.found.vectors[:, :0])
    return example._replace(features=features_of(found, example.queries))


def _figures(examples: Sequence[Example], weights: Weights) -> str:
    counts = [
        each.targets.count(choose(each.targets.found.boxes, each.logits(weights), each.queries))
        for each in examples
    ]
    hits, false, missed = np.sum(counts, axis=0)
    shares = hits / (hits + missed), hits / (hits + false), 2 * hits / (2 * hits + false + missed)
    return "recall {:.1%}, precision {:.1%}, F1 {:.1%}".format(*shares)


if __name__ == "__main__":
    typer.run(main)
