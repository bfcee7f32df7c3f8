"""A camera trap's card, or a folder of them: its pictures in the order of shooting."""

import hashlib
import logging
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from functools import cache, partial
from itertools import chain, groupby, tee
from pathlib import Path

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box, CardShot, Frame, Priority, Refusal
from whatsit.domain.reports import Report
from whatsit.domain.text import printable, storable
from whatsit.ingest.gating.background import View, subtract_background
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.ledger import Ledgers
from whatsit.ingest.readers.card_sources import CardSources
from whatsit.ingest.readers.files import read_frames
from whatsit.ingest.readers.listing import PassedOver, describe_passed_over, find_files
from whatsit.ingest.readers.readings import LeftOut, Reading, Readings, SourceReport
from whatsit.ingest.readers.shot_order import steady
from whatsit.ingest.readers.shots import Shot, ShotTime, card_start, shots_of
from whatsit.media.decoding import decode
from whatsit.media.masking import masked
from whatsit.media.video import frame_rate, open_video_file, shot_at

log = logging.getLogger(__name__)

BURST_PAUSE = 5  # Seconds. A longer one between two pictures ends a burst.
MAX_BURST_FRAMES = 10
MIN_BOXED_FOREGROUND = 1.0
VIEW_SIDE = 256  # A JPEG is decoded no larger than its view needs.

SourceOf = Callable[[Path, Frame | None], str]


@dataclass(frozen=True)
class Card:
    root: Path
    template: Frame  # Its source is the name that the user gave, if any.
    sampling: Sampling
    background: bool = True
    stored: Ledgers = field(default_factory=Ledgers)
    zone: tzinfo | None = None  # If it was given this time.
    others: Sequence[Path] = ()  # The roots of the cards that are read along with it.

    def frames(self) -> Readings:
        sources = CardSources(self.root, self.template.source, self.stored, self.others)
        passed_over, source = PassedOver(), self.template.source or sources.own_name
        for _, group in groupby(find_files([self.root], passed_over), sources.folder_of):
            start, started = card_start(shots := [*shots_of(group)]), set[str]()
            for folder in {each.path.parent for each in shots if each.folder.is_ambiguous}:
                message = "The dates in the names in %s can be read day first or month first."
                log.warning(message, printable(str(folder)))
            for reading in self.camera_frames(shots, sources.source_of):
                source = reading.source
                if start and source not in started:
                    started.add(source)
                    yield SourceReport(source, Report(card_start=start))
                yield reading
        if passed_over:
            yield LeftOut(source, passed_over.total(), describe_passed_over(passed_over))

    def camera_frames(self, shots: Iterable[Shot], source_of: SourceOf) -> Readings:
        """Take one camera's files. A frame waits for those after it, which are its background."""
        others, masks_of = deque[Reading](), cache(self.stored.masks_of)

        def viewed() -> Iterator[tuple[Frame, View]]:
            for reading in chain.from_iterable(self._read(shot, source_of) for shot in shots):
                if not isinstance(reading, Frame):
                    others.append(reading)
                    continue
                try:
                    frame = self._masked(reading, masks_of(reading.source))
                    yield frame, View.of(decode(frame.data, VIEW_SIDE))
                except InputError as error:
                    others.append(Refusal(reading.source, reading.path, str(error)))

        behind, ahead = tee(viewed())
        views = (view for _, view in ahead)
        foregrounds = subtract_background(views) if self.background else (None for _ in views)
        frames = _in_bursts(frame for frame, _ in behind)
        for frame, found in zip(frames, foregrounds, strict=True):
            while others:
                yield others.popleft()
            if found and frame.card:
                box = found.box if found.foreground_score > MIN_BOXED_FOREGROUND else frame.box
                frame = replace(
                    frame,
                    box=box,
                    card=frame.card._replace(foreground_score=found.foreground_score),
                )
            yield frame
        yield from others

    def _masked(self, frame: Frame, remembered: tuple[Box, ...]) -> Frame:
        """With no `--mask`, new pictures get the source's last one, and stored ones stay."""
        masks, shot = self.sampling.masks or remembered, frame.card
        shot = shot and shot._replace(masks=masks)
        return replace(masked(frame, masks), card=shot, is_masked=bool(self.sampling.masks))

    def _read(self, shot: Shot, source_of: SourceOf) -> Readings:
        """A mask comes later, so that it changes neither a frame's key nor which are skipped."""
        path, template = shot.path, replace(self.template, priority=Priority.BACKFILL)
        root, about_video = storable(os.path.abspath(self.root)), cache(partial(_about_video, path))
        for reading in read_frames(path, template, replace(self.sampling, masks=())):
            if not isinstance(reading, Frame):
                yield replace(reading, source=source_of(path, None))
                continue
            key, rate = reading.digest, None
            tagged = reading.captured_at if reading.time_origin == "exif" else None
            if (offset_s := reading.offset_s) is not None:
                digest, rate, tagged = about_video()
                key = hashlib.sha256(f"{digest} {offset_s}".encode()).hexdigest()
            frame = self._timed(reading, shot, tagged)
            card = CardShot(key, root, rate, self.background, unmasked=reading.digest)
            frame = replace(frame, key=key, card=card)
            yield replace(frame, source=source_of(path, frame))

    def _timed(self, frame: Frame, shot: Shot, tagged: datetime | None) -> Frame:
        """`tagged` is the start of its file."""
        assert frame.captured_at
        into = timedelta(seconds=frame.offset_s or 0)
        at, origin, is_suspect = (
            ShotTime(tagged, frame.time_origin, False)
            if tagged
            else shot.folder.untagged_time(shot.path, frame.captured_at - into, self.zone)
        )
        if shot.clock and frame.offset_s is None and not is_suspect:
            is_suspect = shot.clock.has_stepped_back(steady(at))
        return replace(frame, captured_at=at + into, time_origin=origin, time_suspect=is_suspect)


def _about_video(path: Path) -> tuple[str, float, datetime | None]:
    """Return its digest, its frame rate and its start."""
    with path.open("rb") as file, open_video_file(path) as stream:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
        return digest, frame_rate(stream), shot_at(stream, path, is_utc_local=True)


def _in_bursts(frames: Iterable[Frame]) -> Iterator[Frame]:
    burst: list[Frame] = []
    for frame in frames:
        goes_on = 0 < len(burst) < MAX_BURST_FRAMES and _follows(burst[-1], frame)
        burst = [*burst, frame] if goes_on else [frame]
        yield replace(frame, burst=burst[0].identity[:16])


def _follows(last: Frame, frame: Frame) -> bool:
    """Files' own times may be those of a copy, and say nothing of bursts."""
    if not (last.captured_at and frame.captured_at) or last.source != frame.source:
        return False
    pause = (steady(frame.captured_at) - steady(last.captured_at)).total_seconds()
    is_untimed = any(each.time_origin == "file" and each.time_suspect for each in (last, frame))
    return (last.path == frame.path or not is_untimed) and 0 <= pause <= BURST_PAUSE
