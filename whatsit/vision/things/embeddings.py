"""A box's vector: pooled from the frame's patches, with a pass of its own where that pays.

Pooling costs nothing and knows the scene, and a crop has the detail. Together they name more boxes
rightly than either. An encoder whose calibration does not allow pooling gets a crop of every box.

Shapes: B pictures, N boxes, and P patches. `rows` (N,) has the picture of each box.
"""

import numpy as np
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints, unit
from whatsit.vision.calibration import CROP_SURROUND
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import WHOLE, Pictures, Resampling, slots_of


def roi_pool(
    encoder: Encoder, pictures: Pictures, rows: Ints, boxes: Floats, patches: Tensor | None
) -> Floats:
    """Return (N, D), with less of the scene in them than `in_place` has."""
    if not encoder.calibration.pools_boxes:
        return crop_embeddings(encoder, pictures, rows, boxes)
    used, own = np.unique(rows, return_inverse=True)
    with_wholes = np.concatenate([used, rows]), np.vstack([WHOLE.repeat(len(used), axis=0), boxes])
    wholes, parts = np.split(in_place(encoder, pictures, *with_wholes, patches), [len(used)])
    return unit(parts - encoder.calibration.scene_weight * wholes[own])


def both_vectors(
    encoder: Encoder, pictures: Pictures, rows: Ints, boxes: Floats, patches: Tensor | None
) -> Floats:
    """Return (N, V, D): each vector that a box may get, without a crop and with one."""
    pooled = roi_pool(encoder, pictures, rows, boxes, patches)
    if not encoder.calibration.pools_boxes:
        return pooled[:, None]
    crops = encoder.calibration.crop_weight * crop_embeddings(encoder, pictures, rows, boxes)
    return np.stack([pooled, unit(pooled + crops)], axis=1)


def in_place(
    encoder: Encoder, pictures: Pictures, rows: Ints, boxes: Floats, patches: Tensor | None
) -> Floats:
    """Return (N, D). `patches` (B, P, W) are from the naming pass, which is otherwise run again."""
    if not (encoder.calibration.pools_boxes and len(boxes)):
        return crop_embeddings(encoder, pictures, rows, boxes)
    used, own = np.unique(rows, return_inverse=True)
    theirs = (
        encoder.encode(encoder.views(pictures, used)).patches if patches is None else patches[used]
    )
    slots = slots_of(own)
    coverage = np.zeros((len(used), slots.max() + 1, encoder.grid**2), np.float32)
    coverage[own, slots] = _coverage(boxes, encoder.grid)
    return encoder.pool_regions(theirs, coverage)[own, slots].cpu().numpy()


def crop_embeddings(encoder: Encoder, pictures: Pictures, rows: Ints, boxes: Floats) -> Floats:
    """A long box is widened half of the way to a square, and squashed for the rest."""
    if not len(boxes):
        return np.zeros((0, encoder.dimension), np.float32)
    sizes, side = pictures.sizes[rows], encoder.calibration.crop_side or encoder.side
    centres, extent = (
        (boxes[:, :2] + boxes[:, 2:]) / 2,
        ((boxes[:, 2:] - boxes[:, :2]) * sizes).clip(2),
    )
    reach = CROP_SURROUND * np.sqrt(extent * extent.max(axis=1, keepdims=True)) / 2 / sizes
    around = np.hstack([centres - reach, centres + reach], dtype=np.float32)
    return encoder.encode(pictures.cut(rows, around, (side, side), Resampling.BICUBIC)).vectors


def _coverage(boxes: Floats, grid: int) -> Floats:
    """Return the share of each patch that lies in each box, (N, P)."""
    starts, ends = np.split(grid * boxes[..., None], 2, axis=1)
    cells = np.arange(grid, dtype=np.float32)
    across, down = (np.minimum(cells + 1, ends) - np.maximum(cells, starts)).clip(0).swapaxes(0, 1)
    return np.asarray((down[:, :, None] * across[:, None]).reshape(len(boxes), -1))
