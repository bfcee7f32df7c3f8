"""Live cameras: RTSP, MJPEG, webcams, and whatever else FFmpeg can follow."""

import re
import time
from dataclasses import replace
from datetime import datetime
from threading import Event

import av
from av.container import InputContainer

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Priority
from whatsit.domain.reports import Report
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import VIDEO_RATE, Sampler, Sampling
from whatsit.ingest.readers.readings import News, Readings
from whatsit.ingest.readers.video import pictures_of, upright

SCHEMES = ("rtsp://", "rtsps://", "rtmp://", "srt://", "udp://", "http://", "https://")
TIMEOUT = 10  # Seconds of silence that end a connection.
FIRST_PAUSE, MAX_PAUSE = 1, 30  # seconds


def is_webcam(place: str) -> bool:
    return bool(re.match(r"/dev/(video|v4l/)", place))


def stream_frames(place: str, template: Frame, sampling: Sampling, stop: Event) -> Readings:
    """Follow a camera until `stop`, connecting again whenever it drops."""
    sampler, gate, pause = Sampler(sampling.fps), Gate(sampling), FIRST_PAUSE
    while not stop.is_set():
        error = "the camera sent no pictures"
        try:
            with _open(place) as container:
                for picture in pictures_of(container):
                    if error:
                        error, pause = "", FIRST_PAUSE
                        yield News(template.source, Report(error=""))
                    if stop.is_set():
                        return
                    if sampler.takes(seconds := time.monotonic()):
                        now = datetime.now().astimezone()
                        frame = replace(template, captured_at=now, priority=Priority.LIVE)
                        yield gate.admit(frame, upright(picture), seconds)
        except av.ExitError:
            error = f"the camera was silent for {TIMEOUT} s"
        except av.FFmpegError as fault:  # Its message as a whole quotes the URL, password and all.
            error = f"cannot read the camera: {fault.strerror}"
        except InputError as fault:
            error = str(fault)
        if error:  # A clean end is none: it is how a snapshot's URL comes to be polled.
            yield News(template.source, Report(error=error))
        stop.wait(pause if error else 1 / (sampling.fps or VIDEO_RATE))
        pause = min(2 * pause, MAX_PAUSE)


def _open(place: str) -> InputContainer:
    # Over UDP, a lost packet smears the picture until the next key frame.
    options = {"rtsp_transport": "tcp", "analyzeduration": "1000000"}
    kind = "v4l2" if is_webcam(place) else None
    return av.open(place, "r", kind, options, timeout=TIMEOUT, metadata_errors="replace")
