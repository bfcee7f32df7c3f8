"""Overlapping tiles of a large picture, in which small things are large enough to be found."""

from itertools import product

import numpy as np

from whatsit.domain.arrays import Bools, Floats, Ints
from whatsit.vision.encoders.pictures import WHOLE

MAX_SHRINK = 1.5  # A picture is tiled if the model would see a side of it this much smaller.
ZOOM = 1.5  # The model sees a tile about this much larger, since it needs a patch for each thing.
MAX_TILES = 4  # Along one side.
OVERLAP = 0.15  # Of a tile's side.
EDGE = 0.01  # Of a tile's side. A box that comes nearer to its edge may be cut off.


def windows_of(size: Ints, side: int) -> Floats:
    """Return the whole picture and then its tiles, as boxes, for a model that takes `side`."""
    if size.max() <= MAX_SHRINK * side:
        return WHOLE
    across, down = map(_spans, np.rint(ZOOM * size / side).clip(1, MAX_TILES).astype(int))
    tiles = [(left, top, right, bottom) for (left, right), (top, bottom) in product(across, down)]
    return np.vstack([WHOLE, tiles], dtype=np.float32)


def to_picture(boxes: Floats, window: Floats) -> Floats:
    return np.asarray(np.tile(window[:2], 2) + boxes * np.tile(window[2:] - window[:2], 2))


def are_uncut(boxes: Floats, window: Floats) -> Bools:
    """Take boxes in fractions of the window. The picture's own edges cut nothing."""
    touches = np.abs(boxes - WHOLE) < EDGE
    return np.asarray(~(touches & ~np.isclose(window, WHOLE)).any(axis=1))


def _spans(count: int) -> list[tuple[float, float]]:
    length = 1 / (count - (count - 1) * OVERLAP)
    return [(start, start + length) for start in np.linspace(0, 1 - length, count)]
