"""A robot's frames and reports, kept on disk until the server has them."""

import json
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from whatsit.domain.errors import BusyError, SettingError, UnavailableError
from whatsit.domain.frames import Frame, Priority
from whatsit.domain.reports import Report
from whatsit.system.durable import create_file, file_mode, private_folder

FORMAT = 1
FRESH_FOR = 10  # Seconds. A frame that has waited longer is sent as backfill.

_SCHEMA = """
CREATE TABLE IF NOT EXISTS frames (
    id INTEGER PRIMARY KEY AUTOINCREMENT, source, pace, spooled_at, size, fields, data
);
CREATE INDEX IF NOT EXISTS frames_by_age ON frames (spooled_at, pace, source, size);
CREATE INDEX IF NOT EXISTS frames_by_pace ON frames (pace);
CREATE TABLE IF NOT EXISTS reports (source PRIMARY KEY, report);
"""


Lane = tuple[str, bool]  # A source, and whether this is its backfill or its fresh frames.


class Spooled(NamedTuple):
    id: int
    source: str
    is_backfill: bool
    fields: dict[str, str]  # As the HTTP API takes them.
    data: bytes


class Spool:
    """Files may fill half of it and then wait. When it is full, the oldest live frames go."""

    def __init__(self, path: Path, max_bytes: int) -> None:
        self._path, self._max_bytes, self._lock = path, max_bytes, Lock()
        self._in_flight = 0  # This frame may have arrived, so it is not one to count as dropped.
        create_file(path, file_mode(private_folder(path.parent)))
        self._db = sqlite3.connect(path, check_same_thread=False)
        with self._transaction() as db:
            if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise SettingError(f"the spool {path} is from a newer whatsit; upgrade this one")
            db.executescript(f"PRAGMA auto_vacuum = FULL; {_SCHEMA} PRAGMA user_version = {FORMAT}")
            self._bytes: int = db.execute("SELECT coalesce(sum(size), 0) FROM frames").fetchone()[0]

    def add(self, frame: Frame, fields: dict[str, str]) -> int:
        """Return how many frames were dropped to make room."""
        text = json.dumps(fields)
        size, dropped = len(frame.data) + len(text), 0
        with self._transaction() as db:
            if frame.priority is not Priority.LIVE and self._bytes + size > max(
                self._max_bytes / 2, size
            ):
                raise BusyError("the spool is half full")
            row = frame.source, frame.priority.value, time.time(), size, text, frame.data
            db.execute("INSERT INTO frames VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
            held = self._bytes + size
            while held > self._max_bytes and (victim := self._oldest_live()):
                db.execute("DELETE FROM frames WHERE id = ?", victim[:1])
                self._merge(victim[1], Report(dropped=1))
                held, dropped = held - victim[2], dropped + 1
            db.commit()
            self._bytes = held
        return dropped

    def next(self, paused: Collection[Lane]) -> Spooled | None:
        """Return the oldest fresh frame, else the oldest of all, from a lane not `paused`."""
        now = time.time()
        fresh = "pace <> 'backfill' AND spooled_at BETWEEN ? AND ?"
        with self._transaction() as db:
            for is_backfill, condition in ((False, fresh), (True, f"NOT ({fresh})")):
                sources = [source for source, lane in paused if lane is is_backfill]
                row = db.execute(
                    f"SELECT id, source, fields, data FROM frames WHERE {condition} "
                    f"AND source NOT IN ({','.join('?' * len(sources))}) ORDER BY spooled_at",
                    (now - FRESH_FOR, now, *sources),
                ).fetchone()
                if row:
                    self._in_flight = row[0]
                    return Spooled(row[0], row[1], is_backfill, json.loads(row[2]), row[3])
        return None

    def remove(self, spooled: Spooled) -> None:
        with self._transaction() as db:
            size = db.execute("SELECT size FROM frames WHERE id = ?", [spooled.id]).fetchone()
            db.execute("DELETE FROM frames WHERE id = ?", [spooled.id])
            db.commit()
            self._bytes -= size[0]

    def add_report(self, source: str, report: Report) -> None:
        with self._transaction():
            self._merge(source, report)

    def reports(self) -> dict[str, Report]:
        with self._transaction() as db:
            rows = db.execute("SELECT source, report FROM reports").fetchall()
        return {source: Report.model_validate_json(report) for source, report in rows}

    def remove_report(self, source: str, sent: Report) -> None:
        """Keep whatever was added while `sent` was on its way."""
        with self._transaction() as db:
            held = self._report(source)
            db.execute("DELETE FROM reports WHERE source = ?", [source])
            if held != sent:
                self._merge(source, held.since(sent))

    def __len__(self) -> int:
        with self._transaction() as db:
            count = "SELECT (SELECT count(*) FROM frames) + (SELECT count(*) FROM reports)"
            return int(db.execute(count).fetchone()[0])

    def close(self) -> None:
        self._db.close()

    def _oldest_live(self) -> tuple[int, str, int] | None:
        query = "SELECT id, source, size FROM frames WHERE pace = 'live' AND id <> ? ORDER BY id"
        row: tuple[int, str, int] | None = self._db.execute(query, [self._in_flight]).fetchone()
        return row

    def _report(self, source: str) -> Report:
        row = self._db.execute("SELECT report FROM reports WHERE source = ?", [source]).fetchone()
        return Report.model_validate_json(row[0]) if row else Report()

    def _merge(self, source: str, report: Report) -> None:
        merged = self._report(source).followed_by(report).model_dump_json()
        self._db.execute("REPLACE INTO reports VALUES (?, ?)", (source, merged))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.DatabaseError as error:
            raise UnavailableError(f"cannot use the spool {self._path}: {error}") from error
