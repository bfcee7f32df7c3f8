"""A camera trap's card, or a folder of them: a source for each sub-folder, read in bursts."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from whatsit.domain.clocks import ClockWatch
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Priority, Refusal
from whatsit.ingest.gating.background import View, compare
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.files import find_files, is_video, read_frames
from whatsit.ingest.readers.readings import Reading, Readings, part_name
from whatsit.media.decoding import decode

BURST_PAUSE = 5  # Seconds. A longer one between two pictures ends a burst.
MAX_BURST_FRAMES = 10
BURSTS_BEFORE, BURSTS_AFTER = 12, 8  # The neighbours that a burst's background is made from.
CAMERAS_OWN_FOLDER = re.compile(r"DCIM|\d{3}[A-Z_][A-Z0-9_]{4}")
_DCF_NAME = re.compile(r"\w{4}(\d{4})")  # Many traps put the month and day in the first four.


@dataclass
class _Burst:
    frames: list[Frame] = field(default_factory=list)
    views: list[View] = field(default_factory=list)

    def takes(self, frame: Frame) -> bool:
        """Files' own times are those of a copy, and say nothing of bursts."""
        last = self.frames[-1]
        if not (last.captured_at and frame.captured_at) or len(self.frames) == MAX_BURST_FRAMES:
            return False
        pause = frame.captured_at.timestamp() - last.captured_at.timestamp()
        return last.time_origin == frame.time_origin == "exif" and 0 <= pause <= BURST_PAUSE


def card_frames(root: Path, template: Frame, sampling: Sampling, *, background: bool) -> Readings:
    def source_of(path: Path) -> str:
        first, *rest = path.relative_to(root).parts
        if rest and not CAMERAS_OWN_FOLDER.fullmatch(first):
            return part_name(template.source, first)
        return template.source or part_name("", root.resolve().name)

    for source, paths in groupby(find_files([root]), source_of):
        parts = _bursts(
            paths, replace(template, source=source, priority=Priority.BACKFILL), sampling
        )
        for part in _against_background(parts) if background else parts:
            yield from part.frames if isinstance(part, _Burst) else [part]


def _bursts(
    paths: Iterable[Path], template: Frame, sampling: Sampling
) -> Iterator[_Burst | Reading]:
    clocks: dict[Path, ClockWatch] = defaultdict(ClockWatch)
    for folder, siblings in groupby(paths, lambda path: path.parent):
        shots, is_counted = _in_shot_order(siblings)
        clock, burst = clocks[_card_of(folder)], None
        for path in shots:
            for reading in read_frames(path, template, sampling):
                if not isinstance(reading, Frame) or is_video(path):
                    yield reading
                    continue
                try:
                    view = View.of(decode(reading.data, side=200))
                except InputError as error:
                    yield Refusal(reading.source, reading.path, str(error))
                    continue
                if is_counted and reading.captured_at and reading.time_origin == "exif":
                    has_stepped_back = clock.has_stepped_back(reading.captured_at)
                    reading = replace(reading, time_suspect=has_stepped_back)
                if not (burst and burst.takes(reading)):
                    yield from filter(None, [burst])
                    burst = _Burst()
                first = burst.frames[0] if burst.frames else reading
                burst.frames.append(replace(reading, burst=first.identity[:16]))
                burst.views.append(view)
        yield from filter(None, [burst])


def _against_background(parts: Iterable[_Burst | Reading]) -> Iterator[_Burst | Reading]:
    """A burst's last picture stands for it, since the animal has most often left by then."""
    ahead: deque[_Burst] = deque()
    behind = {is_night: deque[View](maxlen=BURSTS_BEFORE) for is_night in (False, True)}

    def judge_next() -> _Burst:
        burst = ahead.popleft()
        others = [*behind[False], *behind[True], *(later.views[-1] for later in ahead)]
        behind[burst.views[-1].is_night].append(burst.views[-1])
        findings = (compare(view, others)._asdict() for view in burst.views)
        return _Burst(
            [replace(f, **found) for f, found in zip(burst.frames, findings, strict=True)]
        )

    for part in parts:
        if not isinstance(part, _Burst):
            yield part
            continue
        ahead.append(part)
        if len(ahead) > BURSTS_AFTER:
            yield judge_next()
    while ahead:
        yield judge_next()


def _in_shot_order(paths: Iterable[Path]) -> tuple[list[Path], bool]:
    """Sort one folder's files, and say whether their names hold a counter to sort by."""
    paths = list(paths)
    dcf = [_DCF_NAME.fullmatch(path.stem) for path in paths]
    counters = {match[1]: path for match, path in zip(dcf, paths, strict=True) if match}
    if len(counters) == len(paths):
        return [counters[number] for number in sorted(counters)], True
    parts = {path: re.split(r"([0-9]+)", path.stem) for path in paths}
    is_counted = len({tuple(each[::2]) for each in parts.values()}) == 1
    if is_counted:
        paths.sort(key=lambda path: list(map(int, parts[path][1::2])))
    return paths, is_counted


def _card_of(folder: Path) -> Path:
    """A camera's own folders follow one another in time. Those that people make need not."""
    return folder.parent if CAMERAS_OWN_FOLDER.fullmatch(folder.name) else folder
