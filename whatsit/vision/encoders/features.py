"""From pictures to vectors: all that a frame asks of an encoder."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints, unit
from whatsit.domain.frames import Box
from whatsit.vision.calibration import BOX_WEIGHT, CUT_OUT_SURROUND, MIN_CUT_OUT
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import Pictures, pictures_of
from whatsit.vision.encoders.regions import Cropper, RegionSpec
from whatsit.vision.encoders.superpixels import Regions, encode_regions

MIN_CONTRAST = 0.5  # Grey levels. Noisier blanks are left to the corpus's "nothing" captions.


class Views(NamedTuple):
    """A batch at the encoder's size."""

    wholes: Tensor  # (B, S, S, 3)
    boxed: Ints  # The rows of the frames that have a box.
    cut_outs: Tensor  # Around each of those boxes.

    @classmethod
    def of(cls, encoder: Encoder, pictures: Pictures, boxes: Sequence[Box | None]) -> "Views":
        wholes = encoder.views(pictures, np.arange(len(pictures.sizes)))
        boxed = np.flatnonzero([box is not None for box in boxes])
        if not len(boxed):
            return cls(wholes, boxed, wholes[:0])
        squares = squares_around(np.array([*filter(None, boxes)]), pictures.sizes[boxed])
        return cls(wholes, boxed, encoder.views(pictures, boxed, squares))


def are_blank(pixels: Tensor) -> list[bool]:
    """Take bytes (B, H, W, 3)."""
    channels = pixels.flatten(1, 2).mT.contiguous().float()
    spread = (channels - channels.mean(dim=-1, keepdim=True)).square_().mean(dim=-1).sqrt()
    return (spread.amax(dim=-1) < MIN_CONTRAST).tolist()


def squares_around(boxes: Floats, sizes: Ints, surround: float = CUT_OUT_SURROUND) -> Floats:
    """Return squares (N, 4), with enough around each box to tell what a small part belongs to."""
    start, end = boxes[:, :2] * sizes, boxes[:, 2:] * sizes
    wanted = np.maximum(surround * (end - start).max(axis=1), MIN_CUT_OUT * sizes.min(axis=1))
    sides = np.minimum(wanted.clip(1)[:, None], sizes)
    corners = np.clip((start + end - sides) / 2, 0, sizes - sides)
    return np.hstack([corners / sizes, (corners + sides) / sizes], dtype=np.float32)


@dataclass(frozen=True)
class ImageFeatures:
    vectors: Floats  # (B, D), weighted towards the box if the frame has one
    pooled: Regions
    is_blank: list[bool]
    cropped: Regions | None = None
    patches: Tensor | None = None  # (B, P, W)

    @property
    def regions(self) -> Regions:
        """What a captioner chooses from."""
        return self.cropped or self.pooled


class FeatureExtractor:
    def __init__(self, encoder: Encoder, region_spec: RegionSpec | None = None) -> None:
        self.encoder = encoder
        self.region_spec = region_spec or RegionSpec()
        pooled = self.region_spec.kind == "pooled"
        self._cropper = None if pooled else Cropper(self.region_spec, encoder)
        encoders = [encoder, self._cropper.encoder] if self._cropper else [encoder]
        self.identity = "+".join(dict.fromkeys(each.identity for each in encoders))

    def side_needed(self, box: Box | None) -> int | None:
        """How far an image may be reduced as it is decoded, unless parts will be cut from it."""
        return None if box or self._cropper else 2 * self.encoder.side

    def extract(self, pictures: Pictures, boxes: Sequence[Box | None] = ()) -> ImageFeatures:
        """`boxes` has one for each picture, or none at all."""
        views = Views.of(self.encoder, pictures, boxes)
        vectors, pooled, patches = self.naming_pass(views)
        cropped = None
        if self._cropper:
            cropped = self._cropper.encode(pictures, pooled.vectors[:, 0].cpu().numpy())
        return ImageFeatures(vectors, pooled, are_blank(views.wholes), cropped, patches)

    def naming_pass(self, views: Views) -> tuple[Floats, Regions, Tensor | None]:
        encoded = self.encoder.encode(views.wholes)
        regions = encode_regions(self.encoder, views.wholes, encoded)
        return _subject_vectors(self.encoder, views, encoded.vectors), regions, encoded.patches


def image_vector(encoder: Encoder, image: Image.Image, box: Box | None = None) -> Floats:
    """Return the vector (D,) that one image would have as a frame."""
    views = Views.of(encoder, pictures_of([image], encoder.device), [box])
    return np.asarray(_subject_vectors(encoder, views, encoder.encode(views.wholes).vectors)[0])


def _subject_vectors(encoder: Encoder, views: Views, wholes: Floats) -> Floats:
    """Give the pictures that have a box a second pass, and mix it into their vectors."""
    vectors = wholes.copy()
    if len(views.boxed):
        close_up = encoder.encode(views.cut_outs).vectors
        vectors[views.boxed] = unit(BOX_WEIGHT * close_up + (1 - BOX_WEIGHT) * wholes[views.boxed])
    return vectors
