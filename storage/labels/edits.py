"""The log of people's edits. Each entry holds the edit's inverse."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from whatsit.domain.edits import Edit
from whatsit.storage.database import now
from whatsit.storage.frames.finished import IS_CORRECTED
from whatsit.storage.tables import edits, frames, lessons

_IN_FORCE = sa.select(edits).filter_by(is_undone=False)
_LATEST_FIRST = _IN_FORCE.order_by(edits.c.id.desc())


class Entry(NamedTuple):
    id: int
    made_at: datetime
    description: str
    inverse: Edit  # Once the edit is undone, this redoes it.
    is_undone: bool


def record_edit(db: sa.Connection, description: str) -> int:
    insert = edits.insert().values(description=description, made_at=now(db), before={})
    return int(db.execute(insert.returning(edits.c.id)).scalar_one())


def save_edit(db: sa.Connection, edit_id: int, inverse: Edit, *, is_undone: bool) -> None:
    """Retention deletes an edit a day after it is undone, or after it takes another back."""
    stored = inverse.model_dump(mode="json", exclude_defaults=True)
    is_dropped = stored and (is_undone or inverse.edits or any(inverse.lessons.values()))
    values = {"before": stored, "dropped_at": now(db) if is_dropped else None}
    db.execute(edits.update().filter_by(id=edit_id).values(is_undone=is_undone, **values))


def read_edit(db: sa.Connection, edit_id: int) -> Entry | None:
    return next(_read(db, sa.select(edits).filter_by(id=edit_id)), None)


def latest_edits(db: sa.Connection, limit: int | None = None) -> Iterator[Entry]:
    """Yield those that are in force, the latest first."""
    return _read(db, _LATEST_FIRST.limit(limit))


def latest_edit(db: sa.Connection) -> Entry | None:
    return next(latest_edits(db, 1), None)


def edits_after(db: sa.Connection, edit_id: int) -> Iterator[Entry]:
    """Yield the later ones that are in force, in order."""
    return _read(db, _IN_FORCE.where(edits.c.id > edit_id).order_by(edits.c.id))


def latest_undone(db: sa.Connection) -> Entry | None:
    """Return the edit that can be made again. None can, once a later one is in force."""
    query = sa.select(edits).filter_by(is_undone=True).where(edits.c.dropped_at.is_not(None))
    query = query.where(edits.c.id > (latest.id if (latest := latest_edit(db)) else 0))
    return next(_read(db, query.order_by(edits.c.dropped_at.desc(), edits.c.id).limit(1)), None)


def dropped_before(db: sa.Connection, moment: datetime, limit: int) -> list[int]:
    query = sa.select(edits.c.id).where(edits.c.dropped_at < moment)
    return list(db.scalars(query.order_by(edits.c.dropped_at).limit(limit)))


def delete_edit(db: sa.Connection, edit_id: int) -> None:
    db.execute(edits.delete().filter_by(id=edit_id))


def delete_emptied(db: sa.Connection, edit_ids: Collection[int]) -> None:
    """Delete those of these corrections and teachings that have no lesson or frame left."""
    has_lessons = sa.exists().where(lessons.c.edit_id == edits.c.id)
    for edit in _read(db, sa.select(edits).where(edits.c.id.in_(edit_ids), ~has_lessons)):
        if not db.scalar(sa.select(sa.exists().where(frames.c.id.in_(edit.inverse.frame_ids)))):
            delete_edit(db, edit.id)


def corrections_of(db: sa.Connection, frame_ids: Collection[int]) -> set[int]:
    """Return the edits that corrected these frames, or decided on their things."""
    query = sa.select(frames.c.id).where(frames.c.id.in_(frame_ids), IS_CORRECTED)
    if not (corrected := set(db.scalars(query))):
        return set()
    return {each.id for each in _read(db, sa.select(edits)) if corrected & each.inverse.frame_ids}


def _read(db: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> Iterator[Entry]:
    return (
        Entry(row.id, row.made_at, row.description, Edit(**row.before), row.is_undone)
        for row in db.execute(query).all()
    )
