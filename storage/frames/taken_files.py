"""The ledger of a folder's files. It is in the database, so a restore takes both back together."""

import hashlib
from collections.abc import Sequence

import sqlalchemy as sa

from whatsit.domain.frames import FileVersion
from whatsit.storage.bulk import replace_rows
from whatsit.storage.database import Database
from whatsit.storage.tables import taken_files
from whatsit.system.progress import batched

_AT_ONCE = 1000


class StoredLedger:
    """It keeps no path, since it outlasts the frames that a person deletes."""

    def __init__(self, database: Database, name: str) -> None:
        self._database, self._name = database, name

    def untaken(self, versions: Sequence[FileVersion]) -> list[FileVersion]:
        columns = taken_files.c.path_digest, taken_files.c.size, taken_files.c.modified_ns
        query, found = sa.select(*columns).filter_by(ledger=self._name), list[FileVersion]()
        for part in batched(versions, _AT_ONCE):
            keys = [_key(version) for version in part]
            with self._database.read() as db:
                rows = db.execute(query.where(columns[0].in_([key[0] for key in keys])))
                taken = set(map(tuple, rows))
            found += [version for version, key in zip(part, keys, strict=True) if key not in taken]
        return found

    def add(self, *versions: FileVersion) -> None:
        for part in batched(versions, _AT_ONCE):
            rows = [
                {"ledger": self._name, "path_digest": digest, "size": size, "modified_ns": ns}
                for digest, size, ns in map(_key, part)
            ]
            with self._database.write() as db:
                replace_rows(db, taken_files, rows)

    def close(self) -> None:
        """It holds nothing open."""


def _key(version: FileVersion) -> tuple[bytes, int, int]:
    path, size, modified_ns = version
    return hashlib.sha256(path).digest()[:16], size, modified_ns
