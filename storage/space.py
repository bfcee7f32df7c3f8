"""Room on the disk, and inside the database's files."""

import shutil

import sqlalchemy as sa

from whatsit.storage.events.outbox import first_event, latest_event
from whatsit.storage.totals import Total, add_totals, read_totals

EVENT_BYTES = 700
SPARE_PAGES = 0.05  # The share of a SQLite file that may stay empty, for new rows to use.
PAGES_AT_ONCE = 1000
_INCREMENTAL = 2  # SQLite's number for that kind of `auto_vacuum`.


def room_for_rows(db: sa.Connection, row_bytes: int, store_free: float) -> float:
    """Return the free bytes on the database's disk and in its files, given what live rows take.

    Postgres cannot tell what is free on its disk, so that is taken to be the store's. Its files
    stay as large as they have ever been, until a VACUUM FULL.
    """
    if db.dialect.name == "sqlite":
        free = shutil.disk_usage(db.engine.url.database or "").free
        return free + _pragma(db, "freelist_count") * _pragma(db, "page_size")
    (peak,) = read_totals(db, Total.PEAK_ROW_BYTES)
    add_totals(db, {Total.PEAK_ROW_BYTES: max(0, row_bytes - peak)})
    size: int = db.exec_driver_sql("SELECT pg_database_size(current_database())").scalar_one()
    return store_free + max(0, min(peak, size) - row_bytes)


def release_pages(db: sa.Connection) -> bool:
    """Give some of a SQLite file's empty pages back to the disk. Return false at the end."""
    if db.dialect.name != "sqlite" or _pragma(db, "auto_vacuum") != _INCREMENTAL:
        return False
    surplus = _pragma(db, "freelist_count") - int(SPARE_PAGES * _pragma(db, "page_count"))
    for _ in range(min(surplus, PAGES_AT_ONCE)):
        db.exec_driver_sql("PRAGMA incremental_vacuum(1)")
    return surplus > PAGES_AT_ONCE


def event_bytes(db: sa.Connection) -> int:
    return EVENT_BYTES * (latest - first_event(db) + 1) if (latest := latest_event(db)) else 0


def _pragma(db: sa.Connection, name: str) -> int:
    return int(db.exec_driver_sql(f"PRAGMA {name}").scalar_one())
