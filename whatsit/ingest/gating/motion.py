"""Noticing changes as small as the smallest thing that a detector finds.

A detector scales any picture to a fixed area, and so does this. So neither the size nor the shape
of a frame matters. A grid is (3, H, W), lengths are in its cells, and changes in grey levels.
"""

import math
from collections import deque

import numpy as np
from PIL import Image
from scipy import ndimage

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import Size
from whatsit.ingest.gating.background import MAX_BANNER

CELLS = 320 * 240  # A cell is 2 pixels of the detector's input, and 4 of what tiles are cut from.
SMALLEST = 3  # The side of the smallest thing. Anything finer is noise.
LIGHT_SCALE = 41  # Anything smoother is lighting.
FAINTEST = 4  # The least change that counts in the dark. Less is compression.
WEBER_FRACTION = 0.1  # In the light, it is this share of the brightness.
PLAIN = 30  # So much counts even where something always moves, as on a busy road.
SHAKE = 0.5  # The share of an edge's contrast that changes when the camera shakes by a cell.
MARGIN = 3  # By how many times a change must exceed the noise, and what is usual in its place.
TICK, TICKS = 1, 7  # A clock's period in seconds, and how many of them show what is usual.
DIGIT, CLOCK = 9, 81  # The width of a clock's digit, and twice that from its hours to its seconds.


class MotionDetector:
    """Give it one source's frames in order, turned as they were sent, so that a clock is level."""

    def __init__(self, size: Size) -> None:
        width, height = (math.ceil(side * math.sqrt(CELLS / math.prod(size))) for side in size)
        self._size, self._usual = (width, height), np.zeros((height, width), np.float32)
        self._ticks: deque[Floats] = deque(maxlen=TICKS)
        self._last_tick: tuple[float, Floats] | None = None

    def grid(self, image: Image.Image) -> Floats:
        small = np.asarray(image.resize(self._size, Image.Resampling.BOX, reducing_gap=1))
        planes = np.moveaxis(small, -1, 0).astype(np.float32, order="C")
        return np.asarray(ndimage.uniform_filter(planes, SMALLEST, axes=(1, 2)))

    def differs(self, grid: Floats, other: Floats) -> bool:
        change = _change(grid, other)
        faintest = (WEBER_FRACTION * other.max(axis=0)).clip(FAINTEST)
        noise = MARGIN * np.quantile(change[::SMALLEST, ::SMALLEST], 0.9)
        shake = SHAKE * np.minimum(_contrast(grid, SMALLEST), _contrast(other, SMALLEST))
        changed = (change > faintest) & (change > noise) & (change > shake) & (change > self._usual)
        return bool(ndimage.binary_erosion(changed, np.ones((SMALLEST, SMALLEST))).any())

    def learn(self, grid: Floats, seconds: float) -> None:
        """Find the places that change in most seconds, as leaves and clocks do."""
        if self._last_tick:
            then, before = self._last_tick
            if abs(seconds - then) < TICK:
                return
            self._ticks.append(ndimage.maximum_filter(_change(grid, before), SMALLEST))
            usual = MARGIN * np.sort(self._ticks, axis=0)[(len(self._ticks) - 1) // 2]
            self._usual = np.maximum(usual.clip(max=PLAIN), _of_clock(grid, usual))
        self._last_tick = seconds, grid


def _change(grid: Floats, other: Floats) -> Floats:
    """Return (H, W). Light scales the scene, but not what is burned in or overexposed."""
    now, before = ndimage.uniform_filter(np.stack([grid, other]) + 1, LIGHT_SCALE, axes=(2, 3))
    relit = other * (now / before)
    return np.asarray(np.minimum(np.abs(grid - other), np.abs(grid - relit)).max(axis=0))


def _of_clock(grid: Floats, usual: Floats) -> Floats:
    """Return how much a clock's digits may change (H, W). Most change too seldom to be learnt.

    They are writing along the top or the bottom, level with something that changes each second.
    """
    allowed, depth = np.zeros_like(usual), math.ceil(MAX_BANNER * len(usual))
    for rows in np.s_[:depth], np.s_[-depth:]:
        beside = ndimage.maximum_filter(usual[rows], (SMALLEST, CLOCK))
        allowed[rows] = np.minimum(_contrast(grid[:, rows], DIGIT), beside)
    return allowed


def _contrast(grid: Floats, side: int) -> Floats:
    """Return the widest range of a colour (H, W) in the square around each cell."""
    return np.asarray(ndimage.morphological_gradient(grid, (1, side, side)).max(axis=0))
