"""Which of a stream's sampled frames are worth an encoder's time."""

from dataclasses import replace

from PIL import Image

from whatsit.domain.frames import Box, Frame, Skip
from whatsit.ingest.gating.change import ChangeDetector, Thumbnail, differs, thumbnail
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.gating.stationary import StandingThings
from whatsit.media.masking import as_jpeg, paint_out

# Once a change is over, one more frame goes through. It shows the scene at rest, and tells
# sightings and alerts that the frame before it was no stray.
SETTLED_AFTER = 1.5  # seconds


class Gate:
    """Give it one source's frames in order."""

    def __init__(self, sampling: Sampling) -> None:
        self._sampling = sampling
        self._detector, self._standing = ChangeDetector(), StandingThings()
        self._passed: Thumbnail | None = None
        self._passed_box: Box | None = None
        self._quiet = (0.0, 0.0)  # The times between which an unchanged frame is skipped.
        self._quiet_s = 0.0

    def admit(self, frame: Frame, image: Image.Image, seconds: float) -> Frame | Skip:
        """`frame` keeps the bytes that it has, unless there is a mask. `image` is painted on."""
        if self._sampling.masks:
            image, frame = paint_out(image, self._sampling.masks), replace(frame, data=b"")
        small = thumbnail(image)
        box = self._standing.subject(small, self._detector.what_changed(small))
        has_changed = self._passed is not None and (
            differs(small, self._passed) or bool(box) != bool(self._passed_box)
        )
        if not has_changed and self._quiet[0] <= seconds < self._quiet[1]:
            self._quiet_s = round(seconds - self._quiet[0], 3)
            return Skip(frame.source, frame.offset_s)
        wait = min(self._sampling.heartbeat_s, SETTLED_AFTER if has_changed else float("inf"))
        self._passed, self._passed_box, self._quiet = small, box, (seconds, seconds + wait)
        frame = frame if frame.box else replace(frame, box=box, has_motion_box=True)
        quiet_s, self._quiet_s = self._quiet_s, 0
        return replace(frame, data=frame.data or as_jpeg(image), quiet_s=quiet_s)
