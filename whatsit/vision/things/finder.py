"""From images to boxes with vectors: all that things ask of the models."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image
from torch import Tensor

from whatsit.domain.arrays import Floats, Pixels
from whatsit.domain.frames import Box
from whatsit.domain.things import Clue
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import is_blank
from whatsit.vision.things.detector import INPUT_PIXELS, Detected, Detector
from whatsit.vision.things.kinds import name_of_class
from whatsit.vision.things.looks import box_vectors
from whatsit.vision.things.shortlist import Listed, Shortlister

if TYPE_CHECKING:
    from whatsit.domain.settings import Settings

DETAIL_PIXELS = 4 * INPUT_PIXELS  # The most that is kept of an image, to cut crops from.


@dataclass(frozen=True)
class Scene:
    """An image that is small enough to hold a batch of."""

    pixels: Pixels  # For the detector.
    detail: Image.Image
    box: Box | None  # The sender's, or the change gate's.

    @classmethod
    def of(cls, image: Image.Image, box: Box | None, detector: Detector | None) -> "Scene":
        pixels = detector.prepare(image) if detector else np.zeros((0, 0, 3), np.uint8)
        if (scale := math.sqrt(DETAIL_PIXELS / (image.width * image.height))) < 1:
            image = image.resize((math.ceil(scale * image.width), math.ceil(scale * image.height)))
        return cls(pixels, image, box)


@dataclass(frozen=True)
class Backdrop:
    """What following needs of an image, besides its things."""

    pixels: Pixels
    weak: Floats  # (W, 4). Every box of the detector's that might hold something.
    kinds: Sequence[str]


@dataclass(frozen=True)
class Boxes:
    """A batch's N boxes."""

    images: Sequence[int]  # The key of the image that each is in.
    boxes: Sequence[Box]
    clues: Sequence[Clue]
    vectors: Floats  # (N, D)
    backdrops: Mapping[int, Backdrop] = field(default_factory=dict)  # By the key of an image.


class ThingFinder:
    def __init__(self, detector: Detector, encoder: Encoder) -> None:
        self.detector, self._encoder = detector, encoder
        self.identity = f"{detector.identity}+{encoder.identity}"
        classes = [name_of_class(name) for name in detector.classes]
        self._shortlister = Shortlister(classes, detector.proposed_classes)

    @classmethod
    def of(cls, settings: "Settings", encoder: Encoder) -> "ThingFinder":
        return cls(Detector(settings.detector, encoder.device, settings.precision), encoder)

    def find(self, scenes: Mapping[int, Scene], patches: Mapping[int, Tensor] = {}) -> Boxes:
        """`patches` are those of the images' naming pass, which is otherwise run again."""
        images: list[int] = []
        listed: list[Listed] = []
        vectors = [np.zeros((0, self._encoder.dimension), np.float32)]
        backdrops = {
            key: Backdrop(each.pixels, np.zeros((0, 4), np.float32), [])
            for key, each in scenes.items()
        }
        for key, found in sorted(self._detect(scenes).items()):
            backdrops[key] = Backdrop(scenes[key].pixels, *self._shortlister.weak(found[0]))
            image = scenes[key].detail
            own = self._shortlister.shortlist(*found, scenes[key].box, image.width * image.height)
            boxes = np.array([each.box for each in own], np.float32).reshape(-1, 4)
            wanted = np.array([each.wants_crop for each in own], bool)
            vectors.append(box_vectors(self._encoder, image, patches.get(key), boxes, wanted))
            images += [key] * len(own)
            listed += own
        return Boxes(
            images,
            [x.box for x in listed],
            [x.clue for x in listed],
            np.concatenate(vectors),
            backdrops,
        )

    def _detect(self, scenes: Mapping[int, Scene]) -> dict[int, Detected]:
        """A CPU takes one image at a time, which fits its cache. A blank one is left out."""
        is_batched, batches = self.detector.device.type == "cuda", defaultdict(list)
        for key, scene in scenes.items():
            if not is_blank(scene.pixels):
                batches[scene.pixels.shape if is_batched else key].append(key)
        found: dict[int, Detected] = {}
        for keys in batches.values():
            found |= zip(keys, self.detector.detect([scenes[k].pixels for k in keys]), strict=True)
        return found
