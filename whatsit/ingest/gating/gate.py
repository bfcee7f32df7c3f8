"""Which of a stream's sampled frames are worth an encoder's time."""

from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import Box, Frame, Skip
from whatsit.ingest.gating.change import ChangeDetector, Thumbnail, differs, thumbnail
from whatsit.ingest.gating.motion import MotionDetector
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.gating.stationary import StandingThings
from whatsit.media.depth_maps import turned_and_masked
from whatsit.media.masking import as_jpeg, paint_out, rotate, rotate_box

# Once a change is over, one more frame goes through. It shows the scene at rest, and tells
# sightings and alerts that the frame before it was no stray.
SETTLED_AFTER = 1.5  # seconds


class _View(NamedTuple):
    thumbnail: Thumbnail
    grid: Floats
    box: Box | None


class Gate:
    """Give it one source's frames in order."""

    def __init__(self, sampling: Sampling) -> None:
        self._sampling = sampling
        self._detector, self._standing = ChangeDetector(), StandingThings()
        self._motion: MotionDetector | None = None
        self._passed: _View | None = None
        self._quiet = (0.0, 0.0)  # The times between which an unchanged frame is skipped.
        self._quiet_s = 0.0

    def admit(self, frame: Frame, image: Image.Image, seconds: float) -> Frame | Skip:
        """`frame` keeps its bytes unless it is rotated or masked. `image` may be painted on."""
        self._motion = motion = self._motion or MotionDetector(image.size)
        masks, rotation = self._sampling.masks, self._sampling.rotation
        if masks or rotation:
            image = paint_out(rotate(image, rotation), masks)
            box = frame.box and rotate_box(frame.box, rotation)
            geometry = frame.geometry and turned_and_masked(frame.geometry, rotation, masks)
            frame = replace(frame, data=b"", box=box, geometry=geometry)
        small, grid = thumbnail(image), motion.grid(rotate(image, -rotation))
        box = self._standing.subject(small, self._detector.what_changed(small))
        # The thumbnails show a change of the whole view, and the grids one of a small part.
        has_changed = self._passed is not None and (
            bool(box) != bool(self._passed.box)
            or differs(small, self._passed.thumbnail)
            or motion.differs(grid, self._passed.grid)
        )
        motion.learn(grid, seconds)
        if not has_changed and self._quiet[0] <= seconds < self._quiet[1]:
            self._quiet_s = round(seconds - self._quiet[0], 3)
            return Skip(frame.source, frame.offset_s)
        wait = min(self._sampling.heartbeat_s, SETTLED_AFTER if has_changed else float("inf"))
        self._passed, self._quiet = _View(small, grid, box), (seconds, seconds + wait)
        frame = frame if frame.box else replace(frame, box=box, has_motion_box=True)
        quiet_s, self._quiet_s = self._quiet_s, 0
        return replace(frame, data=frame.data or as_jpeg(image), quiet_s=quiet_s)
