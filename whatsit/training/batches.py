"""Examples as the model's inputs, with random augmentation."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from whatsit.domain.arrays import Floats
from whatsit.domain.errors import InputError
from whatsit.language.lexicon import load_lexicon
from whatsit.language.mentions import find_mentions
from whatsit.training.examples import Example, TrainingSet
from whatsit.training.features import Features
from whatsit.training.names import Names
from whatsit.training.text_only import TextFeatures, TextToImageMap
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.captioning.hints import as_hints
from whatsit.vision.captioning.supercap import CaptionInputs
from whatsit.vision.captioning.vocabulary import MARKERS, NAME
from whatsit.vision.encoders.pictures import WHOLE
from whatsit.vision.encoders.superpixels import Regions
from whatsit.vision.retrieval.corpus import Corpus

SLOT_SHARE = 0.2  # Of captions, in which a name is given as a hint and replaced by its slot.
NARROWED_SHARE = 0.6  # Of captions, that show a narrower thing than they say: a beagle for "dog".
REGION_DROPOUT = 0.2
MAX_PAIRS = 50_000  # The map from text to image vectors gains little from more.


@dataclass(frozen=True)
class Batch:
    inputs: CaptionInputs
    word_ids: list[list[int]]
    references: list[list[list[str]]]


@dataclass(frozen=True)
class _Augmented:
    words: list[str]
    text: TextFeatures
    hint: Floats | None  # The vector of the name in the slot.


class Batcher:
    def __init__(
        self, captioner: Captioner, data: TrainingSet, features: Features, corpus: Corpus
    ) -> None:
        self._vocabulary, self._hints = captioner.vocabulary, captioner.model.architecture.hints
        self._features, self._corpus = features, corpus
        self.names = Names(corpus)
        self._text_to_image = None
        if data.unpaired:
            if captioner.region_spec.encoder:
                raise InputError("captions without images cannot be used with --region-encoder")
            order = np.random.default_rng(0).permutation(len(data.paired.examples))
            pairs = [data.paired.examples[i] for i in order[:MAX_PAIRS]]
            self._text_to_image = TextToImageMap(
                [self._augment(example.words, None).text for example in pairs],
                features.vectors[np.array([example.image for example in pairs])],
                len(self._vocabulary.words),
            )

    def make(
        self, examples: Sequence[Example], rng: np.random.Generator, *, augment: bool
    ) -> Batch:
        """Either all of the examples have an image, or none has."""
        augmented = [self._augment(example.words, rng if augment else None) for example in examples]
        rows = [example.image for example in examples if example.image is not None]
        if self._text_to_image and not rows:
            vectors = self._text_to_image.vectors([each.text for each in augmented], rng)
            regions = Regions(
                torch.tensor(vectors[:, None]), torch.tensor(WHOLE).repeat(len(vectors), 1, 1)
            )
        else:
            vectors, regions = self._features.vectors[rows], self._features.regions(rows)
            parts = regions.boxes[:, 1:]
            parts[torch.from_numpy(rng.random(parts.shape[:2]) < REGION_DROPOUT * augment)] = 0
        found = self._corpus.nearest(vectors, max(1, self._hints - 1))
        hints = as_hints(found.vectors.cpu(), self._hints)
        for row, each in zip(hints, augmented, strict=True):
            if each.hint is not None:
                row[0] = torch.tensor(each.hint)
        return Batch(
            CaptionInputs(regions.vectors, regions.boxes, hints),
            [self._vocabulary.encode(each.words) for each in augmented],
            [example.references for example in examples],
        )

    def _augment(self, words: list[str], rng: np.random.Generator | None) -> _Augmented:
        mentions = find_mentions(words, load_lexicon())
        shown, word_ids, hint = [m.name for m in mentions], self._vocabulary.encode(words), None
        if rng and (mention := self.names.pick(words, mentions, rng)):
            name = mention.name
            if rng.random() < NARROWED_SHARE:
                shown[mentions.index(mention)] = name = self.names.narrower(name, rng)
            if self._hints and rng.random() < SLOT_SHARE:
                words = [*words[: mention.start], MARKERS[NAME], *words[mention.end :]]
                hint = self.names.vectors[name]
        return _Augmented(words, TextFeatures(word_ids, self.names.gist(shown)), hint)
