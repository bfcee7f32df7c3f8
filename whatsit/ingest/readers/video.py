"""Frames sampled from a video file."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from typing import IO

import av
from av.container import InputContainer

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Skip
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import Sampler, Sampling
from whatsit.media.video import frame_rate, open_video, pictures_of, start_of, upright


def video_frames(file: IO[bytes], template: Frame, sampling: Sampling) -> Iterator[Frame | Skip]:
    """`template` has the file's modification time.

    Damaged packets are passed over. After the last frame, an `InputError` says how many there were.
    """
    sampler, gate, start, damaged = Sampler(sampling.fps), Gate(sampling), None, 0
    try:
        with open_video(file) as container:
            template = _timed(template, container)
            rate = frame_rate(container)
            for number, picture in enumerate(pictures_of(container)):
                if picture is None:
                    damaged += 1
                    continue
                time = number / rate if picture.pts is None else picture.time  # Raw H.264 has none.
                start = time if start is None else start
                if sampler.takes(offset_s := round(time - start, 3)):
                    at = template.captured_at and template.captured_at + timedelta(seconds=offset_s)
                    frame = replace(template, offset_s=offset_s, captured_at=at)
                    yield gate.admit(frame, upright(picture), offset_s)
    except av.FFmpegError as error:
        raise InputError(f"the video is damaged: {error.strerror}") from error
    if damaged:
        raise InputError(
            f"the video is damaged: {damaged:,} of its frames did not decode; the rest were read"
        )
    if start is None:
        raise InputError("the file holds no video frames")


def _timed(template: Frame, container: InputContainer) -> Frame:
    """A recording began when its header says, or else ended when its file was last written."""
    if began := start_of(container):
        return replace(template, captured_at=began.astimezone())
    length = timedelta(microseconds=container.duration or 0)
    return replace(template, captured_at=template.captured_at and template.captured_at - length)
