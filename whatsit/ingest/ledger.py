"""What a destination remembers of earlier runs, so that a restart repeats nothing."""

import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol

from whatsit.domain.frames import Box, FileVersion, Frame
from whatsit.system.durable import create_file, file_mode, private_folder


class Ledger(Protocol):
    """Which of a folder's files have been taken."""

    def untaken(self, versions: Sequence[FileVersion]) -> list[FileVersion]: ...
    def add(self, version: FileVersion) -> None: ...
    def close(self) -> None: ...


class FileLedger:
    """A robot's, which is a SQLite file beside its spool. With no `path`, it is only in memory."""

    def __init__(self, path: Path | None) -> None:
        if path:
            create_file(path, file_mode(private_folder(path.parent)))
        self._db = sqlite3.connect(path or ":memory:", timeout=60, isolation_level=None)
        self._db.executescript("""
            PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS taken (path PRIMARY KEY, size, modified) WITHOUT ROWID
        """)

    def versions(self) -> Iterator[FileVersion]:
        return self._db.execute("SELECT path, size, modified FROM taken")

    def untaken(self, versions: Sequence[FileVersion]) -> list[FileVersion]:
        query = "SELECT 1 FROM taken WHERE path = ? AND size = ? AND modified = ?"
        return [version for version in versions if not self._db.execute(query, version).fetchone()]

    def add(self, version: FileVersion) -> None:
        self._db.execute("REPLACE INTO taken VALUES (?, ?, ?)", version)

    def close(self) -> None:
        self._db.close()


class Ledgers:
    """A robot's, which are files in `path`. With no `path`, a reader leaves no trace."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path

    def of_folder(self, name: str) -> Ledger:
        return FileLedger(self.path and self.path / f"{name}.sqlite")

    def source_of(self, frame: Frame) -> str | None:
        """Return the source under which a trap's picture is already stored."""
        return None

    def may_hold(self, source: str) -> bool:
        """Whether the source may have frames. A robot cannot see what its server holds."""
        return bool(self.path)

    def roots_of(self, source: str) -> list[str]:
        """Return the folders that a trap's cards were read from."""
        return []

    def masks_of(self, source: str) -> tuple[Box, ...]:
        """Return those of a trap's latest picture."""
        return ()
