"""How the camera moved between two frames."""

import math
from typing import NamedTuple

import numpy as np
import scipy

from whatsit.domain.arrays import Bools, Floats, Pixels, unit
from whatsit.domain.things import MOBILE
from whatsit.scene.tracker_input import THUMBNAIL, TrackerInput, kind_hash

UNCHANGED = 0.02  # Of a pixel, as a share of the frame's brightness.
MIN_UNCHANGED = 0.7  # The share of such pixels that saves looking any further.
FAINT = 0.01  # Stronger detail counts for little more, so a passing car does not outvote the road.
MIN_OVERLAP = 0.45  # Of the two pictures, once one is shifted.
MIN_IN_PLACE, MIN_SHIFTED = 0.25, 0.42  # Correlations. Unrelated photos stay under these.
MIN_GAIN = 0.1  # By which a shift must correlate better than no shift.
MIN_SHIFT = 0.1  # Of a thumbnail's pixel. A poor correlation needs up to half a pixel more.
# The share of two embeddings' signs that agree, plus half of the thumbnails' best correlation.
MIN_SAME_PLACE = 0.92
MIN_ZOOM_FIT = 0.6  # A correlation.
MAX_MASKED = 0.7  # Of the picture. A thing that fills more is all that there is to go by.
_MOBILE = [*map(kind_hash, MOBILE)]


class Motion(NamedTuple):
    """In fractions of the picture's width and height."""

    across: float = 0
    down: float = 0
    deviation: float = 0  # The standard deviation of either.


STILL, UNKNOWN = Motion(), Motion(deviation=0.12)


def camera_motion(before: TrackerInput, after: TrackerInput) -> Motion | None:
    """Return how far the view moved, or None for a cut."""
    if before.size != after.size:
        return None
    pair = _levelled(np.stack([before.thumbnail, after.thumbnail]))
    if (np.abs(pair[0] - pair[1]) < UNCHANGED).mean() > MIN_UNCHANGED:
        return STILL
    masks = np.stack([_background(before), _background(after)])
    table = _correlations(_detail(pair), masks)
    best = table.max()
    is_same_place = 1 - np.unpackbits(before.signs ^ after.signs).mean() + best / 2 > MIN_SAME_PLACE
    if table[0, 0] > max(MIN_IN_PLACE, best - MIN_GAIN):
        row, column = 0, 0
    elif best > (MIN_IN_PLACE + MIN_GAIN if is_same_place else MIN_SHIFTED):
        row, column = divmod(int(table.argmax()), table.shape[1])
    else:  # A camera that moves forwards, or past things near and far, makes no one shift.
        return UNKNOWN if is_same_place else None
    shift = np.array([_refined(table[row], column), _refined(table[:, column], row)])
    across, down = (shift / THUMBNAIL).tolist()
    zoom = 0 if row or column else _zoom(pair, masks)
    if np.abs(shift).max() < MIN_SHIFT + (1 - table[row, column]) / 2:
        across = down = 0
    return Motion(across, down, deviation=math.hypot(across, down) / 5 + zoom / 2)


def are_same_view(thumbnails: Pixels, other: Pixels) -> Bools:
    """Return whether each thumbnail is of the same view as the other, as from a fixed camera."""
    both = _detail(_levelled(np.concatenate([thumbnails, other[None]])))
    details = unit(both.reshape(len(both), -1))
    return np.asarray(details[:-1] @ details[-1] > MIN_IN_PLACE)


def _levelled(thumbnails: Pixels) -> Floats:
    """Undo automatic exposure."""
    means = thumbnails.mean(axis=(1, 2), keepdims=True, dtype=np.float32)
    return np.asarray(thumbnails / means.clip(32))


def _detail(pictures: Floats) -> Floats:
    detail = pictures - scipy.ndimage.uniform_filter(pictures, (1, 7, 7))
    return np.asarray(detail / (np.abs(detail) + FAINT))


def _background(frame: TrackerInput) -> Bools:
    """Return the thumbnail's pixels that show nothing which can move by itself."""
    found, is_free = frame.detections, np.ones(frame.thumbnail.shape, bool)
    is_mobile = np.isin(found["kinds"][:, 0], _MOBILE) & (found["objectness"] > 0)
    for left, top, right, bottom in found["box"][is_mobile] * (2 * THUMBNAIL):
        is_free[int(top) : math.ceil(bottom), int(left) : math.ceil(right)] = False
    return np.asarray(is_free | (1 - is_free.mean() > MAX_MASKED))


def _zoom(pair: Floats, masks: Bools) -> float:
    """Return by what share the view grew or shrank, if that explains much of the change."""
    before, after = scipy.ndimage.gaussian_filter(pair, (0, 1, 1))
    places = np.indices(before.shape) - np.reshape(before.shape, (2, 1, 1)) / 2
    outwards = (places * np.gradient((before + after) / 2)).sum(axis=0)[
        is_kept := masks.all(axis=0)
    ]
    change = (after - before)[is_kept]
    is_zoom = abs(unit(outwards) @ unit(change)) > MIN_ZOOM_FIT
    return float(abs(outwards @ change) / (outwards @ outwards)) if is_zoom else 0


def _correlations(pair: Floats, masks: Bools) -> Floats:
    """Return the normalised correlation of what both masks keep, for each shift, (2H, 2W)."""
    padded, kept = (2 * pair.shape[1], 2 * pair.shape[2]), pair * masks
    spectra = scipy.fft.rfft2(np.concatenate([kept, kept**2, masks], dtype=np.float32), padded)
    a, b, a2, b2, in_a, in_b = spectra
    products = [a.conj() * b, a2.conj() * in_b, in_a.conj() * b2, in_a.conj() * in_b]
    shared, first, second, area = scipy.fft.irfft2(np.stack(products), padded)
    table = shared / np.sqrt((first * second).clip(1e-3))
    return np.asarray(table * (area >= MIN_OVERLAP * area.max()))


def _refined(values: Floats, peak: int) -> float:
    """Return the top of the parabola through a peak and its neighbours, as a signed shift."""
    left, middle, right = values.take([peak - 1, peak, peak + 1], mode="wrap")
    top = peak + np.clip((left - right) / min(2 * (left - 2 * middle + right), -1e-6), -1, 1)
    return float((top + len(values) / 2) % len(values) - len(values) / 2)
