"""Fits the scores of typed names: `python -m whatsit.training.open_vocabulary SET...`.

Each set is a folder with a `truth.jsonl`, as for `whatsit eval things`. It prints each set's
figures from a fit that left that set out, and then writes the weights of a fit to them all.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer

from whatsit.domain.annotations import AnnotatedImage, Annotation
from whatsit.domain.arrays import Bools, Floats, Ints
from whatsit.domain.logistic import Features, Weights, fit, weigh, write_weights
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import OPEN_VOCABULARY_WEIGHTS
from whatsit.domain.vocabulary import Vocabulary
from whatsit.evaluation.boxed import read_boxed
from whatsit.media.decoding import decode
from whatsit.system.progress import batched_with_progress
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.things.embeddings import crop_embeddings
from whatsit.vision.things.finder import ThingFinder
from whatsit.vision.things.hits import HIT
from whatsit.vision.things.learning.serialisation import FORMAT
from whatsit.vision.things.learning.targets import Targets
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.detector import Search
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import (
    MAX_DOUBT,
    MIN_LOGIT,
    WITH_CROP,
    WITH_ENCODER,
    WITHOUT_ENCODER,
    Chosen,
    choose,
    crop_features,
    features_of,
    in_doubt,
)

FEW = 3  # Each picture is also asked for this many of its set's names, as most users would ask.
LEAST_LOGIT = -4  # Of the boxes that are fitted to.
CROP_GRID = 100
RIDGE = 0.001  # Against a weight of 1 for each set's true boxes together.

Labelled = tuple[Features, Bools]


class Example(NamedTuple):
    targets: Targets
    queries: Queries
    features: Features
    crop: Callable[[Floats], Floats]  # From boxes to their embeddings.

    def logits(self, weights: Weights) -> Floats:
        return weigh(weights, self.features).astype(np.float32)

    def chosen(self, weights: Weights, least: float = MIN_LOGIT - MAX_DOUBT) -> Chosen:
        return choose(self.targets.found.boxes, self.logits(weights), self.queries, least)

    def doubted(self, chosen: Chosen) -> tuple[Ints, Features]:
        rows = in_doubt(chosen, np.ones(len(chosen), bool))
        own = chosen[rows]
        return rows, crop_features(own, self.crop(own.boxes), self.queries)

    def things(self, weights: Weights, with_crop: Weights) -> Chosen:
        rows, features = self.doubted(chosen := self.chosen(weights))
        chosen.logits[rows] = weigh(with_crop, features)
        return chosen[chosen.logits > MIN_LOGIT]


def main(sets: list[Path]) -> None:
    settings = load_settings()
    finder = ThingFinder.of(settings, Encoder.of(settings))
    models = f"{finder.detector.identity}+{finder.encoder.identity}-{FORMAT}"
    cache = ArrayCache(settings.cache / finder.open_vocabulary.identity / f"{models}.sqlite")
    examples = {folder.name: [*_examples(folder, finder, cache)] for folder in sets}
    for name, own in examples.items():
        others = [theirs for other, theirs in examples.items() if other != name]
        weights = fit_scores(others)
        print(name, _figures(own[::2], weights, fit_crops(others, weights)))
    every = [*examples.values()]
    weights, plain = fit_scores(every), fit_scores([[*map(_without_encoder, x)] for x in every])
    fits = {WITH_ENCODER: weights, WITH_CROP: fit_crops(every, weights), WITHOUT_ENCODER: plain}
    write_weights(OPEN_VOCABULARY_WEIGHTS, fits)


def fit_scores(sets: Sequence[Sequence[Example]]) -> Weights:
    """The first round ranks the boxes. The others fit to those that survive suppression."""
    weights = _fit(sets, _likely_boxes)
    for _ in range(2):
        weights = _fit(sets, partial(_chosen_boxes, weights))
    return weights


def fit_crops(sets: Sequence[Sequence[Example]], weights: Weights) -> Weights:
    def doubted_boxes(example: Example) -> Labelled:
        rows, features = example.doubted(chosen := example.chosen(weights))
        return features, example.targets.matches(chosen)[0][rows]

    return _fit(sets, doubted_boxes)


def _fit(sets: Sequence[Sequence[Example]], label: Callable[[Example], Labelled]) -> Weights:
    tables = []
    for examples in sets:
        share = 1 / sum(len(each.targets.accepted) for each in examples)
        for features, truth in map(label, examples):
            tables.append(np.broadcast_arrays(*features.values(), truth, share))
    *columns, truths, counts = np.hstack(tables)
    return fit(dict(zip(features, columns, strict=True)), truths, counts, RIDGE)


def _likely_boxes(example: Example) -> Labelled:
    features, targets = example.features, example.targets
    rows, columns = np.nonzero(np.add(features["owl"], features["detector"]) > LEAST_LOGIT)
    truth = (targets.overlaps >= HIT) @ targets.names.T
    return _features_at(example, rows, columns), truth[rows, columns]


def _chosen_boxes(weights: Weights, example: Example) -> Labelled:
    chosen = example.chosen(weights, LEAST_LOGIT)
    return _features_at(example, chosen.rows, chosen.columns), example.targets.matches(chosen)[0]


def _features_at(example: Example, rows: Ints, columns: Ints) -> Features:
    shape, features = example.targets.logits.shape, example.features
    return {name: np.broadcast_to(x, shape)[rows, columns] for name, x in features.items()}


def _examples(folder: Path, finder: ThingFinder, cache: ArrayCache) -> Iterator[Example]:
    """Yield two for each picture: with all of the set's names, and with a few."""
    images, draw = read_boxed(folder), random.Random(0)
    names = sorted({thing.label for image in images for thing in image.things})

    def describe(_: list[int]) -> list[Arrays]:
        pictures = pictures_of([decode(data)], finder.encoder.device)
        detections = finder.detector.detect(pictures, [0])[0][0]
        return [vars(finder.open_vocabulary.describe(pictures, [Search(0, detections)], None)[0])]

    for (image,) in batched_with_progress(images, 1, folder.name):
        found = BoxFeatures(**cache.fetch([data := image.image.read_bytes()], describe)[0])
        crop = partial(_crops, finder.encoder, cache, data)
        for own in (names, sorted(draw.sample(names, min(FEW, len(names) - 1)))):
            truth = tuple(Annotation(thing.label, thing.box) for thing in image.things)
            queries = finder.open_vocabulary.queries_for(Vocabulary(tuple(own)))
            annotated = AnnotatedImage("", truth, complete_for=tuple(own))
            targets = Targets.of(annotated, found, queries, np.zeros((len(found), len(own)), "f"))
            yield Example(targets, queries, features_of(found, queries), crop)


def _crops(encoder: Encoder, cache: ArrayCache, data: bytes, boxes: Floats) -> Floats:
    """Boxes that round to the same share a crop, since each fit moves them a little."""
    boxes = ((boxes * CROP_GRID).round() / CROP_GRID).astype(np.float32)

    def embed(wanted: list[int]) -> list[Arrays]:
        pictures, rows = pictures_of([decode(data)], encoder.device), np.zeros(len(wanted), int)
        return [{"crop": x} for x in crop_embeddings(encoder, pictures, rows, boxes[wanted])]

    crops = [each["crop"] for each in cache.fetch([data + x.tobytes() for x in boxes], embed)]
    return np.reshape(crops, (-1, encoder.dimension))


def _without_encoder(example: Example) -> Example:
    found = replace(example.targets.found, vectors=example.targets.found.vectors[:, :0])
    return example._replace(features=features_of(found, example.queries))


def _figures(examples: Sequence[Example], weights: Weights, with_crop: Weights) -> str:
    counts = [each.targets.count(each.things(weights, with_crop)) for each in examples]
    hits, false, missed = np.sum(counts, axis=0)
    shares = hits / (hits + missed), hits / (hits + false), 2 * hits / (2 * hits + false + missed)
    return "recall {:.1%}, precision {:.1%}, F1 {:.1%}".format(*shares)


if __name__ == "__main__":
    typer.run(main)
