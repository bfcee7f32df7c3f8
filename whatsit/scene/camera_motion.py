"""How the camera moved between two frames."""

from typing import NamedTuple

import numpy as np
import scipy

from whatsit.domain.arrays import Bools, Floats, Pixels, unit
from whatsit.scene.tracker_input import TrackerInput

UNCHANGED = 0.02  # Of a pixel, as a share of the frame's brightness.
MIN_UNCHANGED = 0.7  # The share of such pixels that saves looking any further.
FAINT = 0.01  # Stronger detail counts for little more, so a passing car does not outvote the road.
MIN_OVERLAP = 0.45  # Of the two pictures, once one is shifted.
MIN_IN_PLACE, MIN_SHIFTED = 0.25, 0.5  # Correlations. Unrelated photos stay under these.
MIN_GAIN = 0.2  # By which a shift must correlate better than no shift.
MIN_SAME_PLACE = 0.85  # The share of two embeddings' signs that agree.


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
    table = _correlations(_detail(pair))
    row, column = np.unravel_index(table.argmax(), table.shape)
    if table[row, column] > max(MIN_SHIFTED, table[0, 0] + MIN_GAIN):
        across, down = 2 * _refined(table[row], column), 2 * _refined(table[:, column], row)
        return Motion(across, down, deviation=(across**2 + down**2) ** 0.5 / 5)
    if table[0, 0] > MIN_IN_PLACE:
        return STILL
    # A camera that moves forwards, or past things near and far, makes no one shift.
    is_same_place = 1 - np.unpackbits(before.signs ^ after.signs).mean() > MIN_SAME_PLACE
    return UNKNOWN if is_same_place else None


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


def _correlations(pair: Floats) -> Floats:
    """Return the normalised correlation of the parts that overlap, for each shift, (2H, 2W)."""
    padded = 2 * pair.shape[1], 2 * pair.shape[2]
    a, b, a2, b2, one = scipy.fft.rfft2(np.stack([*pair, *pair**2, np.ones_like(pair[0])]), padded)
    products = [a.conj() * b, a2.conj() * one, one.conj() * b2, one.conj() * one]
    shared, first, second, area = scipy.fft.irfft2(np.stack(products), padded)
    table = shared / np.sqrt((first * second).clip(1e-9))
    return np.asarray(table * (area >= MIN_OVERLAP * area[0, 0]))


def _refined(values: Floats, peak: np.intp) -> float:
    """Return the top of the parabola through a peak and its neighbours, from -0.5 to 0.5."""
    left, middle, right = values.take([peak - 1, peak, peak + 1], mode="wrap")
    top = peak + (left - right) / min(2 * (left - 2 * middle + right), -1e-6)
    return float((top / len(values) + 0.5) % 1 - 0.5)
