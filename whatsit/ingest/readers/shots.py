"""A camera trap's files in the order of shooting, with the times that their own tags may lack."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from whatsit.domain.clocks import ClockWatch, is_plausible_anywhere
from whatsit.domain.frames import TimeOrigin
from whatsit.domain.trap_clocks import MAX_PAUSE, start_of
from whatsit.ingest.readers.shot_order import DCF_FOLDER, camera_time, in_shot_order, steady
from whatsit.media.formats import is_video
from whatsit.media.name_times import name_times

SAMPLED = 100  # About how many files are read to find when a card starts.
WRITE_DELAY = timedelta(minutes=1)  # The most from a trigger until its next file is begun.
ZONE_STEP, MAX_ZONE = timedelta(minutes=15), timedelta(hours=14)  # Of UTC offsets.


class ShotTime(NamedTuple):
    at: datetime
    origin: TimeOrigin
    is_suspect: bool


class ShotFolder:
    """The files of one folder."""

    def __init__(self, files: list[Path]) -> None:
        self.named, self.is_ambiguous = name_times(files)
        ordered = in_shot_order(files, self.named)
        self.files, self.is_ordered = ordered or files, bool(ordered)
        self._rows = {path: row for row, path in enumerate(self.files)}
        self._photos = [row for row, path in enumerate(self.files) if not is_video(path)]
        videos = {*range(len(files))} - {*self._photos}
        # In hybrid mode, each trigger takes photos and then one video.
        self._is_hybrid = len(videos) > 1 and all(row and row - 1 not in videos for row in videos)
        self.time_of = cache(lambda path: camera_time(path) or self.named.get(path))

    def untagged_time(self, path: Path, written: datetime, zone: tzinfo | None) -> ShotTime:
        """Time a file by its name, else by the photos beside it. It was begun when `written`."""
        if path in self.named:
            return ShotTime(self.named[path], "name", self.is_ambiguous)
        with suppress(OSError, OverflowError):
            if is_video(path) and (at := self._by_photos(self._rows[path], written, zone)):
                return ShotTime(at, "file", False)
        return ShotTime(written, "file", True)

    def _by_photos(self, row: int, written: datetime, zone: tzinfo | None) -> datetime | None:
        """A file's time may be that of a copy, so a photo's clock must bear it out."""
        place = bisect_right(self._photos, row)
        beside = [self.files[each] for each in self._photos[max(place - 1, 0) : place + 1]]
        if not (beside and (taken := self.time_of(beside[0]))):
            return None
        modified = datetime.fromtimestamp(beside[0].stat().st_mtime, UTC)
        follows = self.is_ordered and place > 0 and self._photos[place - 1] == row - 1
        until = self.time_of(beside[-1]) if self.is_ordered and place < len(self._photos) else None
        for witness in (modified, written) if follows else (modified,):
            if (offset := _offset_between(taken, witness, zone)) is None:
                continue
            later = written + offset - steady(taken)
            is_late = until and steady(taken + later) > steady(until) + WRITE_DELAY
            if abs(later) <= MAX_PAUSE and not is_late:
                return max(taken + later, taken) if follows else taken + later
        return taken if follows and self._is_hybrid else None


class Shot(NamedTuple):
    path: Path
    folder: ShotFolder
    clock: ClockWatch | None  # Its card's, if its place there is certain.


def shots_of(paths: Iterable[Path]) -> Iterator[Shot]:
    """A camera's own folders follow one another in time. Those that people make need not."""
    clocks: dict[Path, ClockWatch] = defaultdict(ClockWatch)
    for parent, siblings in groupby(paths, lambda path: path.parent):
        card = parent.parent if DCF_FOLDER.fullmatch(parent.name) else parent
        clock = clocks[card] if (folder := ShotFolder([*siblings])).is_ordered else None
        yield from (Shot(path, folder, clock) for path in folder.files)


def card_start(shots: Sequence[Shot]) -> datetime | None:
    """A camera that writes its own UTC offsets has none."""
    times = (each.folder.time_of(each.path) for each in shots[:: len(shots) // SAMPLED + 1])
    return start_of(at for at in times if at and not at.tzinfo and is_plausible_anywhere(at))


def _offset_between(shown: datetime, written: datetime, zone: tzinfo | None) -> timedelta | None:
    """Return the UTC offset by which a file's time is what the clock showed, if there is one.

    A card's file times have no zone. They are read in the camera's, this computer's or UTC.
    """
    lead = steady(shown) - written
    offset = round(lead / ZONE_STEP) * ZONE_STEP
    seasons = [written.replace(month=month, day=1) for month in (1, 7)]
    known = {at.astimezone(own).utcoffset() for at in seasons for own in (zone, None, UTC)}
    is_possible = offset in known if zone else abs(offset) <= MAX_ZONE
    return offset if is_possible and abs(lead - offset) <= WRITE_DELAY else None
