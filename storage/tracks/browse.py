"""What the page and HTTP show of tracks, zones and lines."""

from datetime import timedelta, tzinfo

import sqlalchemy as sa

from whatsit.domain.errors import NotFoundError
from whatsit.domain.filters import Filters
from whatsit.scene.sightings import Place
from whatsit.storage.columns import box_of
from whatsit.storage.plots import plot
from whatsit.storage.schema import Id, UtcTime
from whatsit.storage.tables import stored_things
from whatsit.storage.things.queries import latest_ids
from whatsit.storage.totals import Total, total_of
from whatsit.storage.tracks.shapes import counted_as
from whatsit.storage.tracks.tables import LONG, passages, stored_tracks, track_things
from whatsit.storage.views import (
    MAX_COUNTED,
    Row,
    count_up_to,
    latest_before,
    on_period,
    rows_of,
    view,
)

MAX_PLAYED = 2000  # Of a track's frames.
TOTALLED = timedelta(days=31)

tracks = view(
    "tracks",
    *("source", "label", "frames", "best_thing_id"),
    track_id=Id,
    first_seen=UtcTime,
    last_seen=UtcTime,
    ended=sa.Boolean,
)


def page_of_tracks(db: sa.Connection, filters: Filters, limit: int, before: Place | None) -> Row:
    """Return some `rows` and the `total`, of the filters' source alone and not of its parts."""
    own, order = stored_tracks.c, ("first_seen", "id")
    query = sa.select(*own[order]).filter_by(source=filters.source)
    query = query.where(*on_period(filters, own.first_seen, own.last_seen))
    parts = [query]
    if filters.since:  # Of those that began well before the period, only a long one can be in it.
        began = filters.since - LONG
        earlier = query.where(own.is_long == sa.true(), own.first_seen < began)
        parts = [query.where(own.first_seen >= began), sa.select(earlier.offset(0).subquery())]
    pages = (latest_before(x, x.selected_columns, before).limit(limit) for x in parts)
    latest = sorted((row for page in pages for row in db.execute(page)), reverse=True)[:limit]
    if filters.since or filters.until:
        total = sum(count_up_to(db, each) for each in parts)
    else:
        total = total_of(db, Total.TRACKS, filters.source or "")
    return {"rows": _with_ids(db, [row.id for row in latest]), "total": min(total, MAX_COUNTED)}


def latest_tracks(db: sa.Connection, filters: Filters, before: int | None, limit: int) -> list[Row]:
    """Return those that began to be stored last, or last before the track with the id `before`."""
    own = stored_tracks.c
    which = on_period(filters, own.first_seen, own.last_seen)
    return _with_ids(db, latest_ids(db, stored_tracks, filters, which, before, limit))


def _with_ids(db: sa.Connection, ids: list[int]) -> list[Row]:
    found = rows_of(db, sa.select(tracks).where(tracks.c.track_id.in_(ids)))
    return sorted(found, key=lambda row: ids.index(row["track_id"]))


def track_with_things(db: sa.Connection, track_id: int) -> Row:
    """They are in order. Those of expired frames are gone."""
    if not (found := rows_of(db, sa.select(tracks).filter_by(track_id=track_id))):
        raise NotFoundError(f"there is no track {track_id}")
    query = sa.select(stored_things).join(track_things).where(track_things.c.track_id == track_id)
    rows = db.execute(query.order_by(track_things.c.seen_at, stored_things.c.id).limit(MAX_PLAYED))
    things = [
        {"id": row.id, "frame_id": row.frame_id, "captured_at": row.captured_at, "box": box_of(row)}
        for row in rows
    ]
    return found[0] | {"things": things}


def count_passages(db: sa.Connection, shape_id: int, period: Filters, zone: tzinfo) -> Row:
    """Return a `plot` and the whole period's `totals`. The series are `in` and `out`.

    A period with no start is cut to the `TOTALLED` before its last passage, and `since` says so.
    """
    at, first_id = passages.c.passed_at, counted_as(db, [shape_id]).get(shape_id)
    rows = sa.select(at, passages.c.direction).filter_by(shape_id=first_id)
    rows = rows.where(*on_period(period, at, at))
    since, times = period.since, rows.with_only_columns(at).order_by(at.desc()).limit(1)
    last = None if since else db.scalar(times)
    if last and db.scalar(times.where(at < last - TOTALLED)):
        rows = rows.where(at >= (since := last - TOTALLED))
    totals = rows.with_only_columns(passages.c.direction, sa.func.count())
    return {
        "since": since,
        "plot": plot(db, rows, period, zone),
        "totals": dict(db.execute(totals.group_by(passages.c.direction)).all()),
    }
