"""Frames sampled from a video file."""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import av

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Skip
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import Sampler, Sampling
from whatsit.media.timeline import Timeline, length_of
from whatsit.media.video import as_shown, open_video_file, pictures_of, shot_at, stated_length

MAX_SHORTFALL = 2  # Seconds by which a video may end before its header says.


def video_frames(path: Path, template: Frame, sampling: Sampling) -> Iterator[Frame | Skip]:
    """`template` has the file's modification time.

    Damaged packets are passed over. After the last frame, an `InputError` says how many there were.
    """
    sampler, gate, read, damaged = Sampler(sampling.fps), Gate(sampling), 0, 0
    with open_video_file(path) as stream:  # Finding its length may use up the stream.
        began, modified = shot_at(stream, path), template.captured_at
        if modified and not began:  # A recording ended when its file was last written.
            began = modified - timedelta(seconds=length_of(stream))
    with open_video_file(path) as stream:
        timeline = Timeline(stream)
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
