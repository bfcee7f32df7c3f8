"""The models as a worker runs them, with no database: for `gpu.py` and `python_time.py`."""

import string
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

# Only JPEGs are read here, so the reader of HEIF need not be installed.
sys.modules["pillow_heif"] = SimpleNamespace(register_heif_opener=lambda: None)

import numpy as np
import torch
import transformers

from whatsit.domain.arrays import unit
from whatsit.domain.shipped import (
    CAPTIONER,
    DEFAULT_DETECTOR,
    DEFAULT_ENCODER,
    PROPOSER,
    STARTER_CORPUS,
)
from whatsit.language.lexicon import load_lexicon
from whatsit.vision.calibration import ENCODERS
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.device import use_own_stream
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import FeatureExtractor
from whatsit.vision.encoders.loaders import File, Loader
from whatsit.vision.encoders.pictures import Pictures
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.pipeline import Encoded, Pipeline
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.segment_file import segment_from
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.detector import Detected, Detector, RawDetections
from whatsit.vision.things.finder import DetectionRequest, ThingFinder
from whatsit.vision.things.proposer import Proposer
from whatsit.vision.things.tracker_input import tracker_input_of

CLASSES = ("person", "car", "chair", "bottle", "dog")  # Of the random detector.
DETECTIONS, PROPOSALS = 10, 8  # That it is made to report. Everyday photographs have about as many.


class Checkpoints(NamedTuple):
    encoder: str = DEFAULT_ENCODER
    detector: str = DEFAULT_DETECTOR
    are_random: bool = False

    @classmethod
    def random(cls, folder: Path, layers: int) -> "Checkpoints":
        """Save models of the default ones' shapes. With under 12 `layers`, both are cut down."""
        torch.manual_seed(0)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        towers = {
            "vision_config": {"num_hidden_layers": layers},
            "text_config": {"num_hidden_layers": 1},
        }
        encoder = transformers.SiglipModel(transformers.SiglipConfig(**towers))
        encoder.logit_scale.data.fill_(4.75)  # As trained. With less, no frame has a name.
        tokens = [*string.ascii_lowercase, "<|startoftext|>", "<|endoftext|>"]
        tokenizer = transformers.CLIPTokenizer({x: n for n, x in enumerate(tokens)}, merges=[])
        for part in (encoder, transformers.SiglipImageProcessorPil(), tokenizer):
            part.save_pretrained(folder / "encoder")
        depths = [min(layers, depth) for depth in (3, 4, 6, 3)]
        config = transformers.DetrConfig(
            backbone_config=transformers.ResNetConfig(depths=depths, out_indices=[1, 2, 3, 4]),
            id2label=dict(enumerate(CLASSES)),
            **dict.fromkeys(("encoder_layers", "decoder_layers"), min(layers, 6)),
        )
        for part in (
            transformers.DetrForObjectDetection(config),
            transformers.DetrImageProcessorPil(),
        ):
            part.save_pretrained(folder / "detector")
        return cls(str(folder / "encoder"), str(folder / "detector"), are_random=True)


class _RandomEncoder(Encoder):
    calibration = ENCODERS["siglip-becc61cc2cc9"]  # So that boxes are pooled, as with real weights.


class _RandomDetector(Detector):
    """Random weights find nothing. So the network is run, and its boxes are then made up."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments)
        self._proposer = Proposer.load(PROPOSER).to(self.device)
        self.proposed_classes = self._proposer.classes

    def detect(self, *arguments: object) -> list[Detected]:
        found = super().detect(*arguments)
        return [(_made_up(own, DETECTIONS), _made_up(more, PROPOSALS)) for own, more in found]


def _made_up(like: RawDetections, count: int) -> RawDetections:
    chance, (total, classes) = np.random.default_rng(count), like.classes.shape
    corners, sides = chance.uniform(0, 0.7, (total, 2)), chance.uniform(0.08, 0.3, (total, 2))
    scores = np.where(np.arange(total) < count, chance.uniform(0.6, 0.99, total), 0.01)
    shares = unit(chance.random((total, classes)) ** (4 * classes)) ** 2
    boxes = np.hstack([corners, corners + sides])
    return RawDetections(*(each.astype(np.float32) for each in (boxes, scores, shares)))


class Named(NamedTuple):
    frames: Predictions
    things: Detections


class Models:
    def __init__(
        self, checkpoints: Checkpoints, device: str, precision: str, cache: Path | None = None
    ) -> None:
        kinds = (_RandomEncoder, _RandomDetector) if checkpoints.are_random else (Encoder, Detector)
        self.encoder = encoder = kinds[0](checkpoints.encoder, device, precision, cache)
        self.detector = kinds[1](checkpoints.detector, encoder.device, precision, cache)
        captioner = Captioner.load(CAPTIONER, encoder.device)
        self.pipeline = Pipeline(
            FeatureExtractor(encoder),
            captioner,
            FamiliarNames(load_lexicon()),
            finder=ThingFinder(self.detector, encoder),
        )
        self.corpus = Corpus(
            [ExactIndex(segment_from(STARTER_CORPUS.read_bytes()), encoder.device)]
        )

    def encode(self, pictures: Pictures, *, things: bool) -> Encoded:
        requests = [*map(DetectionRequest, range(len(pictures.sizes)))] if things else []
        return self.pipeline.encode(pictures, self.corpus, requests)

    def name(self, encoded: Encoded) -> Named:
        frames, things = self.pipeline.interpret(encoded, self.corpus)
        for row, seen in encoded.found.searched.items():
            tracker_input_of(row, seen, things, (640, 480), frames.vectors[row])
        return Named(frames, things)

    def run(
        self, loader: Loader, batches: Sequence[list[bytes]], *, things: bool
    ) -> Iterator[Named]:
        """One thread loads, another encodes, and this one names and captions."""
        new_thread = partial(ThreadPoolExecutor, 1, "", use_own_stream, (self.encoder.device,))
        begun = deque[Future[Encoded]]()

        def encode(loading: Future) -> Encoded:
            return self.encode(loading.result().pictures, things=things)

        with new_thread() as loads, new_thread() as encodes:
            for jpegs in batches:
                begun.append(encodes.submit(encode, loads.submit(loader.load, files_of(jpegs))))
                if len(begun) > 2:
                    yield self.name(begun.popleft().result())
            yield from (self.name(each.result()) for each in begun)


def files_of(jpegs: Sequence[bytes]) -> list[File]:
    return [File(partial(bytes, jpeg), 896) for jpeg in jpegs]
