"""Frames sampled from a video file."""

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
from whatsit.media.sidecars import sidecar_time
from whatsit.media.timeline import Timeline, length_of
from whatsit.media.video import as_shown, moving_stream, open_video_file, pictures_of, shot_at


def video_frames(file: IO[bytes], template: Frame, sampling: Sampling) -> Iterator[Frame | Skip]:
    """`template` has the file's modification time.

    Damaged packets are passed over. After the last frame, an `InputError` says how many there were.
    """
    sampler, gate, read, damaged = Sampler(sampling.fps), Gate(sampling), 0, 0
    try:
        began = _beginning(file, template.captured_at)
        with open_video_file(file) as container:
            timeline = Timeline(stream := moving_stream(container))
            for picture in pictures_of(stream):
                if picture is None:
                    damaged += 1
                    continue
                read += 1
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


def _beginning(file: IO[bytes], modified: datetime | None) -> datetime | None:
    """A recording began when its tags say, or else ended when its file was last written."""
    with open_video_file(file) as container:
        stream = moving_stream(container)
        if began := shot_at(stream) or sidecar_time(Path(file.name)):
            return began
        return modified and modified - timedelta(seconds=length_of(stream))
