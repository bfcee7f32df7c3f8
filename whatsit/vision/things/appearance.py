"""A box's appearance: quantiles of its colours, in bands from top to bottom.

It tells one individual from another of its kind far better than the encoder's vector does, so both
tracks and lessons use it. It is a stored format. One that is all zeros is unknown.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from whatsit.domain.arrays import Doubles, Floats, Pixels
from whatsit.domain.things import Appearance
from whatsit.vision.encoders.pictures import Pictures, Resampling
from whatsit.vision.things.detections import Detections

BANDS, QUANTILES = 4, (0.2, 0.5, 0.8)
SWATCH, CORE = (6, 24), np.array([0.15, 0.05, -0.15, -0.05])  # A box's edges are background.
# From red, green and blue to brightness, red against green, and yellow against blue.
OPPONENT = np.array([[1 / 3, 3, 1.5], [1 / 3, -3, 1.5], [1 / 3, 0, -3]])
USUAL_GREY = 128  # Colours are brought to this exposure, since a white car makes a camera darken.
SCALE = 6
NOISE = 8  # The least spread of a channel, in the units that are stored.
# A picture's median also depends on what it shows, so colours may match brighter or darker too.
GAINS = {1: 1, 1.4: 0.9, 1 / 1.4: 0.9}  # Each with its discount.


def with_appearances(
    found: Detections, pictures: Pictures, thumbnails: Mapping[int, Pixels]
) -> Detections:
    """Fill in (N, quantiles * bands * 3). A picture's thumbnail tells its exposure."""
    if not found:
        return found
    rows, boxes = found.images, found.boxes.astype(np.float32)
    cores = np.asarray(boxes + CORE * np.tile(boxes[:, 2:] - boxes[:, :2], 2), np.float32)
    swatches = pictures.cut(rows, cores, SWATCH, Resampling.BOX).cpu().numpy()
    greys = {row: np.median(thumbnail) for row, thumbnail in thumbnails.items()}
    exposures = (np.array([greys[row] for row in rows], np.float32) / USUAL_GREY).clip(0.4, 2)
    bands = swatches.reshape(len(rows), BANDS, -1, 3) / exposures[:, None, None, None]
    colours = SCALE * np.quantile(np.sqrt(bands) @ OPPONENT, QUANTILES, axis=2).swapaxes(0, 1)
    appearances = colours.reshape(len(rows), -1).round().clip(-127, 127).astype(np.int8)
    return replace(found, appearances=appearances)


def colour_similarity(some: Appearance, others: Appearance) -> Doubles:
    """Return (N, M), from 0 to 1: the mean over the bands of the product over their channels.

    A channel is compared as a Gaussian, by its level and by its spread.
    """
    levels, spreads = (each[:, None] for each in _gaussians(some, 1))
    best = np.zeros((len(some), len(others)))
    for gain, discount in GAINS.items():
        their_levels, their_spreads = _gaussians(others, gain)
        variances = spreads**2 + their_spreads**2
        by_level = np.exp(-((levels - their_levels) ** 2) / (4 * variances))
        by_spread = 2 * spreads * their_spreads / variances
        best = np.maximum(best, discount * (by_level * by_spread).prod(axis=-1).mean(axis=-1))
    return best


def _gaussians(appearances: Appearance, gain: float) -> tuple[Floats, Floats]:
    """The level is the lowest quantile, which the background in a box disturbs least."""
    low, _, high = np.float32(gain) * appearances.reshape(-1, 3, BANDS, 3).swapaxes(0, 1)
    return low, np.hypot((high - low) / 2, NOISE)
