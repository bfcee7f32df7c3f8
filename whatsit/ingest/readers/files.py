"""The frames of one file."""

import os
from collections.abc import Generator
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Refusal, Skip, read_image_bytes
from whatsit.domain.text import storable
from whatsit.ingest.gating.sampling import Sampling
from whatsit.media.capture import timed_by_tags
from whatsit.media.formats import is_video
from whatsit.media.masking import masked, rotated


def read_frames(
    path: Path, template: Frame, sampling: Sampling
) -> Generator[Frame | Refusal | Skip]:
    """Yield an image's one frame, or those sampled from a video. A fault ends the file."""
    name = storable(os.path.abspath(path))
    try:
        modified = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
        template = replace(template, path=name, captured_at=modified, time_origin="file")
        if is_video(path):
            from whatsit.ingest.readers.video import video_frames  # PyAV and SciPy load slowly.

            yield from video_frames(path, template, sampling)
        else:
            with path.open("rb") as file:
                frame = replace(template, data=read_image_bytes(file))
            yield masked(rotated(timed_by_tags(frame, path), sampling.rotation), sampling.masks)
    except OSError as error:
        yield Refusal(template.source, name, f"cannot read the file: {error.strerror}")
    except InputError as error:
        yield Refusal(template.source, name, str(error))
