"""Frames sampled from a video file."""

import io
import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from typing import IO

import av
from PIL import Image

from whatsit.errors import InputError
from whatsit.frames import Frame
from whatsit.sources.change import ChangeDetector


def video_frames(file: IO[bytes], template: Frame, rate: float) -> Iterator[Frame]:
    """Yield `rate` frames for each second, as JPEG, each with the box of what changed."""
    detector = ChangeDetector()
    for offset_s, image in _sample(file, rate):
        jpeg = io.BytesIO()
        image.save(jpeg, "JPEG", quality=90)
        yield replace(
            template,
            data=jpeg.getvalue(),
            offset_s=offset_s,
            file_time=template.file_time and template.file_time + timedelta(seconds=offset_s),
            box=detector.what_changed(image),
        )


def _sample(file: IO[bytes], rate: float) -> Iterator[tuple[float, Image.Image]]:
    start, due = None, 0
    try:
        with av.open(file, "r", metadata_errors="replace") as container:
            for stream in container.streams.video[:1]:
                for number, frame in enumerate(container.decode(stream)):
                    # A raw stream has no timestamps.
                    time = (
                        number / float(stream.guessed_rate or 25)
                        if frame.pts is None
                        else frame.time
                    )
                    start = time if start is None else start
                    offset_s = round(time - start, 3)
                    if offset_s * rate >= due:
                        due = math.floor(offset_s * rate) + 1
                        yield offset_s, frame.to_image().rotate(frame.rotation, expand=True)
    except av.FFmpegError as error:
        raise InputError(f"the video is damaged: {error.strerror}") from error
    if start is None:
        raise InputError("the file holds no video frames")
