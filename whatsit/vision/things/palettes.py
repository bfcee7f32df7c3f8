"""A thing's palette: a histogram of its colours, in bands from top to bottom.

It tells one individual from another of its kind, which the encoder's vector does poorly.
"""

from collections.abc import Sequence

import numpy as np

from whatsit.domain.arrays import Doubles, Floats, Pixels, unit
from whatsit.domain.lessons import Palette
from whatsit.scene.snapshots import OPPONENT, SWATCH

# These are a stored format.
BANDS = np.linspace(0.12, 0.83, 4)  # Their middles, from the top.
BRIGHTNESS, HUE = np.linspace(3, 15, 5), np.linspace(-5, 5, 5)  # The middles of the bins.
SIZE = len(BANDS) * len(BRIGHTNESS) * len(HUE) ** 2

_ACROSS, _DOWN = ((np.arange(cells) + 0.5) / cells for cells in SWATCH)
# Each cell's weight in each band. A box's sides are mostly background.
_WEIGHTS = np.exp(
    -0.5 * (((_DOWN[:, None] - BANDS[:, None, None]) / 0.125) ** 2 + ((_ACROSS - 0.5) / 0.2) ** 2)
).reshape(len(BANDS), -1)


def palettes_of(swatches: Pixels) -> Palette:
    """Return (N, SIZE). It holds the shares' square roots, so a cosine is their overlap."""
    count = len(swatches)
    light, red, yellow = np.moveaxis(np.sqrt(swatches / 1).reshape(count, -1, 3) @ OPPONENT, -1, 0)
    hues = _binned(red, HUE)[..., None] * _binned(yellow, HUE)[..., None, :]  # (N, cells, H, H)
    weighed = _WEIGHTS[:, None] * _binned(light, BRIGHTNESS).swapaxes(1, 2)[:, None]
    counts = weighed.reshape(count, -1, light.shape[1]) @ hues.reshape(*light.shape, -1)
    shares = counts.reshape(count, len(BANDS), -1) / _WEIGHTS.sum(axis=1, keepdims=True)
    return np.asarray(np.rint(255 * np.sqrt(shares)), np.uint8).reshape(count, SIZE)


def as_vectors(palettes: Sequence[Palette | None]) -> Floats:
    """Return unit vectors (N, SIZE), and zeros where there is no palette."""
    vectors = np.zeros((len(palettes), SIZE), np.float32)
    if known := [row for row, each in enumerate(palettes) if each is not None]:
        vectors[known] = unit(np.array([palettes[row] for row in known], np.float32))
    return vectors


def _binned(values: Doubles, middles: Doubles) -> Doubles:
    """Each value is shared between the two nearest bins."""
    distances = np.abs(values.clip(middles[0], middles[-1])[..., None] - middles)
    return np.asarray((1 - distances / (middles[1] - middles[0])).clip(0))
