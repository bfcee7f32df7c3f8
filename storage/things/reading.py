"""Things as people see them, from the public views."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import NotFoundError
from whatsit.domain.filters import Filters
from whatsit.storage.columns import box_of
from whatsit.storage.labels.concepts import concepts_passing
from whatsit.storage.tables import results, stored_things
from whatsit.storage.tracks.tables import track_things
from whatsit.storage.views import (
    Row,
    last_seen,
    observations,
    on_frames,
    on_label,
    on_view,
    rows_of,
    things,
)

_SUREST_FIRST = things.c.confidence.desc(), things.c.thing_id


def things_in(
    db: sa.Connection, frame_ids: Collection[int], filters: Filters | None = None
) -> dict[int, list[Row]]:
    """Return each frame's things as its JSON has them, the surest first."""
    found = defaultdict(list)
    query = sa.select(things).where(things.c.frame_id.in_(frame_ids))
    query = query.where(*on_label(filters or Filters(), things.c.label))
    for row in db.execute(query.order_by(*_SUREST_FIRST)) if frame_ids else ():
        brief = {"id": row.thing_id, "label": row.label, "confidence": row.confidence}
        found[row.frame_id].append(brief | {"box": box_of(row)})
    return {frame_id: found[frame_id] for frame_id in frame_ids}


def whole_things_in(db: sa.Connection, frame_id: int) -> list[Row]:
    query = sa.select(things).filter_by(frame_id=frame_id).order_by(*_SUREST_FIRST)
    return [*map(_whole, db.execute(query))]


def track_ids(db: sa.Connection, thing_ids: Collection[int]) -> dict[int, int]:
    """Return that of each of these things that is in a track."""
    query = sa.select(track_things.c.thing_id, track_things.c.track_id)
    return dict(db.execute(query.where(track_things.c.thing_id.in_(thing_ids))).all())


def read_thing(db: sa.Connection, thing_id: int) -> Row:
    if row := db.execute(sa.select(things).filter_by(thing_id=thing_id)).first():
        return _whole(row)
    raise NotFoundError(f"there is no thing with the thing_id {thing_id}")


def latest_things(db: sa.Connection, filters: Filters, before: int | None, limit: int) -> list[Row]:
    """Return those that were stored last, or last before the thing with the id `before`."""
    query = sa.select(things).where(*on_frames(filters, things))
    if filters.label or filters.kind:
        # Given the ids themselves, Postgres can tell a common label from a rare one.
        ids = db.scalars(concepts_passing(filters)).all()
        query = query.join(stored_things, stored_things.c.id == things.c.thing_id)
        query = query.where(stored_things.c.concept_id.in_(ids))
    query = query if before is None else query.where(things.c.thing_id < before)
    return [*map(_whole, db.execute(query.order_by(things.c.thing_id.desc()).limit(limit)))]


def read_last_seen(db: sa.Connection, filters: Filters, limit: int) -> list[Row]:
    latest_first = last_seen.c.captured_at.desc(), last_seen.c.thing_id.desc()
    query = sa.select(last_seen).where(*on_view(filters, last_seen))
    return rows_of(db, query.order_by(*latest_first).limit(limit))


def searched_frames(db: sa.Connection, filters: Filters, after: int, limit: int) -> list[Row]:
    """Return the next observations that have been searched for things, by their ids."""
    query = sa.select(observations).join_from(
        observations, results, results.c.frame_id == observations.c.frame_id
    )
    query = query.where(results.c.things_by.is_not(None), *on_frames(filters, observations))
    page = query.where(observations.c.frame_id > after).order_by(observations.c.frame_id)
    return rows_of(db, page.limit(limit))


def _whole(row: sa.Row[*tuple[Any, ...]]) -> Row:
    plain = {name: value for name, value in row._asdict().items() if not name.startswith("box_")}
    return plain | {"id": row.thing_id, "box": box_of(row)}
