"""Boxes to learn from. OWL-ViT draws them, asked for every everyday name of a thing."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from scipy.special import expit, softmax

from whatsit.domain.shipped import DEFAULT_FINDER
from whatsit.scene.boxes import overlaps, shares_inside, suppress
from whatsit.system.progress import batched_with_progress
from whatsit.training.proposer.views import TILE_CORNERS, mosaic
from whatsit.vision.device import choose_device
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.things.detector import RawDetections
from whatsit.vision.things.open_vocabulary.owl import Owl
from whatsit.vision.things.open_vocabulary.queries import everyday_names

MIN_SCORE = 0.05


class Teacher:
    def __init__(self, cache: Path) -> None:
        self.classes, self._folder = [*everyday_names()], cache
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

    def _detect(self, photos: Sequence[Path], _: list[int]) -> list[Arrays]:
        detected = self._owl.detect_in(mosaic(photos, self._owl.side))
        logits = detected.logits(self._owl.embed_names(self.classes))
        scores, classes = expit(logits.max(axis=1)), softmax(2 * logits, axis=1).astype(np.float16)
        found = {"boxes": detected.boxes, "scores": scores, "classes": classes}
        return [{name: each[scores >= MIN_SCORE] for name, each in found.items()}]

    @cached_property
    def _owl(self) -> Owl:
        return Owl(DEFAULT_FINDER, choose_device("cpu"), "auto", self._folder)


def _in_tile(found: RawDetections, corner: tuple[float, float]) -> RawDetections:
    start = np.array(corner, np.float32)
    tile = np.concatenate([start, start + 0.5])
    inside = found[np.flatnonzero(shares_inside(found.boxes, tile[None])[:, 0] > 0.85)]
    boxes = (2 * (inside.boxes - np.tile(start, 2))).clip(0, 1)
    kept = suppress(inside.scores, overlaps(boxes, boxes) > 0.5)
    return RawDetections(boxes, inside.scores, inside.classes)[kept]
