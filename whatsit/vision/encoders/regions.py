"""The regions that a captioner sees: pooled superpixels, their crops, or a grid of patches."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
import torch

from whatsit.domain.arrays import Floats
from whatsit.domain.choices import Precision
from whatsit.domain.errors import SettingError
from whatsit.vision.encoders.image_encoder import ImageEncoder
from whatsit.vision.encoders.pictures import WHOLE, Pictures, Resampling
from whatsit.vision.encoders.superpixels import (
    PIXELS_PER_PATCH,
    RESOLUTIONS,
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

    def boxes(self, pictures: Pictures) -> Floats:
        """Return the boxes to cut (B, R, 4), the whole image first."""
        count, side = len(pictures.sizes), _SLIC_GRID * PIXELS_PER_PATCH
        if self.kind == "patches" or not self.resolutions:
            return np.tile(np.concatenate([WHOLE, *map(_grid, self.resolutions)]), (count, 1, 1))
        pixels = pictures.resized(range(count), (side, side), Resampling.BOX)
        parts = bounding_boxes(superpixel_masks(pixels, _SLIC_GRID, self.resolutions))
        return np.concatenate([np.tile(WHOLE, (count, 1, 1)), parts.cpu().numpy()], axis=1)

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


class Cropper:
    """The paper's way to a region's feature: its box is cut out, and given a pass of its own."""

    def __init__(self, region_spec: RegionSpec, naming: ImageEncoder) -> None:
        self._region_spec = region_spec
        other = region_spec.encoder
        precision: Precision = "fp32" if naming.arithmetic == "float32" else "auto"
        self.encoder = ImageEncoder(other, str(naming.device), precision) if other else naming
        self._shares_whole = not other

    def encode(self, pictures: Pictures, wholes: Floats) -> Regions:
        """`wholes` are the naming pass's vectors."""
        boxes = self._region_spec.boxes(pictures)
        vectors = np.zeros((*boxes.shape[:2], self.encoder.dimension), np.float32)
        if self._shares_whole:
            vectors[:, 0] = wholes
        for column in range(self._shares_whole, boxes.shape[1]):
            if len(rows := np.flatnonzero(boxes[:, column].any(axis=1))):
                crops = self.encoder.views(pictures, rows, boxes[rows, column])
                vectors[rows, column] = self.encoder.encode(crops).vectors
        return Regions(
            *(torch.from_numpy(each).to(self.encoder.device) for each in (vectors, boxes))
        )
