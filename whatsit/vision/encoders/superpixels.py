"""SuperCap's region extractor and region encoder (its sections 3.1 and 3.2)."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import adaptive_avg_pool2d

from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.image_encoder import Encoded
from whatsit.vision.encoders.pictures import WHOLE
from whatsit.vision.encoders.slic import slic

RESOLUTIONS = (10, 25)
# Regions are pooled from patches, so SLIC gains nothing from a finer image than this.
PIXELS_PER_PATCH = 4


@dataclass(frozen=True)
class Regions:
    """Features of B images: the whole image first, then each resolution's superpixels."""

    vectors: Tensor  # (B, 1 + sum(resolutions), D)
    boxes: Tensor  # (B, 1 + sum(resolutions), 4); all zero where SLIC made fewer than asked


def encode_regions(encoder: Encoder, pixels: Tensor, encoded: Encoded) -> Regions:
    """Pool a feature for every superpixel from the pass over `pixels`, which gave `encoded`."""
    masks = superpixel_masks(pixels, encoder.grid, RESOLUTIONS)
    cells = torch.eye(encoder.grid, device=masks.device).repeat_interleave(PIXELS_PER_PATCH, dim=1)
    coverage = (cells @ masks @ cells.T).flatten(2) / PIXELS_PER_PATCH**2
    pooled = encoder.pool_regions(encoded.patches, coverage)
    whole = masks.new_tensor(WHOLE).expand(len(masks), 1, 4)
    return Regions(
        vectors=torch.cat([pooled.new_tensor(encoded.vectors[:, None]), pooled], dim=1),
        boxes=torch.cat([whole, bounding_boxes(masks)], dim=1),
    )


def superpixel_masks(pixels: Tensor, grid: int, resolutions: Sequence[int]) -> Tensor:
    """Take bytes (B, H, W, 3). Return masks of zeros and ones, (B, sum(resolutions), S, S)."""
    small = adaptive_avg_pool2d(pixels.permute(0, 3, 1, 2).float(), grid * PIXELS_PER_PATCH)
    return slic(small.contiguous(), resolutions)


def bounding_boxes(masks: Tensor) -> Tensor:
    """Return left, top, right and bottom, from 0 to 1, of each mask (..., S, S)."""
    side = masks.shape[-1]
    spans = torch.stack([masks.amax(dim=-2), masks.amax(dim=-1)], dim=-2)
    starts, ends = spans.argmax(dim=-1), side - spans.flip(-1).argmax(dim=-1)
    return torch.cat([starts, ends], dim=-1) / side * spans.amax(dim=(-2, -1))[..., None]
