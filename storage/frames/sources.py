"""Each source's settings and counts, and its frames' capture times."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import timedelta, timezone
from functools import cache
from typing import Any

import sqlalchemy as sa

from whatsit.domain.frames import Priority
from whatsit.domain.reports import GAP
from whatsit.storage.attributes.questions import QUESTIONS_VERSION
from whatsit.storage.attributes.tables import questions
from whatsit.storage.database import insert_for, now
from whatsit.storage.events.tables import live_states
from whatsit.storage.frames.times import time_columns
from whatsit.storage.tables import frames, name_lists, source_states, tallies, totals, usage
from whatsit.storage.things.tables import heads, vocabularies
from whatsit.storage.things.writes import copy_times
from whatsit.storage.totals import Total, add_totals, note_learning_change
from whatsit.storage.tracks.tables import checkpoints, shapes
from whatsit.storage.traps.tables import scientific_names, stored_deployments
from whatsit.storage.views import rows_of

_SETTINGS = name_lists, scientific_names, shapes, stored_deployments, vocabularies, heads, questions
_DERIVED = source_states, tallies, checkpoints, live_states


def lock_source(
    db: sa.Connection, source: str, began_by: str | None = None
) -> sa.Row[*tuple[Any, ...]]:
    """Return the source's row, new if need be. One transaction at a time takes its frames in."""
    return lock_sources(db, {source: began_by})[source]


def lock_sources(
    db: sa.Connection, began_by: Mapping[str, str | None]
) -> dict[str, sa.Row[*tuple[Any, ...]]]:
    """They are locked in the order of their names, so that two writers cannot deadlock."""
    rows = [{"source": source, "began_by": began_by[source]} for source in sorted(began_by)]
    return {row.source: row for row in db.execute(_touching(db.dialect.name), rows)}


@cache
def _touching(dialect: str) -> sa.Executable:
    insert = insert_for(dialect, source_states)
    same = {"source": insert.excluded.source}
    return insert.on_conflict_do_update(index_elements=["source"], set_=same).returning(
        source_states
    )


def read_source(db: sa.Connection, source: str) -> sa.Row[*tuple[Any, ...]] | None:
    return db.execute(sa.select(source_states).filter_by(source=source)).first()


def read_sources(
    db: sa.Connection, sources: Collection[str]
) -> dict[str, sa.Row[*tuple[Any, ...]]]:
    query = sa.select(source_states).where(source_states.c.source.in_(sources))
    return {row.source: row for row in db.execute(query)} if sources else {}


def has_source(db: sa.Connection, source: str) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(source_states.c.source == source))))


def read_wants(db: sa.Connection, sources: Collection[str]) -> dict[str, dict[str, Any]]:
    """Return what each asks of the models, as fields of a `ClaimedFrame`."""
    own = source_states.c
    wants = own.things.label("wants_things"), own.reads, QUESTIONS_VERSION.label("questions")
    rows = rows_of(db, sa.select(own.source, *wants).where(own.source.in_(sources)))
    return {source: {} for source in sources} | {row.pop("source"): row for row in rows}


def update_source(db: sa.Connection, source: str, **columns: Any) -> None:
    db.execute(source_states.update().filter_by(source=source).values(**columns))


def count_arrivals(
    db: sa.Connection, accepted: Mapping[str, int], dropped: Mapping[str, int]
) -> None:
    """Take each source's counts. Sources with the same counts share a statement."""
    alike, state = defaultdict(list), source_states.c
    for source, count in accepted.items():
        alike[count, dropped.get(source, 0)].append(source)
    heard = dict.fromkeys(("last_frame_at", "last_heard_at"), now(db) if alike else None)
    for (new, gone), sources in alike.items():
        counts = {"accepted": state.accepted + new, "dropped": state.dropped + gone}
        db.execute(source_states.update().where(state.source.in_(sources)).values(counts | heard))


def move_times(db: sa.Connection, ids: Collection[int], by: timedelta) -> None:
    """Move capture times, and judge them afresh."""
    times = frames.c.captured_at, frames.c.received_at, frames.c.utc_offset_s, frames.c.pace
    query = sa.select(frames.c.id, *times, source_states.c.timezone).where(frames.c.id.in_(ids))
    changes = []
    for row in db.execute(query.join(source_states, source_states.c.source == frames.c.source)):
        moved = (row.captured_at + by).astimezone(timezone(timedelta(seconds=row.utc_offset_s)))
        columns = time_columns(
            moved, row.received_at, row.timezone, Priority(row.pace), doubted=False
        )
        changes.append({"frame": row.id, **columns})
    if changes:
        db.execute(frames.update().where(frames.c.id == sa.bindparam("frame")), changes)
        copy_times(db, ids)


def set_times(db: sa.Connection, frame_id: int, columns: dict[str, Any]) -> None:
    db.execute(frames.update().filter_by(id=frame_id).values(columns))
    copy_times(db, [frame_id])


def is_known(db: sa.Connection, source: str) -> bool:
    """A camera trap's coordinates may be stored before it has a row of its own."""
    has_site = sa.exists().where(stored_deployments.c.source == source)
    return has_source(db, source) or bool(db.scalar(sa.select(has_site)))


def delete_source(db: sa.Connection, source: str) -> bool:
    """Delete its settings, shapes, sites and counts. Return false if a sender has it locked.

    If more frames have come, it goes on as a new source with only those.
    """
    row = sa.select(source_states.c.source).filter_by(source=source)
    if db.scalar(row) and not db.scalar(row.with_for_update(skip_locked=True)):
        return False
    for table in _SETTINGS:
        db.execute(table.delete().filter_by(source=source))
    note_learning_change(db)
    if left := db.scalar(sa.select(sa.func.count()).where(frames.c.source == source)):
        afresh = {"timezone": None, "gap_s": GAP, "things": True, "skipped": 0, "dropped": 0}
        afresh |= {"unplaced": 0, "position_error": None, "reads": False}
        update_source(db, source, accepted=left, finds_everyday=False, is_shared=False, **afresh)
        has_frame = sa.exists().where(frames.c.id == checkpoints.c.frame_id)
        db.execute(checkpoints.delete().filter_by(source=source).where(~has_frame))
        return True
    for table in _DERIVED:
        db.execute(table.delete().filter_by(source=source))
    db.execute(usage.delete().filter_by(source=source))
    theirs = totals.delete().filter_by(part=source)
    theirs = theirs.where(totals.c.name.in_([Total.FAILED, Total.FRAMES, Total.TRACKS]))
    gains = db.execute(theirs.returning(totals.c.name, totals.c.amount)).all()
    add_totals(db, {Total(name): amount for name, amount in gains})
    return True
