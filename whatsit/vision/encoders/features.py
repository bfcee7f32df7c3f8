"""From images to vectors: all that a frame asks of an encoder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageStat
from torch import Tensor

from whatsit.domain.arrays import Floats, Pixels, unit
from whatsit.domain.frames import Box
from whatsit.vision.calibration import BOX_WEIGHT, CUT_OUT_SURROUND, MIN_CUT_OUT
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.regions import Cropper, Crops, RegionSpec
from whatsit.vision.encoders.superpixels import Regions, encode_regions

MIN_CONTRAST = 0.5  # Grey levels. Noisier blanks are left to the corpus's "nothing" captions.


@dataclass(frozen=True)
class PreparedImage:
    """An image at the encoder's size, which is small enough to hold a batch of."""

    whole: Pixels
    cut_out: Pixels | None  # Around the frame's box.
    crops: Crops | None = None  # For a captioner that wants them.

    @classmethod
    def of(cls, image: Image.Image, encoder: Encoder, box: Box | None = None) -> "PreparedImage":
        return cls(encoder.prepare(image), encoder.prepare(cut_out(image, box)) if box else None)


def is_blank(pixels: Pixels) -> bool:
    return max(ImageStat.Stat(Image.fromarray(pixels)).stddev) < MIN_CONTRAST


def cut_out(image: Image.Image, box: Box, surround: float = CUT_OUT_SURROUND) -> Image.Image:
    """Cut a square, with enough around the box to tell what a small part belongs to."""
    size = np.array(image.size)
    start, end = np.array(box).reshape(2, 2) * size
    side = np.minimum(max(surround * (end - start).max(), MIN_CUT_OUT * size.min(), 1), size)
    left, top = np.clip((start + end - side) / 2, 0, size - side)
    return image.crop((int(left), int(top), int(left + side[0]), int(top + side[1])))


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

    def patches_by(self, keys: Sequence[int]) -> dict[int, Tensor]:
        """Take a key for each image."""
        return {} if self.patches is None else dict(zip(keys, self.patches, strict=True))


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

    def prepare(self, image: Image.Image, box: Box | None = None) -> PreparedImage:
        one = PreparedImage.of(image, self.encoder, box)
        return replace(one, crops=self._cropper.cut(image)) if self._cropper else one

    def extract(self, prepared: Sequence[PreparedImage]) -> ImageFeatures:
        crops = [one.crops for one in prepared if one.crops]
        vectors, pooled, patches = self.naming_pass(prepared)
        cropped = self._cropper.encode(crops, pooled.vectors[:, 0]) if self._cropper else None
        return ImageFeatures(
            vectors, pooled, [is_blank(one.whole) for one in prepared], cropped, patches
        )

    def naming_pass(
        self, prepared: Sequence[PreparedImage]
    ) -> tuple[Floats, Regions, Tensor | None]:
        wholes = [one.whole for one in prepared]
        encoded = self.encoder.encode_images(wholes)
        regions = encode_regions(self.encoder, wholes, encoded)
        return subject_vectors(self.encoder, prepared, encoded.vectors), regions, encoded.patches


def subject_vectors(encoder: Encoder, prepared: Sequence[PreparedImage], wholes: Floats) -> Floats:
    """Give the pictures that have a box a second pass, and mix it into their vectors."""
    vectors = wholes.copy()
    if cut_outs := {i: p.cut_out for i, p in enumerate(prepared) if p.cut_out is not None}:
        close_up = encoder.encode_images(list(cut_outs.values())).vectors
        rows = list(cut_outs)
        vectors[rows] = unit(BOX_WEIGHT * close_up + (1 - BOX_WEIGHT) * wholes[rows])
    return vectors


def image_vector(encoder: Encoder, image: Image.Image, box: Box | None = None) -> Floats:
    """Return the vector (D,) that one image would have as a frame."""
    one = PreparedImage.of(image, encoder, box)
    wholes = encoder.encode_images([one.whole]).vectors
    return np.asarray(subject_vectors(encoder, [one], wholes)[0])
