"""An image at the encoder's size, which is small enough to hold a batch of."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image, ImageStat

from whatsit.domain.frames import Box
from whatsit.vision.arrays import Pixels
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.regions import Crops

LEAST_CONTRAST = 0.5  # Grey levels. Noisier blanks are left to the corpus's "nothing" captions.
SURROUND = 1.2  # A cut-out's side, against its box's longer side.
LEAST_CUT = 0.25  # And against the image's shorter side.


@dataclass(frozen=True)
class Picture:
    whole: Pixels
    cut_out: Pixels | None  # Around the frame's box.
    crops: Crops | None = None  # For a captioner that wants them.

    @classmethod
    def of(cls, image: Image.Image, encoder: Encoder, box: Box | None = None) -> "Picture":
        return cls(encoder.prepare(image), encoder.prepare(_cut_out(image, box)) if box else None)

    @cached_property
    def is_blank(self) -> bool:
        return max(ImageStat.Stat(Image.fromarray(self.whole)).stddev) < LEAST_CONTRAST


def _cut_out(image: Image.Image, box: Box) -> Image.Image:
    """Cut a square, with enough around the box to tell what a small part belongs to."""
    size = np.array(image.size)
    start, end = np.array(box).reshape(2, 2) * size
    side = np.minimum(max(SURROUND * (end - start).max(), LEAST_CUT * size.min(), 1), size)
    left, top = np.clip((start + end - side) / 2, 0, size - side)
    return image.crop((int(left), int(top), int(left + side[0]), int(top + side[1])))
