"""What a question is shown: a zone or a thing, as a vector and a swatch of its pixels."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageDraw
from torch import Tensor

from whatsit.domain.arrays import Bools, Columns, Floats, Ints, Pixels, unit
from whatsit.domain.frames import Box, Size
from whatsit.domain.shapes import Zone
from whatsit.vision.attributes.colours import SWATCH
from whatsit.vision.calibration import CENTROID_CAPTIONS
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import WHOLE, Pictures, Resampling, pictures_of
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.starter import starter_corpus
from whatsit.vision.things.finder import BOX_TOLERANCE
from whatsit.vision.things.unchanged import Unchanged

EXAMPLE_SIZE = (384, 384)  # Of a stored example. It suits any encoder's input.
OUTSIDE = 128  # The grey that hides what is outside a zone.
MAX_ZONES = 4096  # Whose latest vectors are kept.


@dataclass(frozen=True)
class Crops(Columns):
    vectors: Floats  # (N, D)
    swatches: Pixels  # (N, h, w, 3)
    centroids: Floats  # (N, D), of the captions that are nearest to each, as in CaSED


class Cropper:
    """It is for one thread at a time. It has the starter corpus, so an append changes no answer."""

    def __init__(self, encoder: Encoder, cache: Path) -> None:
        self.encoder, self._cache = encoder, cache
        self._unchanged = Unchanged(2, BOX_TOLERANCE, MAX_ZONES)

    @cached_property
    def _corpus(self) -> Corpus:
        return starter_corpus(self.encoder, self._cache)

    def of_vectors(self, vectors: Floats, swatches: Pixels) -> Crops:
        nearest = self._corpus.nearest(vectors, CENTROID_CAPTIONS).vectors
        return Crops(vectors, swatches, unit(nearest.float().mean(dim=1).cpu().numpy()))

    def of_boxes(self, pictures: Pictures, rows: Ints, boxes: Floats) -> Crops:
        vectors = crop_vectors(self.encoder, pictures, rows, boxes)
        return self.of_vectors(vectors, swatches_of(pictures, rows, boxes))

    def of_zone(self, pictures: Pictures, rows: Ints, zone: Zone) -> Crops:
        """While the zone looks the same, the encoder is not run again."""
        boxes = np.array([zone.box] * len(rows), np.float32)
        swatches = _masked(pictures.cut(rows, boxes, SWATCH, Resampling.BOX), zone)
        keys: list[Hashable] = [(zone.source, *zone.points)] * len(rows)
        slots, new = self._unchanged.lookup(keys, swatches, boxes)
        if new:
            vectors = crop_vectors(self.encoder, pictures, rows[new], boxes[new], zone)
            crops = self.of_vectors(vectors, swatches.cpu().numpy()[new])
            for row, i in enumerate(new):
                slots[i].result = crops[np.array([row])]
        return Crops.concatenate([slot.result for slot in slots])


def crop_vectors(
    encoder: Encoder, pictures: Pictures, rows: Ints, boxes: Floats, zone: Zone | None = None
) -> Floats:
    pixels = pictures.cut(rows, boxes, (encoder.side,) * 2, Resampling.BICUBIC)
    return encoder.encode(_masked(pixels, zone) if zone else pixels).vectors


def swatches_of(pictures: Pictures, rows: Ints, boxes: Floats) -> Pixels:
    return pictures.cut(rows, boxes, SWATCH, Resampling.BOX).cpu().numpy()


def example_vector(encoder: Encoder, example: Image.Image) -> Floats:
    pictures = pictures_of([example], encoder.device)
    return np.asarray(crop_vectors(encoder, pictures, np.array([0]), WHOLE)[0])


def example_swatches(examples: Sequence[Image.Image]) -> Pixels:
    return np.array([each.resize(SWATCH, Resampling.BOX) for each in examples])


def example_of(image: Image.Image, subject: Box | Zone) -> Image.Image:
    """Return the part of the picture that the question would be shown."""
    boxes = np.array([subject.box if isinstance(subject, Zone) else subject], np.float32)
    pictures = pictures_of([image], torch.device("cpu"))
    pixels = pictures.cut(np.array([0]), boxes, EXAMPLE_SIZE, Resampling.BICUBIC)
    shown = _masked(pixels, subject) if isinstance(subject, Zone) else pixels
    return Image.fromarray(shown[0].numpy())


def _masked(pixels: Tensor, zone: Zone) -> Tensor:
    """Take crops of the zone's box, (N, h, w, 3)."""
    outside = torch.from_numpy(_outside(zone, (pixels.shape[2], pixels.shape[1])))
    return pixels.masked_fill(outside.to(pixels.device)[..., None], OUTSIDE)


def _outside(zone: Zone, size: Size) -> Bools:
    (left, top, right, bottom), mask = zone.box, Image.new("1", size, 1)
    corners = (np.array(zone.points) - (left, top)) / (right - left, bottom - top) * size
    ImageDraw.Draw(mask).polygon(corners.ravel().tolist(), 0)
    return np.array(mask, bool)
