"""The models' outputs for pictures, kept on disk, so that many fits cost one pass."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch

from whatsit.domain.arrays import Floats
from whatsit.domain.settings import Settings
from whatsit.media.decoding import decode, reduced
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import Pictures, pictures_of
from whatsit.vision.things.detector import Detected, Detector, RawDetections
from whatsit.vision.things.embeddings import crop_embeddings, roi_pool

FIRST = np.array([0])


class ModelOutputs:
    def __init__(self, settings: Settings) -> None:
        self.encoder = encoder = Encoder.of(settings)
        self.detector = Detector(
            settings.detector, encoder.device, settings.precision, settings.cache
        )
        self._cache = ArrayCache(
            settings.cache / encoder.identity / f"{self.detector.identity}-boxes.sqlite"
        )

    def detected(self, image: Path) -> tuple[Detected, int]:
        """Also return the picture's area in pixels."""
        arrays = self._fetch(image, b"", self._whole)
        detections, proposals = (
            RawDetections(*(arrays[f"{model} {x}"] for x in ("boxes", "scores", "classes")))
            for model in ("detector", "proposer")
        )
        return (detections, proposals), int(arrays["size"].prod())

    def pooled(self, image: Path, boxes: Floats) -> Floats:
        patches = torch.tensor(self._fetch(image, b"", self._whole)["patches"])
        patches = patches.to(self.encoder.device, self.encoder.dtype)
        return roi_pool(self.encoder, self._open(image), FIRST.repeat(len(boxes)), boxes, patches)

    def crop(self, image: Path, box: Floats) -> Floats:
        return self._fetch(image, box.tobytes(), partial(self._crop, box))["vector"]

    def _whole(self, picture: Pictures) -> Arrays:
        patches = self.encoder.encode(self.encoder.views(picture, FIRST)).patches
        arrays = {"size": picture.sizes, "patches": patches.half().cpu().numpy()}
        (detected,) = self.detector.detect(picture, [0])
        for model, found in zip(("detector", "proposer"), detected, strict=True):
            arrays |= {f"{model} {name}": each for name, each in vars(found).items()}
        return arrays

    def _crop(self, box: Floats, picture: Pictures) -> Arrays:
        return {"vector": crop_embeddings(self.encoder, picture, FIRST, box[None])[0]}

    def _fetch(self, image: Path, key: bytes, compute: Callable[[Pictures], Arrays]) -> Arrays:
        keys = [key + image.read_bytes()]
        return self._cache.fetch(keys, lambda _: [compute(self._open(image))])[0]

    def _open(self, image: Path) -> Pictures:
        return pictures_of([reduced(decode(image.read_bytes()))], self.encoder.device)
