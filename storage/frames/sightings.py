"""Keeping sightings true to their frames. Whoever regroups them holds the memory's lock.

Only the frames near a change are read, so a frame costs the same however long its sighting is.
"""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY
from whatsit.scene.sightings import REACH, Seen, runs_of, smoothed
from whatsit.storage.tables import concepts, frames, results, source_states, stored_sightings

SUBJECT = sa.func.coalesce(results.c.corrected_id, results.c.concept_id)
# A change alters REACH frames on each side. The next frame keeps its sighting, and so ties what
# is regrouped to the rest; REACH more are needed to judge that one.
CONTEXT = 2 * REACH + 1

Place = tuple[datetime, int]
_ORDER = frames.c.seen_at, frames.c.id
_PLACE = sa.tuple_(*_ORDER)
_shown = concepts.alias()
_SEEN = (
    sa.select(
        *_ORDER,
        frames.c.local_date,
        SUBJECT,
        sa.func.nullif(_shown.c.name, EMPTY),
        results.c.corrected_id.is_not(None),
        frames.c.box_left.is_not(None),
    )
    .join_from(frames, results)
    .where(~frames.c.is_sealed)
    .outerjoin(concepts, concepts.c.id == SUBJECT)
    .outerjoin(_shown, _shown.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id))
)


def regroup(db: sa.Connection, changed: sa.ColumnElement[bool], *, are_new: bool = False) -> None:
    """Account for the finished frames that `changed` picks: new ones, or ones with new labels."""
    query = sa.select(frames.c.source, *_ORDER).join(results).where(~frames.c.is_sealed)
    query = query.where(changed, _ORDER[0].is_not(None)).order_by(*_ORDER)
    by_source: dict[str, dict[int, datetime]] = defaultdict(dict)
    for source, seen_at, frame_id in db.execute(query):
        by_source[source][frame_id] = seen_at
    for source, left in by_source.items():
        timeline = _Timeline(db, source)
        for frame_id, seen_at in list(left.items()):
            if frame_id in left:
                for frame in timeline.mend((seen_at, frame_id), left, are_new=are_new):
                    left.pop(frame.id, None)


def regroup_source(db: sa.Connection, source: str) -> None:
    db.execute(stored_sightings.delete().filter_by(source=source, is_sealed=False))
    regroup(db, frames.c.source == source, are_new=True)


class _Timeline:
    def __init__(self, db: sa.Connection, source: str) -> None:
        self._db, self._source = db, source
        self._frames = _SEEN.where(frames.c.source == source)
        gap_s = db.execute(sa.select(source_states.c.gap_s).filter_by(source=source)).scalar_one()
        self._gap = timedelta(seconds=gap_s)

    def mend(self, start: Place, changed: dict[int, datetime], *, are_new: bool) -> list[Seen]:
        """Regroup from `start` until the changes thin out, and return the frames gone over."""
        earlier = self._frames.where(start > _PLACE).order_by(*(c.desc() for c in _ORDER))
        read = [Seen(*row) for row in self._db.execute(earlier.limit(CONTEXT))][::-1]
        first, unchanged = REACH if len(read) == CONTEXT else 0, 0
        for frame in self._onwards(start):
            read.append(frame)
            if (unchanged := 0 if frame.id in changed else unchanged + 1) == CONTEXT:
                break
        window = smoothed(read, self._gap)[first : -REACH if unchanged == CONTEXT else None]
        self._replace(window, changed if are_new else {})
        return window

    def _onwards(self, start: Place) -> Iterator[Seen]:
        query, size = self._frames.where(start <= _PLACE), 32
        while True:
            page = [Seen(*row) for row in self._db.execute(query.order_by(*_ORDER).limit(size))]
            yield from page
            if len(page) < size:
                return
            query, size = self._frames.where(page[-1].place < _PLACE), min(2 * size, 4096)

    def _replace(self, window: list[Seen], uncounted: dict[int, datetime]) -> None:
        low, high = window[0].place, window[-1].place
        overlapping = stored_sightings.delete().where(
            stored_sightings.c.source == self._source,
            ~stored_sightings.c.is_sealed,
            stored_sightings.c.last_seen >= low[0],
            sa.tuple_(stored_sightings.c.last_seen, stored_sightings.c.last_frame_id) >= low,
            sa.tuple_(stored_sightings.c.first_seen, stored_sightings.c.first_frame_id) <= high,
        )
        rows = [self._row(run) for run in runs_of(window, self._gap)]
        # A sighting that sticks out of the window keeps that part.
        for old in self._db.execute(overlapping.returning(stored_sightings)).all():
            end = old.last_seen, old.last_frame_id
            beyond = self._count(high, end, uncounted) if end > high else 0
            if end > high:
                rows[-1] |= {"last_seen": old.last_seen, "last_frame_id": old.last_frame_id}
                rows[-1]["frames"] += beyond
            if (old.first_seen, old.first_frame_id) < low:
                within = sum(each.place <= end and each.id not in uncounted for each in window)
                kept = "first_seen", "first_frame_id", "local_date"
                rows[0] |= {name: getattr(old, name) for name in kept}
                rows[0]["frames"] += old.frames - within - beyond
        if rows:
            self._db.execute(stored_sightings.insert(), rows)

    def _count(self, after: Place, to: Place, uncounted: dict[int, datetime]) -> int:
        query = self._frames.with_only_columns(sa.func.count()).where(after < _PLACE, to >= _PLACE)
        early = sum(after < (seen_at, frame_id) <= to for frame_id, seen_at in uncounted.items())
        return self._db.execute(query).scalar_one() - early

    def _row(self, run: list[Seen]) -> dict[str, Any]:
        return {
            "source": self._source,
            "concept_id": run[0].concept_id,
            "first_seen": run[0].seen_at,
            "first_frame_id": run[0].id,
            "last_seen": run[-1].seen_at,
            "last_frame_id": run[-1].id,
            "local_date": run[0].local_date,
            "frames": len(run),
        }
