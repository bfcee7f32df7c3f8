"""Examples as the model's inputs, varied by chance."""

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

HANDED = 0.2  # The share of captions in which a name is handed over, to be copied.
NARROWED = 0.6  # The share that show a narrower thing than they say: a beagle for "a dog".
REGION_DROPOUT = 0.2
MAX_PAIRS = 50_000  # The map from text to image vectors gains little from more.


@dataclass(frozen=True)
class Batch:
    inputs: CaptionInputs
    word_ids: list[list[int]]
    references: list[list[list[str]]]


@dataclass(frozen=True)
class _Varied:
    words: list[str]
    text: TextFeatures
    handed: Floats | None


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
                [self._vary(example.words, None).text for example in pairs],
                features.vectors[np.array([example.image for example in pairs])],
                len(self._vocabulary.words),
            )

    def make(
        self, examples: Sequence[Example], chance: np.random.Generator, *, vary: bool
    ) -> Batch:
        """Either all of the examples have an image, or none has."""
        varied = [self._vary(example.words, chance if vary else None) for example in examples]
        rows = [example.image for example in examples if example.image is not None]
        if self._text_to_image and not rows:
            vectors = self._text_to_image.vectors([each.text for each in varied], chance)
            regions = Regions(
                torch.tensor(vectors[:, None]), torch.tensor(WHOLE).repeat(len(vectors), 1, 1)
            )
        else:
            vectors, regions = self._features.vectors[rows], self._features.regions(rows)
            parts = regions.boxes[:, 1:]
            parts[torch.from_numpy(chance.random(parts.shape[:2]) < REGION_DROPOUT * vary)] = 0
        found = self._corpus.nearest(vectors, max(1, self._hints - 1))
        hints = as_hints(found.vectors.cpu(), self._hints)
        for row, each in zip(hints, varied, strict=True):
            if each.handed is not None:
                row[0] = torch.tensor(each.handed)
        return Batch(
            CaptionInputs(regions.vectors, regions.boxes, hints),
            [self._vocabulary.encode(each.words) for each in varied],
            [example.references for example in examples],
        )

    def _vary(self, words: list[str], chance: np.random.Generator | None) -> _Varied:
        mentions = find_mentions(words, load_lexicon())
        shown, word_ids, handed = [m.name for m in mentions], self._vocabulary.encode(words), None
        if chance and (mention := self.names.pick(words, mentions, chance)):
            name = mention.name
            if chance.random() < NARROWED:
                shown[mentions.index(mention)] = name = self.names.narrower(name, chance)
            if self._hints and chance.random() < HANDED:
                words = [*words[: mention.start], MARKERS[NAME], *words[mention.end :]]
                handed = self.names.vectors[name]
        return _Varied(words, TextFeatures(word_ids, self.names.gist(shown)), handed)
