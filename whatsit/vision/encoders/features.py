"""From images to vectors: all that a frame asks of an encoder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PIL import Image

from whatsit.domain.frames import Box
from whatsit.vision.arrays import Floats, unit
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.picture import Picture
from whatsit.vision.encoders.regions import Cropper, Extractor
from whatsit.vision.encoders.superpixels import Regions, encode_regions

# What is in a frame's box matters more than the scene, but a sliver of it needs the scene's help.
BOX_WEIGHT = 0.6


@dataclass(frozen=True)
class Sensed:
    vectors: Floats  # (B, D), weighted towards the box if the frame has one
    pooled: Regions
    cropped: Regions | None = None

    @property
    def regions(self) -> Regions:
        """What a captioner chooses from."""
        return self.cropped or self.pooled


class Sensor:
    def __init__(self, encoder: Encoder, extractor: Extractor | None = None) -> None:
        self.encoder = encoder
        self.extractor = extractor or Extractor()
        pooled = self.extractor.kind == "pooled"
        self._cropper = None if pooled else Cropper(self.extractor, encoder)
        encoders = [encoder, self._cropper.encoder] if self._cropper else [encoder]
        self.identity = "+".join(dict.fromkeys(each.identity for each in encoders))

    def side_needed(self, box: Box | None) -> int | None:
        """How far an image may be reduced as it is decoded, unless parts will be cut from it."""
        return None if box or self._cropper else 2 * self.encoder.side

    def prepare(self, image: Image.Image, box: Box | None = None) -> Picture:
        picture = Picture.of(image, self.encoder, box)
        return replace(picture, crops=self._cropper.cut(image)) if self._cropper else picture

    def sense(self, pictures: Sequence[Picture]) -> Sensed:
        crops = [picture.crops for picture in pictures if picture.crops]
        vectors, pooled = self.naming_pass(pictures)
        cropped = self._cropper.encode(crops, pooled.vectors[:, 0]) if self._cropper else None
        return Sensed(vectors, pooled, cropped)

    def naming_pass(self, pictures: Sequence[Picture]) -> tuple[Floats, Regions]:
        wholes = [picture.whole for picture in pictures]
        encoded = self.encoder.encode_images(wholes)
        regions = encode_regions(self.encoder, wholes, encoded)
        return subject_vectors(self.encoder, pictures, encoded.vectors), regions


def subject_vectors(encoder: Encoder, pictures: Sequence[Picture], wholes: Floats) -> Floats:
    """Give the pictures that have a box a second pass, and mix it into their vectors."""
    vectors = wholes.copy()
    if cut_outs := {i: p.cut_out for i, p in enumerate(pictures) if p.cut_out is not None}:
        close_up = encoder.encode_images(list(cut_outs.values())).vectors
        rows = list(cut_outs)
        vectors[rows] = unit(BOX_WEIGHT * close_up + (1 - BOX_WEIGHT) * wholes[rows])
    return vectors
