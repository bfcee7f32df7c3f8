"""A source's timeline: its finished frames in capture order, and its sightings."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

import sqlalchemy as sa

from whatsit.scene.sightings import Place, Sighting, TimelineFrame
from whatsit.storage.bulk import insert_rows
from whatsit.storage.for_each import ForEach, Key
from whatsit.storage.frames.photos import IS_PHOTO
from whatsit.storage.schema import Id, UtcTime
from whatsit.storage.tables import (
    concepts,
    frames,
    results,
    stored_sightings,
)
from whatsit.storage.views import Query, Row, count_rows

_SUBJECT = sa.func.coalesce(results.c.corrected_id, results.c.concept_id)
_ORDER = frames.c.seen_at, frames.c.id
_PLACE = sa.tuple_(*_ORDER)
_FIRST = sa.tuple_(stored_sightings.c.first_seen, stored_sightings.c.first_frame_id)
_LAST = sa.tuple_(stored_sightings.c.last_seen, stored_sightings.c.last_frame_id)
# As one comparison, SQLite does not take it for a reason to use the index of the queue.
IS_IN_TIMELINE = sa.and_(frames.c.state == "done", ~frames.c.is_sealed).is_(True)
_shown = concepts.alias()
_SEEN = (
    sa.select(
        *_ORDER,
        frames.c.local_date,
        _SUBJECT,
        _shown.c.name,
        results.c.corrected_id.is_not(None),
        frames.c.box_left.is_not(None),
        results.c.confidence,
        IS_PHOTO,
    )
    .join_from(frames, results)
    .where(IS_IN_TIMELINE)
    .outerjoin(concepts, concepts.c.id == _SUBJECT)
    .outerjoin(_shown, _shown.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id))
)


Spot = tuple[str, Place]  # A source, and a place in its timeline.
Timeline = list[TimelineFrame]  # It leaves out what retention has sealed.


def spots_of(db: sa.Connection, ids: Collection[int]) -> list[Spot]:
    """Return where these frames stand, for those that are in a timeline."""
    query = sa.select(frames.c.source, *_ORDER, frames.c.state, frames.c.is_sealed)
    rows = db.execute(query.where(frames.c.id.in_(ids))) if ids else ()
    return [
        (row.source, (row.seen_at, row.id))
        for row in rows
        if row.seen_at and row.state == "done" and not row.is_sealed
    ]


def sighting_of(row: sa.Row[*tuple[Any, ...]]) -> Sighting:
    first, last = (row.first_seen, row.first_frame_id), (row.last_seen, row.last_frame_id)
    return Sighting(row.concept_id, first, last, row.local_date, row.frames)


def columns_of(sighting: Sighting) -> Row:
    return {
        "concept_id": sighting.concept_id,
        "first_seen": sighting.first[0],
        "first_frame_id": sighting.first[1],
        "last_seen": sighting.last[0],
        "last_frame_id": sighting.last[1],
        "local_date": sighting.local_date,
        "frames": sighting.frames,
    }


def within(first: Place, last: Place) -> sa.ColumnElement[bool]:
    """Pick the frames from `first` to `last`, both included."""
    return sa.and_(frames.c.seen_at.between(first[0], last[0]), first <= _PLACE, last >= _PLACE)


def find_sighting(
    db: sa.Connection, source: str, place: Place, *, is_sealed: bool
) -> tuple[int, Sighting] | None:
    """Return the id and the span of the sighting that a frame is in."""
    query = sa.select(stored_sightings).filter_by(source=source, is_sealed=is_sealed)
    query = query.where(stored_sightings.c.last_seen >= place[0], place <= _LAST)
    order = stored_sightings.c.last_seen, stored_sightings.c.last_frame_id
    row = db.execute(query.order_by(*order).limit(1)).first()
    return (row.id, sighting_of(row)) if row and sighting_of(row).first <= place else None


def sighting_ids(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, int]:
    """Return that of each of these frames that is from a sequence, and lies within a sighting."""
    own = stored_sightings.c
    later = sa.select(own.id).where(
        own.source == frames.c.source, own.last_seen >= frames.c.seen_at
    )
    nearest = later.order_by(own.last_seen).limit(1).correlate(frames).scalar_subquery()
    found = stored_sightings.alias()
    query = sa.select(frames.c.id, found.c.id).join_from(frames, found, found.c.id == nearest)
    query = query.where(
        frames.c.id.in_(frame_ids), found.c.first_seen <= frames.c.seen_at, ~IS_PHOTO
    )
    return dict(db.execute(query).all())


def _near(is_after: bool) -> ForEach:
    return ForEach(
        lambda source, *place: (
            _SEEN.where(frames.c.source == source)
            .where(sa.tuple_(*place) <= _PLACE if is_after else sa.tuple_(*place) > _PLACE)
            .order_by(*(each if is_after else each.desc() for each in _ORDER))
            .limit(sa.bindparam("limit", type_=sa.Integer))
        ),
        *(sa.Text, UtcTime, Id),
    )


def _overlapping(source: Key, *ends: Key) -> Query:
    """They do not overlap one another, so only the first that ends later can reach back."""
    own, later = stored_sightings.c, stored_sightings.alias().c
    first = sa.select(later.last_seen).where(later.source == source, ~later.is_sealed)
    first = first.where(later.last_seen > ends[2]).order_by(later.last_seen).limit(1)
    end = sa.func.coalesce(first.correlate_except(later.id.table).scalar_subquery(), ends[2])
    query = sa.select(stored_sightings).where(own.source == source, ~own.is_sealed)
    query = query.where(own.last_seen.between(ends[0], end))
    return query.where(sa.tuple_(*ends[:2]) <= _LAST, sa.tuple_(*ends[2:]) >= _FIRST).offset(0)


_BEFORE, _ONWARDS = _near(is_after=False), _near(is_after=True)
_OVERLAPPING = ForEach(_overlapping, sa.Text, UtcTime, Id, UtcTime, Id)


def frames_before(db: sa.Connection, spots: Sequence[Spot], limit: int) -> list[Timeline]:
    return _timelines(_BEFORE, db, spots, limit)


def frames_from(db: sa.Connection, spots: Sequence[Spot], limit: int) -> list[Timeline]:
    return _timelines(_ONWARDS, db, spots, limit)


def _timelines(
    ask: ForEach, db: sa.Connection, spots: Sequence[Spot], limit: int
) -> list[Timeline]:
    found = ask(db, [(source, *place) for source, place in spots], limit=limit)
    return [sorted(TimelineFrame._make(row[:-1]) for row in rows) for rows in found]


def count_between(db: sa.Connection, source: str, first: Place, last: Place, limit: int) -> int:
    query = sa.select(frames.c.id).filter_by(source=source).where(IS_IN_TIMELINE)
    return count_rows(db, query.where(within(first, last)).order_by(*_ORDER).limit(limit))


def take_sightings(
    db: sa.Connection, spans: Sequence[tuple[str, Place, Place]]
) -> list[list[Sighting]]:
    """Delete those that overlap each source's span, and return them. Sealed ones are left."""
    found = _OVERLAPPING(db, [(source, *low, *high) for source, low, high in spans])
    if ids := [row.id for rows in found for row in rows]:
        db.execute(stored_sightings.delete().where(stored_sightings.c.id.in_(ids)))
    return [[*map(sighting_of, rows)] for rows in found]


def add_sightings(db: sa.Connection, new: Iterable[tuple[str, Sighting]]) -> None:
    """Take each with its source."""
    insert_rows(db, stored_sightings, [columns_of(each) | {"source": x} for x, each in new])
