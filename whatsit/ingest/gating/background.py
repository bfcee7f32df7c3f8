"""Background subtraction for a camera trap, against the site's most similar pictures.

A pixel is foreground if it differs from nearly all of those, and by more than it usually does.
That excludes leaves and a burned-in clock. Shapes: S is the side of a view.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from whatsit.domain.arrays import Bools, Floats, Pixels
from whatsit.domain.frames import Box
from whatsit.ingest.gating.change import box_around
from whatsit.system.progress import with_neighbours

SIDE = 128
NEIGHBOURS = 40, 20  # Pictures before and after, among which references are chosen.
USUAL = 20, 10  # And those that show how much each place usually differs.
REFERENCES, CLOSEST = 16, 2  # Of the references, the closest few at each place count.
MIN_CORRELATION = 0.5  # With less, a picture is of another view or in another light.
LIGHT_SCALE, GRAIN = 10, 1.5  # Pixels. Anything smoother is lighting, and anything finer is noise.
NOISE = 0.02
BOX_LEVEL, BOX_GAP = 0.45, 3  # A box holds what reaches this share of the peak, across such gaps.
MAX_BANNER = 0.12  # Of the picture's height, at its top and at its bottom.


class View(NamedTuple):
    pattern: Floats  # (S, S)
    is_scene: Bools  # (S,), false for the rows of a banner

    @classmethod
    def of(cls, image: Image.Image) -> "View":
        grey = image.convert("L")
        small = np.asarray(grey.resize((SIDE, SIDE), Image.Resampling.BOX), np.float32)
        is_scene = ~_banner(np.asarray(grey.resize((4 * SIDE, SIDE), Image.Resampling.NEAREST)))
        logs = np.log(small + 12)  # Light multiplies, so in logarithms it can be subtracted.
        logs[~is_scene] = logs[is_scene].mean()
        return cls(logs - ndimage.gaussian_filter(logs, LIGHT_SCALE), is_scene)


class Foreground(NamedTuple):
    foreground_score: float  # At its peak. An empty picture has about 1.
    box: Box


def subtract_background(views: Iterable[View]) -> Iterator[Foreground | None]:
    """Take a camera's pictures in order. One that has too few like it gives None."""
    residuals = (_residual(*each) for each in with_neighbours(views, *NEIGHBOURS))
    for residual, others in with_neighbours(residuals, *USUAL):
        yield None if residual is None else _foreground(residual, others)


def _residual(view: View, others: Sequence[View]) -> Floats | None:
    """Return how far each place (S, S) is from the references that are closest there."""
    if len(others) < CLOSEST:
        return None
    patterns = np.stack([each.pattern for each in others])
    coarse, own = patterns[:, ::2, ::2].reshape(len(others), -1), view.pattern[::2, ::2].ravel()
    correlation = coarse @ own / (np.linalg.norm(coarse, axis=1) * np.linalg.norm(own) + 1e-6)
    if np.sort(correlation)[-CLOSEST] < MIN_CORRELATION:
        return None
    references = patterns[np.argsort(np.abs(coarse - own).mean(axis=1))[:REFERENCES]]
    apart = ndimage.gaussian_filter(np.abs(references - view.pattern), GRAIN, axes=(1, 2))
    return np.asarray(np.sort(apart, axis=0)[:CLOSEST].mean(axis=0) * view.is_scene[:, None])


def _foreground(residual: Floats, others: Sequence[Floats | None]) -> Foreground:
    usual = np.median([np.zeros_like(residual), *(x for x in others if x is not None)], axis=0)
    # Dappled sun changes many places at once, and an animal only one.
    foreground_score = residual / (np.quantile(residual, 0.9) + usual + NOISE)
    peak = float(foreground_score.max())
    near_peak = ndimage.binary_dilation(foreground_score >= BOX_LEVEL * peak, iterations=BOX_GAP)
    blobs, _ = ndimage.label(near_peak)
    return Foreground(round(peak, 2), box_around(blobs, blobs.flat[foreground_score.argmax()]))


def _banner(rows: Pixels) -> Bools:
    """A banner is a strip along the top or bottom edge, of black or white with some writing."""
    is_plain = np.maximum((rows < 8).mean(axis=1), (rows > 247).mean(axis=1)) > 0.5
    is_banner, depth = np.zeros(SIDE, bool), round(MAX_BANNER * SIDE)
    for plain, banner in ((is_plain, is_banner), (is_plain[::-1], is_banner[::-1])):
        if plain[:depth].any():
            banner[: np.flatnonzero(plain[:depth])[-1] + 2] = True
    return is_banner
