"""Events, in the order that they were committed."""

from collections.abc import Collection, Sequence
from datetime import datetime

import sqlalchemy as sa

from whatsit.domain.events import Event
from whatsit.storage.database import lock, now
from whatsit.storage.events.tables import events


def add_events(db: sa.Connection, new: Sequence[tuple[str | None, Event]]) -> None:
    """Take each with the only receiver that it is for, if any. Call this last in a transaction.

    Under the lock, ids rise in the order of commits, so a reader may follow them.
    """
    if not new:
        return
    lock(db, "outbox")
    rows = [
        {
            "source": event.source,
            "receiver": receiver,
            "frame_id": event.frame_id,
            "payload": event.model_dump(mode="json", exclude={"id"}, exclude_none=True),
        }
        for receiver, event in new
    ]
    insert = events.insert().values(made_at=now(db))
    db.execute(insert.returning(events.c.id, sort_by_parameter_order=True), rows)


def latest_event(db: sa.Connection) -> int:
    return db.scalar(sa.select(sa.func.max(events.c.id))) or 0


def read_events(
    db: sa.Connection, receiver: str, after: int, limit: int
) -> tuple[list[Event], int]:
    """Look through the next `limit`. Return those for all or for `receiver`, and the last id."""
    query = sa.select(events).where(events.c.id > after).order_by(events.c.id).limit(limit)
    rows = db.execute(query).all()
    found = [Event(id=row.id, **row.payload) for row in rows if row.receiver in (None, receiver)]
    return found, rows[-1].id if rows else after


def expire_events(db: sa.Connection, before: datetime, limit: int) -> int:
    oldest = sa.select(events.c.id, events.c.made_at).order_by(events.c.id).limit(limit)
    ids = [row.id for row in db.execute(oldest) if row.made_at < before]
    return db.execute(events.delete().where(events.c.id.in_(ids))).rowcount if ids else 0


def delete_events_of(db: sa.Connection, frame_ids: Collection[int]) -> None:
    db.execute(events.delete().where(events.c.frame_id.in_(frame_ids)))


def delete_events_from(db: sa.Connection, source: str, limit: int) -> int:
    some = sa.select(events.c.id).filter_by(source=source).limit(limit)
    return db.execute(events.delete().where(events.c.id.in_(some))).rowcount
