"""What is fitted to: a set's boxes as any weights would name them, with the truth's verdicts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Doubles, unit
from whatsit.domain.frames import Box
from whatsit.domain.logistic import weigh
from whatsit.domain.settings import Settings
from whatsit.evaluation.boxed import BoxedImage
from whatsit.evaluation.things import Judge, Verdict
from whatsit.language.lexicon import load_lexicon
from whatsit.scene.boxes import overlap
from whatsit.system.progress import batched_with_progress
from whatsit.training.scores.outputs import ModelOutputs
from whatsit.vision.retrieval.starter import starter_corpus
from whatsit.vision.things.box_scores import Models, class_features, class_model
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.hits import HIT
from whatsit.vision.things.kinds import name_of_class
from whatsit.vision.things.naming import FirstNames, ThingNamer, in_doubt
from whatsit.vision.things.shortlist import Shortlister


class BoxedSet(NamedTuple):
    name: str
    images: Sequence[BoxedImage]
    judge: Judge


class NameExample(NamedTuple):
    """A box on a true thing. Each array has a value for each of its candidate names."""

    model: str
    features: dict[str, Doubles]
    logits: Doubles  # Before those features are weighed.
    is_right: list[bool]


class ThingExample(NamedTuple):
    """A box that was kept."""

    features: dict[str, float]
    name_confidence: float
    confidence: float
    verdict: Verdict


class _Named(NamedTuple):
    image: BoxedImage
    boxes: Detections
    things: Detections
    features: dict[Box, dict[str, float]]


class Examples:
    """Finds things as a worker with no label memory does."""

    def __init__(self, settings: Settings) -> None:
        self._outputs = ModelOutputs(settings)
        self._corpus = starter_corpus(self._outputs.encoder, settings.cache)

    def names(self, own: BoxedSet, models: Models) -> Iterator[NameExample]:
        for image, boxes, *_ in self._find(own, models):
            for row, (name, scores) in enumerate(zip(boxes.names, boxes.scores, strict=True)):
                thing, chances = boxes.thing(row), name.scores.probabilities
                true = [x for x in image.things if overlap(x.box, thing.box) >= HIT]
                if true and len(chances) > 1:
                    model, features = class_model(scores), class_features([*chances], scores)
                    logits = np.log([*chances.values()]) - weigh(models[model], features)
                    verdicts = (
                        own.judge.verdicts([replace(thing, label=x)], true) for x in chances
                    )
                    yield NameExample(model, features, logits, [x == ["hit"] for x in verdicts])

    def things(self, own: BoxedSet, models: Models) -> Iterator[ThingExample]:
        for image, _, things, features in self._find(own, models):
            rows = sorted(range(len(things)), key=lambda row: -things.thing(row).confidence)
            verdicts = own.judge.verdicts([*map(things.thing, rows)], image.things)
            for row, verdict in zip(rows, verdicts, strict=True):
                thing, name = things.thing(row), things.names[row]
                every = features[thing.box] | {"mismatch": name.mismatch}
                yield ThingExample(every, name.confidence, thing.confidence, verdict)

    def _find(self, own: BoxedSet, models: Models) -> Iterator[_Named]:
        outputs, corpus = self._outputs, self._corpus
        classes, encoder = [*map(name_of_class, outputs.detector.classes)], outputs.encoder
        shortlister = Shortlister(classes, outputs.detector.proposed_classes, models)
        namer = ThingNamer(load_lexicon(), encoder.logit_scale, "specific", models)
        for (image,) in batched_with_progress(own.images, 1, own.name):
            if not (listed := shortlister.score(*outputs.detected(image.image))):
                continue
            boxes = Detections.of(0, [x.box for x in listed], [x.scores for x in listed])
            edges, lists = boxes.boxes.astype(np.float32), [None] * len(boxes)
            vectors = outputs.pooled(image.image, edges)
            first = namer.name(replace(boxes, vectors=vectors.copy()), corpus, lists)
            for row in in_doubt(first, {}):
                crop = outputs.crop(image.image, edges[row])
                vectors[row] = unit(vectors[row] + encoder.calibration.crop_weight * crop)
            boxes = replace(boxes, vectors=vectors)
            named = namer.name(boxes, corpus, lists, FirstNames(corpus, first))
            things = namer.pick(boxes, corpus, first=FirstNames(corpus, named))
            yield _Named(image, named, things, {x.box: x.features for x in listed})
