"""Each source's settings and counts, and mending its clock."""

from datetime import timedelta, timezone
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Priority
from whatsit.storage.database import upsert
from whatsit.storage.frames.finished import Selection
from whatsit.storage.frames.sightings import regroup_source
from whatsit.storage.frames.timing import time_columns
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.tables import frames, source_states


def lock_source(db: sa.Connection, source: str) -> sa.Row[*tuple[Any, ...]]:
    """Return the source's row, new if need be. Its frames are taken in one at a time."""
    insert = upsert(db, source_states).values(source=source)
    touch = insert.on_conflict_do_update(index_elements=["source"], set_={"source": source})
    return db.execute(touch.returning(source_states)).one()


def update_source(db: sa.Connection, source: str, **columns: Any) -> None:
    db.execute(source_states.update().filter_by(source=source).values(**columns))


def configure(db: sa.Connection, source: str, zone: str | None, gap_s: float | None) -> None:
    """A zone applies to frames from now on, and a gap to past sightings as well."""
    state = lock_source(db, source)
    update_source(db, source, timezone=zone or state.timezone, gap_s=gap_s or state.gap_s)
    if gap_s and gap_s != state.gap_s:
        lock_memory(db)
        regroup_source(db, source)


def shift_clock(db: sa.Connection, source: str, chosen: Selection, by: timedelta) -> int:
    """Move capture times, judge them afresh, and return how many moved."""
    zone = lock_source(db, source).timezone
    lock_memory(db)
    by_its_clock = frames.c.source == source, frames.c.time_origin != "arrival"
    times = frames.c.captured_at, frames.c.received_at, frames.c.utc_offset_s, frames.c.pace
    rows = db.execute(sa.select(frames.c.id, *times).where(*by_its_clock, *chosen.clauses())).all()
    if not rows:
        raise InputError(f"{source!r} has no frames that its clock timed in that period")
    changes = []
    for row in rows:
        try:
            moved = (row.captured_at + by).astimezone(timezone(timedelta(seconds=row.utc_offset_s)))
            columns = time_columns(moved, row.received_at, zone, Priority(row.pace), doubted=False)
        except (OverflowError, ValueError):
            raise InputError(f"that would move frame {row.id} off the calendar") from None
        changes.append({"frame": row.id, **columns})
    db.execute(frames.update().where(frames.c.id == sa.bindparam("frame")), changes)
    regroup_source(db, source)
    return len(rows)
