"""Choosing frames for a change: counting them, and walking through them by id."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.database import Database
from whatsit.storage.frames.removal import latest_id
from whatsit.storage.tables import frames, results, stored_things, taught_names
from whatsit.storage.views import Clause, on_frames, on_origin

REAL_TIME = sa.func.coalesce(frames.c.seen_at, frames.c.captured_at)


class Page(NamedTuple):
    after: int
    last: int
    limit: int


class Extent(NamedTuple):
    """What some frames amount to."""

    frames: int
    first_id: int
    last_id: int
    earliest: datetime
    latest: datetime


def chosen(filters: Filters) -> list[Clause]:
    return on_frames(filters, frames)


def seen_within(filters: Filters, ids: Collection[int] = ()) -> list[Clause]:
    """As `chosen`, but a frame whose clock is wrong is placed as its tracks and sightings are."""
    in_period = on_origin(filters, frames, REAL_TIME, REAL_TIME)
    return [*in_period, *([frames.c.id.in_(ids)] if ids else [])]


def timed_by_camera(filters: Filters) -> list[Clause]:
    return [*chosen(filters), frames.c.time_origin != "arrival"]


def voting(filters: Filters) -> list[Clause]:
    theirs = stored_things.c.frame_id == results.c.frame_id
    by_things = sa.exists().where(theirs, stored_things.c.prototype_id.is_not(None))
    stands = results.c.prototype_id.is_not(None) | by_things, results.c.forgotten_by.is_(None)
    return [*chosen(filters), sa.exists().where(results.c.frame_id == frames.c.id, *stands)]


def extent_of(
    db: sa.Connection,
    which: Sequence[Clause],
    time: sa.ColumnElement[datetime] = frames.c.captured_at,
) -> Extent | None:
    ends = (end(c) for c in (frames.c.id, time) for end in (sa.func.min, sa.func.max))
    row = db.execute(sa.select(sa.func.count(), *ends).where(*which)).one()
    return Extent._make(row) if row[0] else None


def sources_where(db: sa.Connection, which: Sequence[Clause]) -> list[str]:
    return list(db.scalars(sa.select(frames.c.source).where(*which).distinct()))


def ids_where(db: sa.Connection, which: Sequence[Clause], page: Page) -> list[int]:
    return _ids(db, frames.c.id, which, page)


def latest_ids_of(db: sa.Connection, source: str, limit: int) -> list[int]:
    query = sa.select(frames.c.id).filter_by(source=source).order_by(frames.c.id.desc())
    return sorted(db.scalars(query.where((frames.c.state == "done").is_(True)).limit(limit)))


def ids_among(db: sa.Connection, ids: Collection[int], which: Clause) -> set[int]:
    return set(db.scalars(sa.select(frames.c.id).where(frames.c.id.in_(ids), which)))


def pages_of(database: Database, filters: Filters, size: int) -> Iterator[list[int]]:
    """Yield the chosen frames' ids, and hold no transaction in between."""
    ids = [0]
    while True:
        with database.read() as db:
            ids = ids_where(db, chosen(filters), Page(ids[-1], latest_id(db), size))
        if not ids:
            return
        yield ids


def count_where(db: sa.Connection, which: Sequence[Clause], page: Page) -> int:
    query = sa.select(frames.c.id).where(frames.c.id > page.after, frames.c.id <= page.last, *which)
    return db.execute(
        sa.select(sa.func.count()).select_from(query.limit(page.limit).subquery())
    ).scalar_one()


def ids_labelled(db: sa.Connection, concept_id: int, page: Page) -> list[int]:
    """Those that were given the concept, by the models or by a person."""
    columns = results.c.concept_id, results.c.corrected_id
    found = {i for c in columns for i in _ids(db, results.c.frame_id, [c == concept_id], page)}
    return sorted(found)[: page.limit]


def ids_taught(db: sa.Connection, lesson_id: int, page: Page) -> list[int]:
    """Those in which the lesson named the frame or a thing."""
    return _ids(db, taught_names.c.frame_id, [taught_names.c.lesson_id == lesson_id], page)


def ids_forgotten(db: sa.Connection, edit_id: int, page: Page) -> list[int]:
    return _ids(db, results.c.frame_id, [results.c.forgotten_by == edit_id], page)


def _ids(db: sa.Connection, key: sa.Column[int], which: Sequence[Clause], page: Page) -> list[int]:
    query = sa.select(key).where(key > page.after, key <= page.last, *which)
    return list(db.scalars(query.order_by(key).limit(page.limit)))
