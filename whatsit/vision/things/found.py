"""What the models found in a batch, before it is named."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.arrays import Floats, Pixels
from whatsit.domain.frames import Box
from whatsit.domain.lessons import Palette
from whatsit.domain.things import DetectionScores


@dataclass(frozen=True)
class Backdrop:
    """What following needs of an image, besides its things."""

    thumbnail: Pixels
    weak: Sequence[Box]  # Every box of the detector's that might hold something.
    kinds: Sequence[str]
    looks: Mapping[Box, NDArray[np.int8]]  # Of those, and of the boxes that may become things.
    palettes: Sequence[Palette]  # Of the boxes that may become things, in their order.


@dataclass(frozen=True)
class Boxes:
    """A batch's N boxes."""

    images: Sequence[int]  # The key of the image that each is in.
    boxes: Sequence[Box]
    clues: Sequence[DetectionScores]
    vectors: Floats  # (N, D)
    palettes: Sequence[Palette | None]
    backdrops: Mapping[int, Backdrop] = field(default_factory=dict)  # By the key of an image.

    def __getitem__(self, rows: Sequence[int]) -> "Boxes":
        return Boxes(
            [self.images[i] for i in rows],
            [self.boxes[i] for i in rows],
            [self.clues[i] for i in rows],
            self.vectors[list(rows)],
            [self.palettes[i] for i in rows],
        )
