"""Whether two folders of a trap's pictures come from different cameras."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import av

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, image_file
from whatsit.media.capture import serial_number, timed_by_tags
from whatsit.media.formats import is_video
from whatsit.media.video import moving_stream, open_video_file, shot_at

DCF_NAME = re.compile(r"\w{4}(\d{4})")  # Many traps put the month and day in the first four.


class Span(NamedTuple):
    """From a folder's first file to its last."""

    serial: str | None
    first: int | None  # A hash of its first photo. A card that was copied twice has the same.
    times: list[float]
    counters: set[int]  # From the files' names.

    @classmethod
    def of(cls, files: list[Path]) -> "Span":
        photo = next((_bytes_of(path) for path in files if not is_video(path)), b"")
        times = sorted(filter(None, map(_time_of, (files[0], files[-1]))))
        counters = {int(name[1]) for path in files if (name := DCF_NAME.fullmatch(path.stem))}
        return cls(serial_number(photo), hash(photo) if photo else None, times, counters)

    def is_other_camera(self, other: "Span") -> bool:
        """With no serial numbers, two that were in use at the same time are two cameras.

        The exception is one camera's pictures that were sorted, as by species, whose counters mesh.
        """
        if self.serial and other.serial:
            return self.serial != other.serial
        is_copy = self.first is not None and self.first == other.first
        is_sorted = self.counters.isdisjoint(other.counters) and _meet(
            self.counters, other.counters
        )
        return _meet(self.times, other.times) and not (is_copy or is_sorted)


def _meet(ours: Collection[float], theirs: Collection[float]) -> bool:
    return bool(ours and theirs) and min(ours) <= max(theirs) and min(theirs) <= max(ours)


def _time_of(path: Path) -> float | None:
    moment = None
    if is_video(path):
        with (
            suppress(OSError, InputError, av.FFmpegError),
            path.open("rb") as file,
            open_video_file(file) as container,
        ):
            moment = shot_at(moving_stream(container), path, is_utc_local=True)
    else:
        moment = timed_by_tags(Frame("", _bytes_of(path)), path).captured_at
    return moment.timestamp() if moment else None


def _bytes_of(path: Path) -> bytes:
    with suppress(InputError), image_file(path) as data:
        return data
    return b""
