"""Those who are sent events: what each wants, how far it has got, and who is sending."""

import logging
import uuid
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from whatsit.domain.events import Watch, receiver_label
from whatsit.storage.database import now, upsert
from whatsit.storage.events.outbox import Backlog, first_event, latest_event, read_backlog
from whatsit.storage.events.tables import events, receivers
from whatsit.storage.views import MAX_COUNTED

log = logging.getLogger(__name__)

MAX_LEASE = timedelta(hours=1)  # One that ends later than this is from a wrong clock.


@dataclass(frozen=True)
class Receiver:
    name: str
    watch: Watch
    sent_to: int
    url: str | None = field(repr=False)
    secret: str | None = field(repr=False)
    failures: int
    error: str | None
    is_disabled: bool
    refused: int
    lost: int
    leased_until: datetime | None  # While it is being sent to, or backs off after a failure.

    def is_due(self, db: sa.Connection) -> bool:
        """Whether events wait for it, and it is neither being sent to nor backing off."""
        if self.is_disabled or self.sent_to >= latest_event(db):
            return False
        return not (self.leased_until and timedelta() <= self.leased_until - now(db) <= MAX_LEASE)

    def backlog(self, db: sa.Connection) -> Backlog:
        """Past `MAX_COUNTED` events of any kind, it is estimated from the first of them."""
        start, latest = max(self.sent_to, first_event(db) - 1), latest_event(db)
        first = events.c.id.between(start + 1, start + MAX_COUNTED)
        count, oldest = read_backlog(db, self.name, self.watch, first)
        return Backlog(round(count * max(1, (latest - start) / MAX_COUNTED)), oldest)


def register(db: sa.Connection, name: str, watch: Watch, **more: Any) -> None:
    """A new one starts from now, and a known one from where it was."""
    own = watch.model_dump(mode="json", include=set(Watch.model_fields))
    columns = {"watch": own, "heard_at": now(db), **more}
    insert = upsert(db, receivers).values(name=name, sent_to=latest_event(db), **columns)
    db.execute(insert.on_conflict_do_update(index_elements=["name"], set_=columns))


def read_receivers(db: sa.Connection, name: str | None = None) -> dict[str, Receiver]:
    query = sa.select(*receivers.c[tuple(Receiver.__annotations__)]).order_by(receivers.c.name)
    rows = db.execute(query.filter_by(name=name) if name else query)
    return {name: Receiver(name, Watch(**watch), *rest) for name, watch, *rest in rows}


def lease_receiver(db: sa.Connection, name: str, seconds: float) -> str | None:
    """Return the lease, unless another is held."""
    moment, lease, until = now(db), uuid.uuid4().hex, receivers.c.leased_until
    is_free = until.is_(None) | ~until.between(moment, moment + MAX_LEASE)
    free = receivers.update().filter_by(name=name).where(is_free)
    taken = db.execute(free.values(lease=lease, leased_until=moment + timedelta(seconds=seconds)))
    return lease if taken.rowcount else None


def end_lease(db: sa.Connection, name: str, lease: str, rest_s: float, **columns: Any) -> None:
    until = now(db) + timedelta(seconds=rest_s) if rest_s else None
    held = receivers.update().filter_by(name=name, lease=lease)
    db.execute(held.values(lease=None, leased_until=until, **columns))


def delete_receiver(db: sa.Connection, name: str) -> bool:
    return bool(db.execute(receivers.delete().filter_by(name=name)).rowcount)


def expire_receivers(db: sa.Connection, before: datetime) -> None:
    """Give up the rules that no process has run since then. Webhooks stay."""
    lapsed = receivers.c.url.is_(None), receivers.c.heard_at < before
    for name in db.scalars(sa.select(receivers.c.name).where(*lapsed)).all():
        for each in read_receivers(db, name).values():
            message = (
                "The %s is no longer run, and is forgotten with the %d events that wait for it."
            )
            log.warning(message, receiver_label(name), each.backlog(db).events)
    db.execute(receivers.delete().where(*lapsed))
