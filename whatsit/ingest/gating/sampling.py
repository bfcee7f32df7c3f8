"""How much of a stream is looked at."""

import math
from dataclasses import dataclass

from whatsit.domain.frames import Box

VIDEO_RATE = 2.0  # frames a second
HEARTBEAT = 60.0  # seconds


@dataclass(frozen=True)
class Sampling:
    fps: float | None = VIDEO_RATE  # None takes every frame.
    heartbeat_s: float = HEARTBEAT  # The longest that unchanged frames are skipped for.
    masks: tuple[Box, ...] = ()  # Of the picture once it is rotated.
    rotation: int = 0  # Degrees clockwise.


class Sampler:
    """Takes the first frame in each period of a stream's time."""

    def __init__(self, fps: float | None) -> None:
        self._fps = fps
        self._period: int | None = None

    def takes(self, seconds: float) -> bool:
        if self._fps is None:
            return True
        previous, self._period = self._period, math.floor(seconds * self._fps)
        return self._period != previous
