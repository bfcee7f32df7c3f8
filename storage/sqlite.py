"""Connections to SQLite, whose writers take turns."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from threading import Lock

import filelock
import sqlalchemy as sa

from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.system.durable import create_file, file_mode, private_folder

PATIENCE = 60  # Seconds that a writer waits for its turn.


class SqliteFile:
    def __init__(self, url: sa.URL) -> None:
        self.path, self._writer = Path(url.database or ""), Lock()
        try:
            self._mode = file_mode(private_folder(self.path.parent))
            create_file(self.path, self._mode)  # SQLite gives its other files this one's mode.
        except OSError as error:
            raise SettingError(
                f"cannot keep data in {self.path.parent}: {error.strerror}"
            ) from error
        self.engine = sa.create_engine(
            url,
            connect_args={"timeout": PATIENCE, "isolation_level": None},
            json_serializer=partial(json.dumps, ensure_ascii=False),  # SQLite finds no escaped key.
            max_overflow=-1,
        )
        sa.event.listen(self.engine, "connect", _configure)

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        """Before 3.51.3, a write during another connection's checkpoint can corrupt the file.

        A checkpoint is part of a commit, so holding this across each write rules that out.
        """
        if not self._writer.acquire(timeout=PATIENCE):
            raise UnavailableError(f"the database at {self.path} is busy")
        try:
            with self.locked("write", PATIENCE):
                yield
        finally:
            self._writer.release()

    @contextmanager
    def locked(self, name: str, seconds: float = -1) -> Iterator[None]:
        lock = filelock.FileLock(path := Path(f"{self.path}.{name}.lock"), mode=self._mode)
        try:
            create_file(path, self._mode)
            lock.acquire(seconds, poll_interval=0.005)
        except OSError as error:  # A time-out is one too.
            raise UnavailableError(f"cannot lock the database at {self.path}: {error}") from error
        try:
            yield
        finally:
            lock.release()

    def empty_log(self) -> None:
        """Deleted rows linger in the write-ahead log until it is overwritten."""
        with self.turn_to_write(), closing(sqlite3.connect(self.path, timeout=1)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def read_alone(self) -> Iterator[sa.Connection]:
        """A lone reader needs no shared-memory file, which a full disk has no room for."""
        engine = sa.create_engine(self.engine.url, poolclass=sa.NullPool)
        with engine.connect() as db:
            db.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
            yield db


def _configure(connection: sqlite3.Connection, _: object) -> None:
    if connection.execute("PRAGMA page_count").fetchone() == (0,):  # Only then can it be chosen.
        connection.execute("PRAGMA auto_vacuum = INCREMENTAL")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
