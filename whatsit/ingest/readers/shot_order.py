"""The order in which a camera trap took the pictures of one folder."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from whatsit.domain.errors import InputError
from whatsit.domain.frames import image_file
from whatsit.media.capture import tagged_time
from whatsit.media.formats import is_video
from whatsit.media.video import open_video_file, shot_at

# DCF is the standard by which cameras name their folders and files.
DCF_FOLDER = re.compile(r"DCIM|[1-9]\d\d[A-Z_][A-Z0-9_]{4}")
DCF_NAME = re.compile(r"\w{4}(\d{4})")  # Many traps put the month and day in the first four.
COUNTER_RANGE = 10_000


def in_shot_order(files: list[Path], named: Mapping[Path, datetime]) -> list[Path] | None:
    """Return None if their names do not tell it. `named` has the times in those names."""
    parts = {path: re.split(r"([0-9]+)", path.stem) for path in files}
    numbers = {path: [*map(int, parts[path][1::2])] for path in files}
    if len(named) == len(files):
        return sorted(files, key=lambda path: (named[path], numbers[path], is_video(path)))
    counters = {path: int(name[1]) for path in files if (name := DCF_NAME.fullmatch(path.stem))}
    if len(counters) == len(files) and len({*counters.values()}) == len({x.stem for x in files}):
        return _unwrapped(counters)
    if len({tuple(each[::2]) for each in parts.values()}) > 1:
        return None
    varying = [x for x in zip(*numbers.values(), strict=True) if len({*x}) > 1]
    if len(varying) == 1:
        return _unwrapped(dict(zip(files, varying[0], strict=True)))
    return sorted(files, key=lambda path: (numbers[path], is_video(path)))


def camera_time(path: Path) -> datetime | None:
    """Return the time in the file's tags."""
    with suppress(OSError, InputError):
        if is_video(path):
            with open_video_file(path) as stream:
                return shot_at(stream, path, is_utc_local=True)
        with image_file(path) as data:
            return tagged_time(data, path)
    return None


def steady(moment: datetime) -> datetime:
    """Read a time with no offset as UTC, so that this computer's summer time cannot move it."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _unwrapped(counters: dict[Path, int]) -> list[Path]:
    """After 9999, or 999, comes 1. The first shot is then the one after the widest gap.

    If the photos have times, only the gaps where they step back count. A clock that was reset
    steps back too, but its numbers run on.
    """
    files = sorted(counters, key=lambda path: (counters[path], is_video(path)))
    rows = [row for row, path in enumerate(files) if not is_video(path)] or range(len(files))
    lowest, highest = (at and steady(at) for at in (camera_time(files[rows[i]]) for i in (0, -1)))
    starts, largest = [*range(len(files))], COUNTER_RANGE - 1
    if lowest and highest and lowest < highest:
        starts = [0, *starts[rows[-1] + 1 :]]  # Only a video may be from before the wrap.
    elif lowest and highest and lowest > highest:
        step = bisect_left(
            rows, True, key=lambda row: steady(camera_time(files[row]) or lowest) < lowest
        )
        starts, largest = [*starts[rows[step - 1] + 1 : rows[step] + 1], 0], 999
    numbers = [counters[path] for path in files]
    before = [numbers[-1] - max(largest, 10 ** len(str(numbers[-1])) - 1), *numbers]
    start = max(starts, key=lambda row: max(numbers[row] - before[row], 1))
    return files[start:] + files[:start]
