"""A source's timeline: its finished frames in capture order, and its sightings."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta

import sqlalchemy as sa

from whatsit.scene.sightings import Place, Seen, Sighting
from whatsit.storage.tables import concepts, frames, results, source_states, stored_sightings

_SUBJECT = sa.func.coalesce(results.c.corrected_id, results.c.concept_id)
_ORDER = frames.c.seen_at, frames.c.id
_PLACE = sa.tuple_(*_ORDER)
_FIRST = sa.tuple_(stored_sightings.c.first_seen, stored_sightings.c.first_frame_id)
_LAST = sa.tuple_(stored_sightings.c.last_seen, stored_sightings.c.last_frame_id)
_shown = concepts.alias()
_SEEN = (
    sa.select(
        *_ORDER,
        frames.c.local_date,
        _SUBJECT,
        _shown.c.name,
        results.c.corrected_id.is_not(None),
        frames.c.box_left.is_not(None),
    )
    .join_from(frames, results)
    .where(~frames.c.is_sealed)
    .outerjoin(concepts, concepts.c.id == _SUBJECT)
    .outerjoin(_shown, _shown.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id))
)

Places = dict[str, list[Place]]  # By source, in order.


def places_of_frames(db: sa.Connection, ids: Collection[int]) -> Places:
    return _places(db, frames.c.id.in_(ids))


def places_of_concepts(db: sa.Connection, ids: Collection[int]) -> Places:
    return _places(db, _SUBJECT.in_(ids))


def places_of_source(db: sa.Connection, source: str) -> Places:
    return _places(db, frames.c.source == source)


def _places(db: sa.Connection, which: sa.ColumnElement[bool]) -> Places:
    query = sa.select(frames.c.source, *_ORDER).join(results).where(~frames.c.is_sealed)
    places = defaultdict(list)
    for source, seen_at, frame_id in db.execute(
        query.where(which, frames.c.seen_at.is_not(None)).order_by(*_ORDER)
    ):
        places[source].append((seen_at, frame_id))
    return places


class Timeline:
    """It leaves out what retention has sealed."""

    def __init__(self, db: sa.Connection, source: str) -> None:
        self._db, self._source = db, source
        self._frames = _SEEN.where(frames.c.source == source)
        gap_s = db.execute(sa.select(source_states.c.gap_s).filter_by(source=source)).scalar_one()
        self.gap = timedelta(seconds=gap_s)

    def before(self, place: Place, limit: int) -> list[Seen]:
        earlier = self._frames.where(place > _PLACE).order_by(*(c.desc() for c in _ORDER))
        return [Seen(*row) for row in self._db.execute(earlier.limit(limit))][::-1]

    def onwards(self, start: Place) -> Iterator[Seen]:
        query, size = self._frames.where(start <= _PLACE), 32
        while True:
            page = [Seen(*row) for row in self._db.execute(query.order_by(*_ORDER).limit(size))]
            yield from page
            if len(page) < size:
                return
            query, size = self._frames.where(page[-1].place < _PLACE), min(2 * size, 4096)

    def count(self, after: Place, to: Place) -> int:
        query = self._frames.with_only_columns(sa.func.count()).where(after < _PLACE, to >= _PLACE)
        return self._db.execute(query).scalar_one()

    def take_sightings(self, low: Place, high: Place) -> list[Sighting]:
        """Delete those that overlap the span, and return them."""
        overlapping = stored_sightings.delete().filter_by(source=self._source, is_sealed=False)
        overlapping = overlapping.where(
            stored_sightings.c.last_seen >= low[0], low <= _LAST, high >= _FIRST
        )
        return [
            Sighting(
                row.concept_id,
                (row.first_seen, row.first_frame_id),
                (row.last_seen, row.last_frame_id),
                row.local_date,
                row.frames,
            )
            for row in self._db.execute(overlapping.returning(stored_sightings))
        ]

    def clear_sightings(self) -> None:
        self._db.execute(stored_sightings.delete().filter_by(source=self._source, is_sealed=False))

    def add_sightings(self, sightings: Sequence[Sighting]) -> None:
        rows = [
            {
                "source": self._source,
                "concept_id": sighting.concept_id,
                "first_seen": sighting.first[0],
                "first_frame_id": sighting.first[1],
                "last_seen": sighting.last[0],
                "last_frame_id": sighting.last[1],
                "local_date": sighting.local_date,
                "frames": sighting.frames,
            }
            for sighting in sightings
        ]
        if rows:
            self._db.execute(stored_sightings.insert(), rows)
