"""A source's timeline: its finished frames in capture order, and its sightings."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from whatsit.domain.frames import Priority
from whatsit.scene.sightings import Place, Sighting, TimelineFrame
from whatsit.storage.schema import UtcTime
from whatsit.storage.tables import (
    concepts,
    frames,
    results,
    source_states,
    stored_sightings,
)
from whatsit.storage.views import Row

_SUBJECT = sa.func.coalesce(results.c.corrected_id, results.c.concept_id)
_ORDER = frames.c.seen_at, frames.c.id
_PLACE = sa.tuple_(*_ORDER)
_FIRST = sa.tuple_(stored_sightings.c.first_seen, stored_sightings.c.first_frame_id)
_LAST = sa.tuple_(stored_sightings.c.last_seen, stored_sightings.c.last_frame_id)
# As one comparison, SQLite does not take it for a reason to use the index of the queue.
IS_IN_TIMELINE = sa.and_(frames.c.state == "done", ~frames.c.is_sealed).is_(True)
# An imported still that no camera's clock places among the others.
_IS_PHOTO = sa.and_(
    frames.c.pace == Priority.BACKFILL,
    frames.c.offset_s.is_(None),
    ~frames.c.is_live,
    frames.c.time_suspect | frames.c.time_origin.in_(["arrival", "file"]),
).is_(True)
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
        _IS_PHOTO,
    )
    .join_from(frames, results)
    .where(IS_IN_TIMELINE)
    .outerjoin(concepts, concepts.c.id == _SUBJECT)
    .outerjoin(_shown, _shown.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id))
)


Spot = tuple[str, Place]  # A source, and a place in its timeline.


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
        frames.c.id.in_(frame_ids), found.c.first_seen <= frames.c.seen_at, ~_IS_PHOTO
    )
    return dict(db.execute(query).all())


class Timeline:
    """It leaves out what retention has sealed."""

    def __init__(self, db: sa.Connection, source: str) -> None:
        self._db, self._source = db, source
        self.gains = Counter[int]()  # Of sightings, by concept. The caller counts them.
        self._frames = _SEEN.where(frames.c.source == source)
        gap_s = db.execute(sa.select(source_states.c.gap_s).filter_by(source=source)).scalar_one()
        self.gap = timedelta(seconds=gap_s)

    def before(self, place: Place, limit: int) -> list[TimelineFrame]:
        earlier = self._frames.where(place > _PLACE).order_by(*(c.desc() for c in _ORDER))
        return [TimelineFrame(*row) for row in self._db.execute(earlier.limit(limit))][::-1]

    def onwards(self, start: Place) -> Iterator[TimelineFrame]:
        query, size = self._frames.where(start <= _PLACE), 32
        while True:
            page = [
                TimelineFrame(*row) for row in self._db.execute(query.order_by(*_ORDER).limit(size))
            ]
            yield from page
            if len(page) < size:
                return
            query, size = self._frames.where(page[-1].place < _PLACE), min(2 * size, 4096)

    def count(self, first: Place, last: Place, limit: int) -> int:
        query = sa.select(frames.c.id).filter_by(source=self._source).where(IS_IN_TIMELINE)
        some = query.where(within(first, last)).order_by(*_ORDER).limit(limit).subquery()
        return self._db.execute(sa.select(sa.func.count()).select_from(some)).scalar_one()

    def take_sightings(self, low: Place, high: Place) -> list[Sighting]:
        """Delete those that overlap the span, and return them. `add_sightings` must follow."""
        ends, open_ones = stored_sightings.c.last_seen, {"source": self._source, "is_sealed": False}
        # They do not overlap one another, so only the first that ends later can reach back.
        later = sa.select(ends).filter_by(**open_ones).where(ends > high[0]).order_by(ends).limit(1)
        end = sa.func.coalesce(
            later.correlate(None).scalar_subquery(), sa.literal(high[0], UtcTime)
        )
        overlapping = stored_sightings.delete().filter_by(**open_ones)
        overlapping = overlapping.where(ends.between(low[0], end), low <= _LAST, high >= _FIRST)
        taken = [*map(sighting_of, self._db.execute(overlapping.returning(stored_sightings)))]
        self.gains.subtract(sighting.concept_id for sighting in taken)
        return taken

    def add_sightings(self, sightings: Sequence[Sighting]) -> None:
        if rows := [columns_of(sighting) | {"source": self._source} for sighting in sightings]:
            self._db.execute(stored_sightings.insert(), rows)
        self.gains.update(sighting.concept_id for sighting in sightings)
