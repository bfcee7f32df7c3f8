"""Finding the animal in a camera trap's picture, against its other pictures of the same place."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from whatsit.domain.frames import Box
from whatsit.ingest.gating.change import THUMBNAIL_SIDE, Thumbnail, box_around

MIN_REFERENCES = 3
MIN_SURPRISE = 5.0  # A difference, in units of how much that place differs between references.
MIN_SPREAD = 0.03
MIN_AREA = 0.002  # Of the picture.
MAX_AREA = 0.5  # If more than this changed, there is no use in a box.
SWAY = 0.8  # Pixels of the thumbnail that wind and shake may move the background by.
LIGHT_SCALE = 8  # Pixels of the thumbnail. Anything smoother is taken to be lighting.
MAX_NIGHT_COLOUR = 2  # Levels. Infrared pictures are grey.


class View(NamedTuple):
    pattern: Thumbnail
    is_night: bool

    @classmethod
    def of(cls, image: Image.Image) -> "View":
        small = np.asarray(image.resize((THUMBNAIL_SIDE,) * 2, Image.Resampling.BOX), np.float32)
        logs = np.log(small + 16)  # Light multiplies, so in logarithms it can be subtracted.
        light = ndimage.gaussian_filter(logs, (LIGHT_SCALE, LIGHT_SCALE, 0))
        return cls(logs - light, bool(np.median(small.std(axis=-1)) < MAX_NIGHT_COLOUR))


class Finding(NamedTuple):
    is_empty: bool
    box: Box | None = None


def compare(view: View, others: Sequence[View]) -> Finding:
    """With too few others by the same light, a picture is not called empty."""
    references = np.array([each.pattern for each in others if each.is_night == view.is_night])
    if len(references) < MIN_REFERENCES:
        return Finding(is_empty=False)
    background = np.median(references, axis=0)
    spread = np.median(_difference(references, background), axis=0)  # Leaves move; trunks do not.
    changed = _difference(view.pattern, background) > MIN_SURPRISE * (spread + MIN_SPREAD)
    blobs, count = ndimage.label(ndimage.binary_dilation(changed, iterations=2))
    areas = ndimage.sum_labels(changed, blobs, np.arange(1, count + 1)) / changed.size
    if areas.max(initial=0) < MIN_AREA:
        return Finding(is_empty=True)
    if changed.mean() > MAX_AREA:
        return Finding(is_empty=False)
    return Finding(False, box_around(*ndimage.find_objects(blobs)[areas.argmax()]))


def _difference(patterns: Thumbnail, background: Thumbnail) -> Thumbnail:
    darkest, brightest = (
        background + SWAY * (extreme(background, (3, 3, 1)) - background)
        for extreme in (ndimage.minimum_filter, ndimage.maximum_filter)
    )
    apart = np.abs(patterns - patterns.clip(darkest, brightest)).max(axis=-1)
    return np.asarray(ndimage.gaussian_filter(apart, 1, axes=(-2, -1)))
