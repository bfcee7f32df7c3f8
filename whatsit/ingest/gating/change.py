"""Finding what has come into a fixed camera's view."""

from collections import deque

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from whatsit.domain.frames import Box

Thumbnail = NDArray[np.float32]

THUMBNAIL_SIDE = 96
MIN_DIFFERENCE = 0.22  # Of a pixel's colour, as a share of the frame's median brightness.
MIN_AREA = 0.004  # Of the frame.
MIN_MOVEMENT = 0.003  # Of the frame: less than a thing that is worth a box.
MAX_AREA = 0.4  # If more than this changed, the camera moved.
MIN_DETAIL_GAIN = 1.2
HISTORY = 31  # Frames. What stays for half of them becomes background.


class ChangeDetector:
    """Give it one source's frames in order."""

    def __init__(self) -> None:
        self._recent: deque[Thumbnail] = deque(maxlen=HISTORY)

    def what_changed(self, frame: Thumbnail) -> Box | None:
        """Return the box of the largest thing that is in `frame` and not in the background."""
        background = np.median(self._recent, axis=0) if self._recent else frame
        self._recent.append(frame)
        changed = np.abs(frame - background).max(axis=-1) > MIN_DIFFERENCE
        if changed.mean() > MAX_AREA:
            return None
        blobs, count = ndimage.label(ndimage.binary_dilation(ndimage.binary_opening(changed)))
        numbers = np.arange(1, count + 1)
        areas = ndimage.sum_labels(changed, blobs, numbers) / changed.size
        # A thing that arrives brings edges. A shadow, or the gap where a thing stood, does not.
        now, before = (ndimage.sum_labels(_edges(x), blobs, numbers) for x in (frame, background))
        areas[now < MIN_DETAIL_GAIN * before] = 0
        if areas.max(initial=0) < MIN_AREA:
            return None
        return box_around(blobs, numbers[areas.argmax()])


def differs(frame: Thumbnail, other: Thumbnail) -> bool:
    changed = np.abs(frame - other).max(axis=-1) > MIN_DIFFERENCE
    return bool(ndimage.binary_opening(changed).mean() >= MIN_MOVEMENT)


def box_around(blobs: NDArray[np.integer], number: int) -> Box:
    """Return the box of one blob in a square image of labels."""
    rows, columns = ndimage.find_objects(blobs)[number - 1]
    edges = columns.start, rows.start, columns.stop, rows.stop
    return Box(*(round(edge / len(blobs), 4) for edge in edges))


def part_of(frame: Thumbnail, box: Box) -> Thumbnail:
    left, top, right, bottom = (round(edge * THUMBNAIL_SIDE) for edge in box)
    return frame[top:bottom, left:right]


def thumbnail(image: Image.Image) -> Thumbnail:
    """Dividing by the brightness undoes a camera's automatic exposure."""
    pixels = np.asarray(image.resize((THUMBNAIL_SIDE,) * 2, Image.Resampling.BOX), np.float32)
    brightness = max(float(np.median(pixels)), 32)  # The floor keeps the dark's noise small.
    return pixels / np.float32(brightness)


def _edges(thumbnail: Thumbnail) -> Thumbnail:
    return np.asarray(np.abs(ndimage.laplace(thumbnail.mean(axis=-1))))
