"""The log of people's changes to labels. Each entry holds what `undo` restores."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Any

import sqlalchemy as sa

from whatsit.storage.database import now
from whatsit.storage.tables import edits, frames, lessons, results, stored_things

_OF_FRAMES = ("corrected", "verified", "pictures")  # Lists whose rows begin with a frame's id.


@dataclass(frozen=True)
class Edit:
    id: int
    description: str
    before: dict[str, Any]

    @property
    def frame_ids(self) -> set[int]:
        return _frames_of(self.before)


def record_edit(db: sa.Connection, description: str, **before: Any) -> int:
    insert = edits.insert().values(description=description, made_at=now(db), before=before)
    return int(db.execute(insert.returning(edits.c.id)).scalar_one())


def latest_edit(db: sa.Connection) -> Edit | None:
    query = sa.select(edits.c.id, edits.c.description, edits.c.before).filter_by(is_undone=False)
    row = db.execute(query.order_by(edits.c.id.desc()).limit(1)).first()
    return row and Edit(*row)


def read_edit(db: sa.Connection, edit_id: int) -> Edit:
    query = sa.select(edits.c.id, edits.c.description, edits.c.before).filter_by(id=edit_id)
    return Edit(*db.execute(query).one())


def edits_from(db: sa.Connection, edit_id: int) -> list[Edit]:
    """Return that edit, if it stands, and the later ones that do."""
    query = sa.select(edits.c.id, edits.c.description, edits.c.before).filter_by(is_undone=False)
    return [
        Edit(*row) for row in db.execute(query.where(edits.c.id >= edit_id).order_by(edits.c.id))
    ]


def latest_undone(db: sa.Connection) -> Edit | None:
    """Return the edit that can be made again. None can, once a later one stands."""
    query = sa.select(edits.c.id, edits.c.description, edits.c.before).filter_by(is_undone=True)
    query = query.where(edits.c.dropped_at.is_not(None))
    query = query.where(edits.c.id > (latest.id if (latest := latest_edit(db)) else 0))
    row = db.execute(query.order_by(edits.c.dropped_at.desc(), edits.c.id).limit(1)).first()
    return row and Edit(*row)


def set_undone(db: sa.Connection, edit_id: int, before: dict[str, Any], *, is_undone: bool) -> None:
    row = edits.update().filter_by(id=edit_id)
    db.execute(row.values(is_undone=is_undone, before=before, dropped_at=None))


def mark_dropped(db: sa.Connection, edit_id: int) -> None:
    db.execute(edits.update().filter_by(id=edit_id).values(dropped_at=now(db)))


def dropped_before(db: sa.Connection, moment: datetime, limit: int) -> list[int]:
    query = sa.select(edits.c.id).where(edits.c.dropped_at < moment)
    return list(db.scalars(query.order_by(edits.c.dropped_at).limit(limit)))


def delete_edit(db: sa.Connection, edit_id: int) -> None:
    db.execute(edits.delete().filter_by(id=edit_id))


def delete_emptied(db: sa.Connection, edit_ids: Collection[int]) -> None:
    """Delete those of these corrections and teachings that have no lesson or frame left."""
    has_lessons = sa.exists().where(lessons.c.edit_id == edits.c.id)
    for edit in db.execute(sa.select(edits).where(edits.c.id.in_(edit_ids), ~has_lessons)).all():
        if not db.scalar(sa.select(sa.exists().where(frames.c.id.in_(_frames_of(edit.before))))):
            delete_edit(db, edit.id)


def corrected_frame(db: sa.Connection, frame_id: int) -> int | None:
    """Return the concept that a person gave it."""
    found: int | None = db.scalar(sa.select(results.c.corrected_id).filter_by(frame_id=frame_id))
    return found


def corrections_of(db: sa.Connection, frame_ids: Collection[int]) -> set[int]:
    """Return the edits that corrected these frames, or their things."""
    query = sa.select(results.c.frame_id, results.c.corrected_id)
    of_things = sa.select(stored_things.c.frame_id, stored_things.c.concept_id).filter_by(
        is_verified=True
    )
    rows = db.execute(
        query.where(results.c.frame_id.in_(frame_ids)).union_all(
            of_things.where(stored_things.c.frame_id.in_(frame_ids))
        )
    )
    if not (corrected := {frame_id for frame_id, concept_id in rows if concept_id}):
        return set()
    every = db.execute(sa.select(edits.c.id, edits.c.before))
    return {edit_id for edit_id, before in every if corrected & _frames_of(before)}


def _frames_of(before: dict[str, Any]) -> set[int]:
    return {each[0] for each in chain(*(before.get(what, []) for what in _OF_FRAMES))}
