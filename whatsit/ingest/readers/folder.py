"""A watched folder: what is in it, then what arrives."""

import os
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

from whatsit.domain.errors import InputError
from whatsit.domain.frames import FileVersion, Frame, Priority, Refusal
from whatsit.domain.reports import Report
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.ledger import Ledger
from whatsit.ingest.readers.files import read_frames
from whatsit.ingest.readers.listing import PassedOver, describe_passed_over, is_photograph
from whatsit.ingest.readers.readings import LeftOut, Readings, SourceReport
from whatsit.ingest.readers.watch import Watch
from whatsit.media.decoding import decode
from whatsit.media.formats import is_video
from whatsit.media.image_file import JPEG_START, MIN_UNWRITTEN, ends_unwritten

POLL_PAUSE = 0.5  # Seconds, or ten times as long as a poll takes.
WRITER_PATIENCE = 60  # Seconds that a broken file must lie unchanged before it is a failure.
VIDEO_PATIENCE = 15  # And a video before it is read, since half of one plays too.


def folder_frames(
    folder: Path, template: Frame, sampling: Sampling, ledger: Ledger, stop: Event | None
) -> Readings:
    """With no `stop`, take what is there and end. Files that were there at first are backfill."""
    with closing(ledger):
        watch = Watch(folder)
        at_first = set(versions := ledger.untaken(watch.poll()))
        waiting = dict.fromkeys(versions, time.monotonic())  # With when each was first seen.
        pause, was_there = POLL_PAUSE, None
        while not (stop and stop.wait(pause)):
            start = time.monotonic()
            changed = watch.poll(also=map(_path_of, waiting)) if stop else []
            pause = max(POLL_PAUSE, 10 * (time.monotonic() - start))
            waiting = {
                version: since for version, since in waiting.items() if watch.is_current(version)
            }
            for version, since in list(waiting.items()):
                priority = Priority.BACKFILL if version in at_first else Priority.PROMPT
                age = max(start - since, time.time() - version[2] / 1e9)
                is_final = not stop or age > WRITER_PATIENCE
                if stop and age < VIDEO_PATIENCE and is_video(_path_of(version)):
                    continue
                if not is_final and _may_be_unfilled(_path_of(version)):
                    continue
                own = replace(template, priority=priority)
                for reading in _checked(version, own, sampling, watch.passed_over):
                    if isinstance(reading, Refusal) and not is_final:
                        break
                    yield reading
                else:
                    ledger.add(version)
                    del waiting[version]
                    at_first.discard(version)
            if watch.passed_over:
                yield LeftOut(
                    template.source,
                    watch.passed_over.total(),
                    describe_passed_over(watch.passed_over),
                )
                watch.passed_over.clear()
            if not stop:
                return
            waiting |= dict.fromkeys(ledger.untaken(changed), start)
            if was_there != (was_there := folder.is_dir()):
                yield SourceReport(
                    template.source, Report(error="" if was_there else "the folder is gone")
                )


def _path_of(version: FileVersion) -> Path:
    return Path(os.fsdecode(version[0]))


def _may_be_unfilled(path: Path) -> bool:
    """Zeros may be black pixels, or a part that is still to come. A JPEG shows that by decoding."""
    with suppress(OSError), path.open("rb") as file:
        if file.read(len(JPEG_START)) != JPEG_START:
            file.seek(-MIN_UNWRITTEN, os.SEEK_END)
            return ends_unwritten(file.read())
    return False


def _checked(
    version: FileVersion, template: Frame, sampling: Sampling, passed_over: PassedOver
) -> Readings:
    """An image that is half written does not decode."""
    path = _path_of(version)
    for reading in read_frames(path, template, sampling):
        if isinstance(reading, Frame) and not is_video(path):
            if not is_photograph(path, passed_over):
                return
            try:
                decode(reading.data, side=1)
            except InputError as error:
                reading = Refusal(reading.source, reading.path, str(error))
        yield reading
