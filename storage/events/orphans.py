"""Events that have no frame: those of frames that have expired, and those about a source."""

from collections.abc import Iterator

import sqlalchemy as sa

from whatsit.domain.events import Event
from whatsit.domain.filters import Filters
from whatsit.storage.events.tables import events
from whatsit.storage.tables import frames


def orphans_within(db: sa.Connection, period: Filters, after: int, last: int) -> Iterator[int]:
    """Yield the ids, between these two, of those that cover any part of the period."""
    query = sa.select(events.c.id, events.c.payload).where(events.c.id > after, events.c.id <= last)
    query = query.where(~sa.exists().where(frames.c.id == events.c.frame_id))
    query = query.filter_by(source=period.source) if period.source else query
    for event_id, payload in db.execute(query, execution_options={"yield_per": 1000}):
        event = Event(**payload)
        times = [*filter(None, (event.at, event.first_seen, event.last_seen))]
        is_before = period.since and max(times) < period.since
        if not (is_before or (period.until and min(times) >= period.until)):
            yield event_id


def delete_events(db: sa.Connection, ids: list[int]) -> None:
    db.execute(events.delete().where(events.c.id.in_(ids)))
