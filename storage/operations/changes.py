"""The queue of changes that are being applied in steps."""

from typing import Any

import sqlalchemy as sa

from whatsit.storage.tables import changes


def add_change(db: sa.Connection, kind: str, state: dict[str, Any]) -> int:
    insert = changes.insert().values(kind=kind, state=state)
    return int(db.execute(insert.returning(changes.c.id)).scalar_one())


def read_changes(db: sa.Connection) -> dict[int, tuple[str, dict[str, Any]]]:
    """Return each one's kind and state, the earliest first."""
    rows = db.execute(sa.select(changes).order_by(changes.c.id))
    return {row.id: (row.kind, row.state) for row in rows}


def save_change(db: sa.Connection, change_id: int, state: dict[str, Any]) -> None:
    db.execute(changes.update().filter_by(id=change_id).values(state=state))


def end_change(db: sa.Connection, change_id: int) -> None:
    db.execute(changes.delete().filter_by(id=change_id))


def count_changes(db: sa.Connection) -> int:
    return db.execute(sa.select(sa.func.count()).select_from(changes)).scalar_one()
