"""The order in which a camera trap took its pictures, and what its clock showed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import groupby, pairwise, repeat
from pathlib import Path

from whatsit.domain.clocks import ClockWatch, is_plausible_anywhere
from whatsit.domain.errors import InputError
from whatsit.domain.frames import image_file
from whatsit.domain.trap_clocks import start_of
from whatsit.media.capture import tagged_time
from whatsit.media.formats import is_video
from whatsit.media.video import open_video_file, shot_at

# DCF is the standard by which cameras name their folders and files.
DCF_FOLDER = re.compile(r"DCIM|[1-9]\d\d[A-Z_][A-Z0-9_]{4}")
DCF_NAME = re.compile(r"\w{4}(\d{4})")  # Many traps put the month and day in the first four.
COUNTER_RANGE = 10_000
SAMPLED = 100  # About how many files are read to find when a card starts.

Shot = tuple[Path, ClockWatch | None]  # A file, with its card's clock if its place is certain.


def in_shot_order(paths: Iterable[Path]) -> Iterator[Shot]:
    """A camera's own folders follow one another in time. Those that people make need not."""
    clocks: dict[Path, ClockWatch] = defaultdict(ClockWatch)
    for folder, siblings in groupby(paths, lambda path: path.parent):
        card = folder.parent if DCF_FOLDER.fullmatch(folder.name) else folder
        files = list(siblings)
        ordered = _sorted_by_counter(files)
        yield from zip(ordered or files, repeat(clocks[card] if ordered else None))


def card_start(files: list[Path]) -> datetime | None:
    """A camera that writes its own UTC offsets has none."""
    times = map(camera_time, files[:: len(files) // SAMPLED + 1])
    return start_of(at for at in times if at and not at.tzinfo and is_plausible_anywhere(at))


def camera_time(path: Path) -> datetime | None:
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


def _sorted_by_counter(files: list[Path]) -> list[Path] | None:
    """Return None unless the names of a folder's files hold a counter."""
    counted = {int(name[1]): path for path in files if (name := DCF_NAME.fullmatch(path.stem))}
    if len(counted) == len(files):
        return [counted[number] for number in _unwrapped(counted)]
    parts = {path: re.split(r"([0-9]+)", path.stem) for path in files}
    if len({tuple(each[::2]) for each in parts.values()}) > 1:
        return None
    return sorted(files, key=lambda path: list(map(int, parts[path][1::2])))


def _unwrapped(files: dict[int, Path]) -> list[int]:
    """After 9999 comes 0001. If the times agree, the first number is that after the widest gap."""
    numbers = sorted(files)
    gaps = [(after - before) % COUNTER_RANGE for before, after in pairwise(numbers[-1:] + numbers)]
    if start := gaps.index(max(gaps)):
        lowest, highest = camera_time(files[numbers[0]]), camera_time(files[numbers[-1]])
        if lowest and highest and lowest.timestamp() < highest.timestamp():
            return numbers
    return numbers[start:] + numbers[:start]
