"""SuperCap's region extractor and region encoder (its sections 3.1 and 3.2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from PIL import Image
from skimage.segmentation import slic

from whatsit.domain.arrays import Floats, Pixels
from whatsit.vision.cores import across_cores
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.image_encoder import Encoded

RESOLUTIONS = (10, 25)
# Regions are pooled from patches, so SLIC gains nothing from a finer image than this.
PIXELS_PER_PATCH = 4
WHOLE = np.array([[0, 0, 1, 1]], np.float32)  # The global feature's box.


@dataclass(frozen=True)
class Regions:
    """Features of B images: the whole image first, then each resolution's superpixels."""

    vectors: Floats  # (B, 1 + sum(resolutions), D)
    boxes: Floats  # (B, 1 + sum(resolutions), 4); all zero where SLIC made fewer than asked


def encode_regions(
    encoder: Encoder,
    images: Sequence[Pixels],
    encoded: Encoded,
    resolutions: Sequence[int] = RESOLUTIONS,
) -> Regions:
    """Pool a feature for every superpixel from the pass that `encoded` came from."""
    segment = partial(_coverage_and_boxes, grid=encoder.grid, resolutions=resolutions)
    coverage, boxes = map(np.stack, zip(*across_cores(segment, images), strict=True))
    pooled = encoder.pool_regions(encoded.patches, coverage)
    whole = np.tile(WHOLE, (len(images), 1, 1))
    return Regions(
        vectors=np.concatenate([encoded.vectors[:, None], pooled], axis=1),
        boxes=np.concatenate([whole, boxes], axis=1),
    )


def _coverage_and_boxes(
    image: Pixels, grid: int, resolutions: Sequence[int]
) -> tuple[Floats, Floats]:
    masks = superpixel_masks(image, grid, resolutions)
    cells = np.eye(grid, dtype=np.float32).repeat(PIXELS_PER_PATCH, axis=1) / PIXELS_PER_PATCH
    coverage = np.asarray(cells @ masks @ cells.T, np.float32)
    return coverage.reshape(len(masks), -1), bounding_boxes(masks)


def superpixel_masks(image: Pixels, grid: int, resolutions: Sequence[int]) -> Floats:
    """Return one mask of zeros and ones per superpixel, (sum(resolutions), S, S)."""
    side = grid * PIXELS_PER_PATCH
    small = np.asarray(Image.fromarray(image).resize((side, side), Image.Resampling.BOX))
    masks = []
    for count in resolutions:
        labels = slic(small, n_segments=count, compactness=25, sigma=1, start_label=0)
        largest = np.argsort(-np.bincount(labels.ravel(), minlength=count), kind="stable")[:count]
        masks.append(labels == largest[:, None, None])
    return np.concatenate(masks).astype(np.float32)


def bounding_boxes(masks: Floats) -> Floats:
    """Return left, top, right and bottom, from 0 to 1, of each mask (..., S, S)."""
    side = masks.shape[-1]
    spans = np.stack([masks.any(axis=-2), masks.any(axis=-1)], axis=-2)
    starts, ends = spans.argmax(axis=-1), side - np.flip(spans, axis=-1).argmax(axis=-1)
    boxes = np.concatenate([starts, ends], axis=-1) / side
    return np.asarray(boxes * masks.max(axis=(-2, -1))[..., None], dtype=np.float32)
