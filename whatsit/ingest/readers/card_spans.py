"""The order of a folder of a trap's pictures, and whether two come from different cameras."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import av

from whatsit.domain.clocks import has_suspect_time
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, image_file
from whatsit.domain.trap_clocks import start_of
from whatsit.media.capture import serial_number, timed_by_tags
from whatsit.media.formats import is_video
from whatsit.media.video import moving_stream, open_video_file, shot_at

DCF_NAME = re.compile(r"\w{4}(\d{4})")  # Many traps put the month and day in the first four.
COUNTER_RANGE = 10_000
SAMPLED = 100  # About how many files are read to find when a card starts.


class Span(NamedTuple):
    """From a folder's first file to its last."""

    serial: str | None
    first: int | None  # A hash of its first photo. A card that was copied twice has the same.
    times: list[float]
    counters: list[int]  # From the files' names, in the order of shooting.

    @classmethod
    def of(cls, files: list[Path]) -> "Span":
        folders = groupby(files, lambda path: path.parent)
        files = [path for _, own in folders for path in sorted_by_counter(own)[0]]
        photo = next((_bytes_of(path) for path in files if not is_video(path)), b"")
        times = sorted(filter(None, map(_time_of, (files[0], files[-1]))))
        counters = [int(name[1]) for path in files if (name := DCF_NAME.fullmatch(path.stem))]
        return cls(serial_number(photo), hash(photo) if photo else None, times, counters)

    def is_other_camera(self, other: "Span") -> bool:
        """With no serial numbers, two that were in use at the same time are two cameras.

        The exception is one camera's pictures that were sorted, as by species, whose counters mesh.
        """
        if self.serial and other.serial:
            return self.serial != other.serial
        is_copy = self.first is not None and self.first == other.first
        is_sorted = {*self.counters}.isdisjoint(other.counters) and (
            _starts_within(self.counters, other.counters)
            or _starts_within(other.counters, self.counters)
        )
        return _meet(self.times, other.times) and not (is_copy or is_sorted)


def sorted_by_counter(paths: Iterable[Path]) -> tuple[list[Path], bool]:
    """Sort one folder's files, and say whether their names hold a counter to sort by."""
    paths = list(paths)
    dcf = [DCF_NAME.fullmatch(path.stem) for path in paths]
    counters = {int(match[1]): path for match, path in zip(dcf, paths, strict=True) if match}
    if len(counters) == len(paths):
        return [counters[number] for number in _unwrapped(counters)], True
    parts = {path: re.split(r"([0-9]+)", path.stem) for path in paths}
    is_counted = len({tuple(each[::2]) for each in parts.values()}) == 1
    if is_counted:
        paths.sort(key=lambda path: list(map(int, parts[path][1::2])))
    return paths, is_counted


def card_start(files: list[Path]) -> datetime | None:
    """A camera that writes its own UTC offsets has none."""
    times = map(_shown_at, files[:: len(files) // SAMPLED + 1])
    shots = (Frame("", b"", captured_at=at) for at in times if at and not at.tzinfo)
    return start_of(at for shot in shots if (at := shot.captured_at) and not has_suspect_time(shot))


def _unwrapped(files: dict[int, Path]) -> list[int]:
    """After 9999 comes 0001. If the times agree, the first number is that after the widest gap."""
    numbers = sorted(files)
    gaps = [(after - before) % COUNTER_RANGE for before, after in pairwise(numbers[-1:] + numbers)]
    if start := gaps.index(max(gaps)):
        lowest, highest = _time_of(files[numbers[0]]), _time_of(files[numbers[-1]])
        start = 0 if lowest and highest and lowest < highest else start
    return numbers[start:] + numbers[:start]


def _starts_within(ours: list[int], theirs: list[int]) -> bool:
    if not (ours and theirs):
        return False
    return (ours[0] - theirs[0]) % COUNTER_RANGE <= (theirs[-1] - theirs[0]) % COUNTER_RANGE


def _meet(ours: Collection[float], theirs: Collection[float]) -> bool:
    return bool(ours and theirs) and min(ours) <= max(theirs) and min(theirs) <= max(ours)


def _time_of(path: Path) -> float | None:
    return moment.timestamp() if (moment := _shown_at(path)) else None


def _shown_at(path: Path) -> datetime | None:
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
    return moment


def _bytes_of(path: Path) -> bytes:
    with suppress(InputError), image_file(path) as data:
        return data
    return b""
