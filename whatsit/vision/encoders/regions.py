"""The regions that a captioner sees: pooled superpixels, their crops, or a grid of patches."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
from PIL import Image

from whatsit.domain.arrays import Floats, Pixels
from whatsit.domain.choices import Precision
from whatsit.domain.errors import SettingError
from whatsit.vision.encoders.image_encoder import ImageEncoder
from whatsit.vision.encoders.superpixels import (
    RESOLUTIONS,
    WHOLE,
    Regions,
    bounding_boxes,
    superpixel_masks,
)

Kind = Literal["pooled", "crops", "patches"]
MAX_REGIONS = 200
_SLIC_GRID = 32  # Finer than for pooling, since a crop's edges need not fall between patches.


@dataclass(frozen=True)
class RegionSpec:
    """With no resolutions, the global feature is all there is."""

    kind: Kind = "pooled"
    resolutions: tuple[int, ...] = RESOLUTIONS
    encoder: str | None = None  # A checkpoint for crops or patches, other than the naming one.

    def __post_init__(self) -> None:
        if min(self.resolutions, default=1) < 1 or sum(self.resolutions) > MAX_REGIONS:
            raise SettingError(f"resolutions must be positive, and sum to {MAX_REGIONS} at most")
        if self.kind == "pooled" and (self.encoder or set(self.resolutions) - set(RESOLUTIONS)):
            raise SettingError(
                f"pooled regions come from the naming pass, at the resolutions {RESOLUTIONS}; "
                "for other resolutions or another encoder, use crops or patches"
            )

    def boxes(self, image: Image.Image) -> Floats:
        """Return the boxes to cut (R, 4), the whole image first."""
        parts = [WHOLE]
        for count in self.resolutions:
            if self.kind == "patches":
                parts.append(_grid(count))
            else:
                masks = superpixel_masks(np.asarray(image), _SLIC_GRID, [count])
                parts.append(bounding_boxes(masks))
        return np.concatenate(parts)

    def select(self, regions: Regions) -> Regions:
        """Keep the resolutions that are wanted, of all those that were pooled."""
        if self.kind != "pooled":
            return regions
        starts = dict(zip(RESOLUTIONS, np.cumsum([1, *RESOLUTIONS]), strict=False))
        rows = [0, *(starts[count] + i for count in self.resolutions for i in range(count))]
        return Regions(regions.vectors[:, rows], regions.boxes[:, rows])


def _grid(count: int) -> Floats:
    """Return the largest square grid that fits in `count`, then empty boxes."""
    spans = list(pairwise(np.linspace(0, 1, math.isqrt(count) + 1)))
    boxes = [(left, top, right, bottom) for top, bottom in spans for left, right in spans]
    return np.array(boxes + [(0, 0, 0, 0)] * (count - len(boxes)), np.float32)


@dataclass(frozen=True)
class Crops:
    boxes: Floats  # (R, 4)
    pixels: list[Pixels]  # For each box that is not empty, and needs a pass of its own.


class Cropper:
    """The paper's way to a region's feature: its box is cut out, and given a pass of its own."""

    def __init__(self, region_spec: RegionSpec, naming: ImageEncoder) -> None:
        self._region_spec = region_spec
        other = region_spec.encoder
        precision: Precision = "fp32" if naming.arithmetic == "float32" else "auto"
        self.encoder = ImageEncoder(other, str(naming.device), precision) if other else naming
        self._shares_whole = not other

    def cut(self, image: Image.Image) -> Crops:
        boxes = self._region_spec.boxes(image)
        corners = boxes[boxes.any(axis=1)] * np.tile(image.size, 2)
        outwards = np.hstack([np.floor(corners[:, :2]), np.ceil(corners[:, 2:])]).tolist()
        needed = outwards[self._shares_whole :]
        return Crops(boxes, [self.encoder.prepare(image.crop(box)) for box in needed])

    def encode(self, images: Sequence[Crops], wholes: Floats) -> Regions:
        """`wholes` are the naming pass's vectors."""
        boxes = np.stack([crops.boxes for crops in images])
        vectors = np.zeros((*boxes.shape[:2], self.encoder.dimension), np.float32)
        if self._shares_whole:
            vectors[:, 0] = wholes
        for row, crops in zip(vectors, images, strict=True):
            if len(cut := np.flatnonzero(crops.boxes.any(axis=1))[self._shares_whole :]):
                row[cut] = self.encoder.encode_images(crops.pixels).vectors
        return Regions(vectors, boxes)
