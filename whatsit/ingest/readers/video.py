"""Frames sampled from a video file."""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import IO

import av

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Skip
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import Sampler, Sampling
from whatsit.media.timeline import Timeline, length_of
from whatsit.media.video import (
    as_shown,
    moving_stream,
    open_video_file,
    pictures_of,
    shot_at,
    stated_length,
)

MAX_SHORTFALL = 2  # Seconds, against its header.


def video_frames(file: IO[bytes], template: Frame, sampling: Sampling) -> Iterator[Frame | Skip]:
    """`template` has the file's modification time.

    Damaged packets are passed over. After the last frame, an `InputError` says how many there were.
    """
    sampler, gate, read, damaged = Sampler(sampling.fps), Gate(sampling), 0, 0
    try:
        began = _beginning(file, template.captured_at)
        with open_video_file(file) as container:
            timeline = Timeline(stream := moving_stream(container))
            promised_s = 0 if timeline.may_leap else stated_length(stream)
            for picture in pictures_of(stream):
                if picture is None:
                    damaged += 1
                    continue
                read, ends_at = read + 1, _end_of(picture)
                if sampler.takes(offset_s := round(timeline.seconds_at(picture.time), 3)):
                    at = began and began + timedelta(seconds=offset_s)
                    frame = replace(template, offset_s=offset_s, captured_at=at)
                    yield gate.admit(frame, as_shown(picture, stream.sample_aspect_ratio), offset_s)
    except (av.FFmpegError, OverflowError) as error:
        raise InputError(f"the video is damaged: {getattr(error, 'strerror', error)}") from error
    if not read:
        raise InputError("the video is damaged: none of its frames decodes")
    if damaged:
        raise InputError(
            f"the video is damaged: {damaged:,} of its frames did not decode; the rest were read"
        )
    if (lost_s := promised_s - ends_at) > MAX_SHORTFALL:
        raise InputError(f"the video lacks its last {lost_s:.0f} s; the rest was read")


def _end_of(picture: av.VideoFrame) -> float:
    if picture.pts is None:
        return math.inf
    return float((picture.pts + picture.duration) * (picture.time_base or 0))


def _beginning(file: IO[bytes], modified: datetime | None) -> datetime | None:
    """A recording began when its tags say, or else ended when its file was last written."""
    with open_video_file(file) as container:
        stream = moving_stream(container)
        if began := shot_at(stream, Path(file.name)):
            return began
        return modified and modified - timedelta(seconds=length_of(stream))
