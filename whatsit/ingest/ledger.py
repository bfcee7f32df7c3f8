"""Which of a folder's files have been taken, so that a restart need not read them again."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from whatsit.domain.frames import Box, FileVersion, Frame
from whatsit.system.durable import create_file, file_mode, private_folder


class Ledger(Protocol):
    def untaken(self, versions: Sequence[FileVersion]) -> list[FileVersion]: ...

    def add(self, version: FileVersion) -> None: ...

    def close(self) -> None: ...


class Cards(Protocol):
    """The camera traps' pictures that are stored."""

    def source_of(self, frame: Frame) -> str | None: ...

    def may_hold(self, source: str) -> bool: ...

    def masks_of(self, source: str) -> tuple[Box, ...]: ...


class UnknownCards:
    """A robot cannot see what its server holds."""

    def source_of(self, frame: Frame) -> None:
        return None

    def may_hold(self, source: str) -> bool:
        return True

    def masks_of(self, source: str) -> tuple[Box, ...]:
        return ()


@dataclass(frozen=True)
class Ledgers:
    """What a destination remembers of its readers."""

    of_folder: Callable[[str], Ledger]  # By a name that the reader chooses.
    path: Path | None  # A folder, for anything else that must outlast a restart.
    cards: Cards


class NoLedger:
    """For a reading that is to leave no trace."""

    def untaken(self, versions: Sequence[FileVersion]) -> list[FileVersion]:
        return list(versions)

    def add(self, version: FileVersion) -> None:
        pass

    def close(self) -> None:
        pass


class FileLedger:
    """A robot's, which is a SQLite file beside its spool."""

    def __init__(self, path: Path) -> None:
        create_file(path, file_mode(private_folder(path.parent)))
        self._db = sqlite3.connect(path, timeout=60, isolation_level=None)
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
