"""Boxes to learn from. OWL-ViT draws them, asked for every everyday name of a thing."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image
from transformers.image_transforms import center_to_corners_format

from whatsit.language.entry import prompt
from whatsit.language.lexicon import Familiarity, lineage, load_lexicon
from whatsit.scene.boxes import overlaps, shares_inside, suppress
from whatsit.system.progress import batched_with_progress
from whatsit.training.proposer.views import TILE_CORNERS, mosaic
from whatsit.vision.device import has_fast_int8
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.encoders.quantised import QuantisedLayers
from whatsit.vision.hub import Options, fetch, whole_model
from whatsit.vision.things.detector import RawDetections
from whatsit.vision.things.kinds import NO_THINGS

TEACHER = "google/owlvit-base-patch32"
SIDE = 768
MIN_SCORE = 0.05
# The teacher is also asked for these, so that the proposer learns to tell them from things.
SURFACES_AND_PARTS = frozenset({"ceiling", "floor", "roof", "vehicle part", "wall"})


class Teacher:
    def __init__(self, cache: Path) -> None:
        lexicon = load_lexicon()
        everyday = [n for n, level in lexicon.familiarity.items() if level == Familiarity.EVERYDAY]
        things = [
            name for name in everyday if (NO_THINGS - SURFACES_AND_PARTS).isdisjoint(lineage(name))
        ]
        self.classes = [*things, "person"]
        self._cache = ArrayCache(cache / "owlvit" / "mosaics.sqlite")

    def label(self, photos: Sequence[Path]) -> list[RawDetections]:
        """Small photographs are shown four at a time, as in the teacher's own training."""
        labels = []
        for four in batched_with_progress(photos, 4, "Drawing boxes"):
            key = b"".join([*map(Path.read_bytes, four), *map(str.encode, self.classes)])
            (arrays,) = self._cache.fetch([key], partial(self._detect, four))
            found = RawDetections(arrays["boxes"], arrays["scores"], arrays["classes"])
            labels += [_in_tile(found, corner) for corner in TILE_CORNERS[: len(four)]]
        return labels

    @torch.inference_mode()
    def _detect(self, photos: Sequence[Path], _: list[int]) -> list[Arrays]:
        model, pixels_of, queries = self._parts
        features = model.image_embedder(pixels_of(mosaic(photos, SIDE)))[0]
        logits = model.class_predictor(features.flatten(1, 2), queries[None])[0][0]
        boxes = center_to_corners_format(model.box_predictor(features.flatten(1, 2), features)[0])
        scores = logits.amax(dim=-1).sigmoid()
        found = {"boxes": boxes, "scores": scores, "classes": (2 * logits).softmax(dim=-1).half()}
        return [{name: each[scores >= MIN_SCORE].numpy() for name, each in found.items()}]

    @cached_property
    def _parts(self) -> tuple[Any, Any, torch.Tensor]:
        model, processor = fetch(TEACHER, _load)

        def pixels_of(image: Image.Image) -> Any:
            return processor(images=image, return_tensors="pt").pixel_values

        if has_fast_int8():
            vision = model.owlvit.vision_model
            vision.encoder = QuantisedLayers(vision.encoder, lambda x: vision(pixels_of(x)), None)
        tokens = processor.tokenizer(
            [*map(prompt, self.classes)], padding=True, return_tensors="pt"
        )
        return model, pixels_of, model.owlvit.get_text_features(**tokens).pooler_output


def _load(name: str, options: Options) -> tuple[Any, Any]:
    model = whole_model(transformers.OwlViTForObjectDetection, name, options)
    return model, transformers.AutoProcessor.from_pretrained(name, **options)


def _in_tile(found: RawDetections, corner: tuple[float, float]) -> RawDetections:
    start = np.array(corner, np.float32)
    tile = np.concatenate([start, start + 0.5])
    inside = found[np.flatnonzero(shares_inside(found.boxes, tile[None])[:, 0] > 0.85)]
    boxes = (2 * (inside.boxes - np.tile(start, 2))).clip(0, 1)
    kept = suppress(inside.scores, overlaps(boxes, boxes) > 0.5)
    return RawDetections(boxes, inside.scores, inside.classes)[kept]
