"""Each source's settings and counts, and its frames' capture times."""

from datetime import timedelta, timezone
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Priority
from whatsit.storage.database import now, upsert
from whatsit.storage.frames.timing import time_columns
from whatsit.storage.tables import frames, source_states
from whatsit.storage.views import on_frames


def lock_source(db: sa.Connection, source: str) -> sa.Row[*tuple[Any, ...]]:
    """Return the source's row, new if need be. Its frames are taken in one at a time."""
    insert = upsert(db, source_states).values(source=source)
    touch = insert.on_conflict_do_update(index_elements=["source"], set_={"source": source})
    return db.execute(touch.returning(source_states)).one()


def update_source(db: sa.Connection, source: str, **columns: Any) -> None:
    db.execute(source_states.update().filter_by(source=source).values(**columns))


def count_arrivals(db: sa.Connection, source: str, *, accepted: int, dropped: int) -> None:
    state, moment = source_states.c, now(db)
    counts = {"accepted": state.accepted + accepted, "dropped": state.dropped + dropped}
    update_source(db, source, last_frame_at=moment, last_heard_at=moment, **counts)


def move_times(db: sa.Connection, filters: Filters, zone: str | None, by: timedelta) -> int:
    """Move capture times, judge them afresh, and return how many moved."""
    by_its_clock = frames.c.time_origin != "arrival", *on_frames(filters, frames)
    times = frames.c.captured_at, frames.c.received_at, frames.c.utc_offset_s, frames.c.pace
    rows = db.execute(sa.select(frames.c.id, *times).where(*by_its_clock)).all()
    if not rows:
        return 0
    changes = []
    for row in rows:
        try:
            moved = (row.captured_at + by).astimezone(timezone(timedelta(seconds=row.utc_offset_s)))
            columns = time_columns(moved, row.received_at, zone, Priority(row.pace), doubted=False)
        except (OverflowError, ValueError):
            raise InputError(f"that would move frame {row.id} off the calendar") from None
        changes.append({"frame": row.id, **columns})
    db.execute(frames.update().where(frames.c.id == sa.bindparam("frame")), changes)
    return len(rows)
