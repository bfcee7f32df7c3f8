"""Events, in the order that they were committed."""

import json
import logging
from collections.abc import Collection, Sequence
from datetime import datetime
from operator import itemgetter
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.events import Event, Watch, receiver_label
from whatsit.storage.bulk import insert_rows
from whatsit.storage.database import now, try_lock
from whatsit.storage.events.tables import events, pending_events, receivers
from whatsit.storage.tables import frames
from whatsit.storage.views import Row

log = logging.getLogger(__name__)

_FILTERED = ("event", "label", "zone", "line", "kinds")  # With the source, all that a watch reads.


class Backlog(NamedTuple):
    events: int
    oldest: datetime | None


def add_events(db: sa.Connection, new: Sequence[tuple[str | None, Event]]) -> None:
    """Take each with the only receiver that it is for, if any. Call this last in a transaction.

    They get their ids now, unless another transaction is giving some out. Nobody waits for that.
    """
    made_at = now(db) if new else None
    rows = [
        {
            "source": event.source,
            "receiver": receiver,
            "frame_id": event.frame_id,
            "made_at": made_at,
            "payload": event.model_dump(mode="json", exclude={"id"}, exclude_none=True),
        }
        for receiver, event in new
    ]
    if rows and not number_events(db, rows):
        insert_rows(db, pending_events, rows)


def number_events(db: sa.Connection, new: Sequence[Row] = ()) -> bool:
    """Put the pending events and then these in the outbox. Return false if another is doing so.

    Under the lock, ids rise in the order of commits, so a reader may follow them.
    """
    if not try_lock(db, "outbox"):
        return False
    taken = sorted(db.execute(pending_events.delete().returning(pending_events)), key=itemgetter(0))
    pending = [{key: x for key, x in row._asdict().items() if key != "id"} for row in taken]
    insert_rows(db, events, [*pending, *new])
    return True


def has_pending_events(db: sa.Connection) -> bool:
    return bool(db.scalar(sa.select(sa.exists().select_from(pending_events))))


def first_event(db: sa.Connection) -> int:
    return db.scalar(sa.select(sa.func.min(events.c.id))) or 0


def latest_event(db: sa.Connection) -> int:
    return db.scalar(sa.select(sa.func.max(events.c.id))) or 0


def read_events(
    db: sa.Connection, receiver: str, after: int, limit: int
) -> tuple[list[Event], int]:
    """Look through the next `limit`. Return those for all or for `receiver`, and the last id."""
    query = sa.select(events, frames.c.metadata).outerjoin(frames, frames.c.id == events.c.frame_id)
    rows = db.execute(query.where(events.c.id > after).order_by(events.c.id).limit(limit)).all()
    theirs = (row for row in rows if row.receiver in (None, receiver))
    found = [Event(id=row.id, metadata=row.metadata, **row.payload) for row in theirs]
    return found, rows[-1].id if rows else after


def read_backlog(
    db: sa.Connection, receiver: str, watch: Watch, *which: sa.ColumnElement[bool]
) -> Backlog:
    """Count the events that a receiver wants, among those that `which` chooses."""
    fields = [events.c.payload[name].as_string().label(name) for name in _FILTERED]
    theirs = (
        sa.select(events.c.source, events.c.made_at, *fields)
        .where(
            sa.func.coalesce(events.c.receiver, receiver) == receiver,
            fields[0].in_(watch.event),
            *which,
        )
        .subquery()
    )
    alike = theirs.c["source", *_FILTERED]
    query = sa.select(
        sa.func.count().label("total"), sa.func.min(theirs.c.made_at).label("at"), *alike
    )
    wanted = [
        row
        for row in (db.execute(query.group_by(*alike)) if watch.event else ())
        if watch.wants(Event(**row._asdict() | {"kinds": json.loads(row.kinds or "[]")}))
    ]
    return Backlog(sum(row.total for row in wanted), min((row.at for row in wanted), default=None))


def expire_events(db: sa.Connection, before: datetime, limit: int) -> int:
    """Those that a receiver still waits for are counted as lost to it."""
    oldest = sa.select(events.c.id, events.c.made_at).order_by(events.c.id).limit(limit)
    if not (ids := [row.id for row in db.execute(oldest) if row.made_at < before]):
        return 0
    due = events.c.id.in_(ids)
    behind = sa.select(*receivers.c["name", "watch", "sent_to"]).where(
        receivers.c.sent_to < ids[-1]
    )
    for name, watch, sent_to in db.execute(behind.order_by(receivers.c.name)).all():
        if lost := read_backlog(db, name, Watch(**watch), due, events.c.id > sent_to).events:
            db.execute(receivers.update().filter_by(name=name).values(lost=receivers.c.lost + lost))
            log.warning("%d events expired before the %s took them.", lost, receiver_label(name))
    return db.execute(events.delete().where(due)).rowcount


def delete_events_of(db: sa.Connection, frame_ids: Collection[int]) -> None:
    for table in (pending_events, events):  # In this order, none can move past the deletion.
        db.execute(table.delete().where(table.c.frame_id.in_(frame_ids)))


def delete_events_from(db: sa.Connection, source: str, limit: int) -> int:
    db.execute(pending_events.delete().filter_by(source=source))
    some = sa.select(events.c.id).filter_by(source=source).limit(limit)
    return db.execute(events.delete().where(events.c.id.in_(some))).rowcount
