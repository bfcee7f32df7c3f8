"""The log of people's changes to labels. Each entry holds what `undo` restores."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from whatsit.storage.database import now
from whatsit.storage.tables import edits, lessons


@dataclass(frozen=True)
class Edit:
    id: int
    description: str
    before: dict[str, Any]


def record_edit(db: sa.Connection, description: str, **before: Any) -> int:
    insert = edits.insert().values(description=description, made_at=now(db), before=before)
    return int(db.execute(insert.returning(edits.c.id)).scalar_one())


def latest_edit(db: sa.Connection) -> Edit | None:
    query = sa.select(edits.c.id, edits.c.description, edits.c.before).order_by(edits.c.id.desc())
    row = db.execute(query.limit(1)).first()
    return row and Edit(*row)


def delete_edit(db: sa.Connection, edit_id: int) -> None:
    """Its lessons go with it."""
    db.execute(lessons.delete().filter_by(edit_id=edit_id))
    db.execute(edits.delete().filter_by(id=edit_id))
