"""Frames from files and folders."""

import os
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Refusal, Skip, read_image_bytes
from whatsit.domain.text import storable
from whatsit.ingest.gating.sampling import Sampling
from whatsit.media.exif import timed_by_exif
from whatsit.media.masking import masked

# A file in a folder is taken if it has one of these endings, or none. Its bytes decide its format.
IMAGE_SUFFIXES = frozenset({
    "", ".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".avif", ".heic", ".heif",
    ".hif", ".tif", ".tiff", ".bmp", ".gif", ".ppm", ".pgm", ".pbm", ".pnm",
})  # fmt: skip
VIDEO_SUFFIXES = frozenset({
    ".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".mts", ".wmv", ".3gp",
    ".h264",
})  # fmt: skip
_SYSTEM_FOLDERS = ("@eaDir", "__MACOSX", "$RECYCLE.BIN", "System Volume Information", "lost+found")


def find_files(paths: Iterable[Path]) -> Iterator[Path]:
    """Yield each path that is not a folder, and each folder's images and videos, in name order."""
    for path in paths:
        if not path.is_dir() or not os.access(path, os.R_OK | os.X_OK):
            yield path  # If it cannot be read, that is reported as its failure.
            continue
        yield from find_files(child for child in sorted(path.iterdir()) if is_wanted(child))


def is_wanted(path: Path) -> bool:
    if path.name.startswith(".") or path.name in _SYSTEM_FOLDERS:
        return False
    if path.is_dir():
        return not path.is_symlink()  # A link may lead in a circle.
    return path.is_file() and path.suffix.lower() in IMAGE_SUFFIXES | VIDEO_SUFFIXES


def read_frames(
    path: Path, template: Frame, sampling: Sampling
) -> Generator[Frame | Refusal | Skip]:
    """Yield an image's one frame, or those sampled from a video. A fault ends the file."""
    name = storable(os.path.abspath(path))
    try:
        modified = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
        template = replace(template, path=name, captured_at=modified, time_origin="file")
        with path.open("rb") as file:
            if is_video(path):
                from whatsit.ingest.readers.video import video_frames  # PyAV and SciPy load slowly.

                yield from video_frames(file, template, sampling)
            else:
                yield masked(
                    timed_by_exif(replace(template, data=read_image_bytes(file))), sampling.masks
                )
    except OSError as error:
        yield Refusal(template.source, name, f"cannot read the file: {error.strerror}")
    except InputError as error:
        yield Refusal(template.source, name, str(error))


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES
