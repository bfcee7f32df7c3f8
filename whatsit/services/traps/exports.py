"""What both exports share."""

import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib.metadata import version
from typing import TypeVar

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.filters import is_within
from whatsit.storage.database import Database
from whatsit.storage.traps.visits import trap_sources
from whatsit.system.progress import batched

T = TypeVar("T")
PAGE = 500
SOFTWARE = f"whatsit {version('whatsit')}"


def chosen_sources(database: Database, source: str | None) -> list[str]:
    with database.read() as db:
        sources = [each for each in trap_sources(db) if not source or is_within(each, source)]
    if not sources:
        what = f"{source!r} has no" if source else "there are no"
        raise InputError(f"{what} pictures from `whatsit ingest --camera-trap`")
    return sources


def spooled(database: Database, read: Callable[[sa.Connection], Iterable[T]]) -> Iterator[T]:
    """The rows go through a file, so that neither memory nor a transaction is held meanwhile."""
    with tempfile.TemporaryFile() as spool:
        with database.read() as db:
            for page in batched(read(db), PAGE):
                pickle.dump(page, spool)
        spool.seek(0)
        with suppress(EOFError):
            while True:
                yield from pickle.load(spool)
