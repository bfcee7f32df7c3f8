"""Images' features, computed once and read back from disk a batch at a time."""

import hashlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from PIL import Image

from whatsit.domain.arrays import Floats
from whatsit.domain.errors import InputError
from whatsit.ingest.captions.captioned import Captioned
from whatsit.media.decoding import decode
from whatsit.system.progress import batched_with_progress
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.encoders.features import FeatureExtractor
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.encoders.superpixels import Regions


class Features:
    def __init__(
        self, extractor: FeatureExtractor, images: Sequence[Captioned], cache: Path
    ) -> None:
        """Encode whichever images are not in the cache yet."""
        self._extractor, self._images = extractor, images
        kind, resolutions = extractor.region_spec.kind, extractor.region_spec.resolutions
        name = "-".join([kind, *map(str, () if kind == "pooled" else resolutions)])
        self._cache = ArrayCache(cache / extractor.identity / f"{name}.sqlite")
        self.keys: list[bytes] = []
        vectors = []
        for rows in batched_with_progress(range(len(images)), 8, "Encoding images"):
            self.keys += [hashlib.sha256(images[row].read()).digest() for row in rows]
            vectors += [arrays["vector"] for arrays in self._fetch(rows)]
        self.vectors: Floats = np.array(vectors, np.float32)  # What CaSED would name them from.

    def regions(self, rows: Sequence[int]) -> Regions:
        found = self._fetch(rows)
        vectors, boxes = (np.array([a[n] for a in found], np.float32) for n in ("regions", "boxes"))
        return self._extractor.region_spec.select(Regions(*map(torch.from_numpy, (vectors, boxes))))

    def _fetch(self, rows: Sequence[int]) -> list[Arrays]:
        return self._cache.fetch([self.keys[row] for row in rows], partial(self._encode, rows))

    def _encode(self, rows: Sequence[int], wanted: list[int]) -> list[Arrays]:
        images = [_decoded(self._images[rows[i]]) for i in wanted]
        features = self._extractor.extract(pictures_of(images, self._extractor.encoder.device))
        fields = {
            "vector": features.vectors,
            "regions": features.regions.vectors.cpu().numpy(),
            "boxes": features.regions.boxes.cpu().numpy(),
        }
        return [
            {name: array[i].astype(np.float16) for name, array in fields.items()}
            for i in range(len(wanted))
        ]


def _decoded(image: Captioned) -> Image.Image:
    try:
        return decode(image.read())
    except InputError as error:
        raise InputError(f"{image.path}: {error}") from error
