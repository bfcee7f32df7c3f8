"""A watched folder: what is in it, then what arrives.

It is polled, which also works on the network shares that cameras upload to.
"""

import os
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Priority, Refusal
from whatsit.domain.reports import Report
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.files import find_files, is_video, read_frames
from whatsit.ingest.readers.readings import News, Readings
from whatsit.media.decoding import decode

POLL_PAUSE = 0.5  # Seconds, or ten times as long as it takes to list the folder.
WRITER_PATIENCE = 60  # Seconds that a broken file must lie unchanged before it is a failure.
VIDEO_PATIENCE = 15  # And a video before it is read, since half of one plays too.

Version = tuple[bytes, int, int]  # A file's path, size and modification time.


class Ledger:
    """The files that have been taken, so that a restart need not read them again."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(path, timeout=60, isolation_level=None)
        self._db.executescript("""
            PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS taken (path PRIMARY KEY, size, modified) WITHOUT ROWID
        """)

    def versions(self) -> set[Version]:
        return set(self._db.execute("SELECT path, size, modified FROM taken"))

    def add(self, version: Version) -> None:
        self._db.execute("REPLACE INTO taken VALUES (?, ?, ?)", version)

    def close(self) -> None:
        self._db.close()


def folder_frames(
    folder: Path, template: Frame, sampling: Sampling, ledger: Path, stop: Event | None
) -> Readings:
    """With no `stop`, take what is there and end. Files that were there at first are backfill."""
    with closing(Ledger(ledger)) as book:
        taken, at_first = book.versions(), _listing(folder)
        since = dict.fromkeys(at_first, time.monotonic())  # When each version was first seen.
        pause, was_there = POLL_PAUSE, True
        while not (stop and stop.wait(pause)):
            start = time.monotonic()
            listing = _listing(folder)
            pause = max(POLL_PAUSE, 10 * (time.monotonic() - start))
            for version in [v for v in listing if v not in taken and (v in since or not stop)]:
                priority = Priority.BACKFILL if version in at_first else Priority.PROMPT
                age = max(start - since.get(version, start), time.time() - version[2] / 1e9)
                is_final = not stop or age > WRITER_PATIENCE
                if stop and age < VIDEO_PATIENCE and is_video(Path(os.fsdecode(version[0]))):
                    continue
                for reading in _checked(version, replace(template, priority=priority), sampling):
                    if isinstance(reading, Refusal) and not is_final:
                        break
                    yield reading
                else:
                    book.add(version)
                    taken.add(version)
            if not stop:
                return
            since = {version: since.get(version, start) for version in listing}
            taken &= since.keys() if listing else taken
            if was_there != (was_there := folder.is_dir()):
                yield News(template.source, Report(error="" if was_there else "the folder is gone"))


def _listing(folder: Path) -> dict[Version, None]:
    listing: dict[Version, None] = {}
    with suppress(FileNotFoundError):  # A sub-folder went while it was being listed.
        for path in find_files([folder] if folder.is_dir() else []):
            with suppress(FileNotFoundError):
                stat = path.stat()
                listing[os.fsencode(path.absolute()), stat.st_size, stat.st_mtime_ns] = None
    return listing


def _checked(version: Version, template: Frame, sampling: Sampling) -> Readings:
    """An image that is half written does not decode."""
    path = Path(os.fsdecode(version[0]))
    for reading in read_frames(path, template, sampling):
        if isinstance(reading, Frame) and not is_video(path):
            try:
                decode(reading.data, side=1)
            except InputError as error:
                reading = Refusal(reading.source, reading.path, str(error))
        yield reading
