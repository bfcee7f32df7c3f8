"""A box's vector: pooled from the frame's patches, with a pass of its own where that pays.

Pooling costs nothing and knows the scene, and a crop has the detail. Together they name more boxes
rightly than either. Both shortcuts here are known to hold only for the default encoder, so any
other gets a crop of every box, at its full input size.
"""

import numpy as np
from PIL import Image
from torch import Tensor

from whatsit.domain.arrays import Bools, Floats, Pixels, unit
from whatsit.domain.frames import Box
from whatsit.vision.calibration import CROP_SURROUND
from whatsit.vision.encoders.encoder import Encoder

CROP_SIDE = 160  # It names as well as 224, at half the cost. At 144 it names far worse.
CROPS_AT_ONCE = 32


def box_vectors(
    encoder: Encoder, image: Image.Image, patches: Tensor | None, boxes: Floats, wants_crop: Bools
) -> Floats:
    """Return (N, D). `patches` (P, W) are from the image's naming pass, if that is at hand."""
    vectors = np.zeros((len(boxes), encoder.dimension), np.float32)
    if encoder.is_default and len(boxes):
        if patches is None:
            patches = encoder.encode_images([encoder.prepare(image)]).patches[0]
        vectors += encoder.pool_regions(patches[None], _coverage(boxes, encoder.grid)[None])[0]
    side = CROP_SIDE if encoder.is_default else encoder.side
    cropped = np.flatnonzero(wants_crop | (not encoder.is_default))
    for start in range(0, len(cropped), CROPS_AT_ONCE):
        rows = cropped[start : start + CROPS_AT_ONCE]
        vectors[rows] += encoder.encode_images([_crop(image, boxes[i], side) for i in rows]).vectors
    return unit(vectors)


def box_vector(encoder: Encoder, image: Image.Image, box: Box) -> Floats:
    boxes = np.array([box], np.float32)
    return np.asarray(box_vectors(encoder, image, None, boxes, np.array([True]))[0])


def _coverage(boxes: Floats, grid: int) -> Floats:
    """Return the share of each patch that lies in each box, (N, P)."""
    starts, ends = np.split(grid * boxes[..., None], 2, axis=1)
    cells = np.arange(grid, dtype=np.float32)
    across, down = (np.minimum(cells + 1, ends) - np.maximum(cells, starts)).clip(0).swapaxes(0, 1)
    return np.asarray((down[:, :, None] * across[:, None]).reshape(len(boxes), -1))


def _crop(image: Image.Image, box: Floats, side: int) -> Pixels:
    """A long box is widened half of the way to a square, and squashed for the rest."""
    start, end = box.astype(float).reshape(2, 2) * image.size
    size = (end - start).clip(2)
    reach = CROP_SURROUND * np.sqrt(size * size.max()) / 2
    edges = np.clip([(start + end) / 2 - reach, (start + end) / 2 + reach], 0, image.size)
    return np.asarray(image.resize((side, side), Image.Resampling.BICUBIC, tuple(edges.flat)))
