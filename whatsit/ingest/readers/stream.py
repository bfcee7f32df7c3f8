"""Live cameras: RTSP, MJPEG, webcams, and whatever else FFmpeg can follow."""

import time
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from threading import Event

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Priority
from whatsit.domain.reports import Report
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import VIDEO_RATE, Sampler, Sampling
from whatsit.ingest.readers.camera import arrivals_from
from whatsit.ingest.readers.readings import Readings, SourceReport

FIRST_PAUSE, MAX_PAUSE = 1, 30  # seconds
MAX_DAMAGED_IN_A_ROW = 250  # Packets. More end the connection, since the codec may have changed.


def stream_frames(
    place: str, template: Frame, sampling: Sampling, stop: Event, is_insecure: bool = False
) -> Readings:
    """Follow a camera until `stop`, connecting again whenever it drops."""
    sampler, gate, pause = Sampler(sampling.fps), Gate(sampling), FIRST_PAUSE
    while not stop.is_set():
        error, damaged = "the camera sent no picture that decodes", 0
        try:
            with closing(arrivals_from(place, sampler, is_insecure=is_insecure)) as arrivals:
                for is_damaged, image, at in arrivals:
                    damaged = damaged + 1 if is_damaged else 0
                    if damaged > MAX_DAMAGED_IN_A_ROW:
                        raise InputError("the camera's pictures do not decode")
                    if error and not is_damaged:
                        error, pause = "", FIRST_PAUSE
                        yield SourceReport(template.source, Report(error=""))
                    if stop.is_set():
                        return
                    if is_damaged and not error:  # Packets before the first key frame are no loss.
                        yield SourceReport(template.source, Report(dropped=1))
                    if image:
                        now = datetime.now().astimezone() - timedelta(0, time.monotonic() - at)
                        frame = replace(template, captured_at=now, priority=Priority.LIVE)
                        yield gate.admit(frame, image, at)
        except InputError as fault:
            error = str(fault)
        if error:  # A clean end is no error. Connecting again is how a snapshot's URL is polled.
            yield SourceReport(template.source, Report(error=error))
        stop.wait(pause if error else 1 / (sampling.fps or VIDEO_RATE))
        pause = min(2 * pause, MAX_PAUSE)
