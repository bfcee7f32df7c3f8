"""Things' positions, as views of objects. Whoever changes them has the map's lock."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.frames import Box
from whatsit.scene.objects import WINDOW, Looks, MapObject, View
from whatsit.scene.positions import Position
from whatsit.storage.bulk import insert_rows
from whatsit.storage.columns import box_of
from whatsit.storage.for_each import ForEach
from whatsit.storage.objects.objects import delete_objects, looks_of, position_columns
from whatsit.storage.objects.tables import object_views, stored_objects
from whatsit.storage.schema import Id
from whatsit.storage.tables import stored_things, thing_vectors
from whatsit.storage.views import Clause

_own, _things = object_views.c, stored_things.c
_LOOKS = thing_vectors.c["vector", "embedded_by", "appearance"]
_PLAIN = (
    *("thing_id", "frame_id", "source", "seen_at"),
    *("concept_id", "confidence", "verified_by", "object_id", "place_id"),
)
_VIEWS = sa.select(object_views, *_LOOKS).outerjoin(
    thing_vectors, thing_vectors.c.thing_id == _own.thing_id
)
_LATEST_FIRST = _own.seen_at.desc(), _own.id.desc()
_LATEST = ForEach(
    lambda object_id: (
        _VIEWS.where(_own.object_id == object_id).order_by(*_LATEST_FIRST).limit(WINDOW)
    ),
    Id,
)
_SURPLUS = ForEach(
    lambda object_id: (
        sa.select(_own.id)
        .where(_own.object_id == object_id, _own.thing_id.is_(None))
        .order_by(*_LATEST_FIRST)
        .offset(WINDOW)
    ),
    Id,
)


class SeenThing(NamedTuple):
    id: int
    frame_id: int
    box: Box
    concept_id: int
    confidence: float
    verified_by: int | None
    part_of: int | None
    looks: Looks


def things_seen_in(db: sa.Connection, frame_id: int) -> list[SeenThing]:
    return _seen(db, _things.frame_id == frame_id)


def things_seen(db: sa.Connection, ids: Collection[int]) -> list[SeenThing]:
    return _seen(db, _things.id.in_(ids))


def _seen(db: sa.Connection, which: Clause) -> list[SeenThing]:
    query = sa.select(stored_things, *_LOOKS).outerjoin(thing_vectors).where(which)
    return [
        SeenThing(
            *(row.id, row.frame_id, Box(*box_of(row) or ()), row.concept_id),
            1.0 if row.is_verified else row.confidence,
            (row.verified_by or 0) if row.is_verified else None,
            row.part_of,
            looks_of(row),
        )
        for row in db.execute(query.order_by(_things.id))
    ]


def views_in(db: sa.Connection, frame_id: int) -> list[View]:
    """Those whose things have expired are left out."""
    query = _VIEWS.where(_own.frame_id == frame_id)
    return [_view(row) for row in db.execute(query) if row.thing_id]


def latest_views(db: sa.Connection, object_ids: Sequence[int]) -> list[list[View]]:
    """Return each object's, the latest first."""
    return [
        sorted(map(_view, rows), key=lambda each: (each.seen_at, each.id), reverse=True)
        for rows in _LATEST(db, [[each] for each in object_ids])
    ]


def positions_of(db: sa.Connection, thing_ids: Collection[int]) -> dict[int, list[float]]:
    query = sa.select(*_own["thing_id", "x", "y", "z"]).where(_own.thing_id.in_(thing_ids))
    return {thing_id: position for thing_id, *position in (db.execute(query) if thing_ids else ())}


def first_seen(db: sa.Connection, object_id: int) -> datetime | None:
    query = sa.select(_own.seen_at).filter_by(object_id=object_id).order_by(_own.seen_at)
    return db.scalars(query.limit(1)).first()


def latest_verified(db: sa.Connection, object_id: int) -> int | None:
    """Return the concept that a person gave it last."""
    query = sa.select(_own.concept_id).where(_own.object_id == object_id, _own.verified_by >= 0)
    return db.scalars(query.order_by(_own.verified_by.desc()).limit(1)).first()


def add_views(db: sa.Connection, map_name: str, new: Sequence[View]) -> None:
    rows = [
        {name: getattr(each, name) for name in _PLAIN}
        | position_columns(each.position)
        | {"map": map_name, "origin": each.origin.round(3).tolist(), "box": [*each.box]}
        for each in new
    ]
    insert_rows(db, object_views, rows)


def delete_views(db: sa.Connection, gone: Collection[View]) -> None:
    if gone:
        db.execute(object_views.delete().where(_own.id.in_([each.id for each in gone])))


def hand_over_views(
    db: sa.Connection, lost: MapObject, heir: MapObject, *, has_moved: bool
) -> None:
    theirs = object_views.update().filter_by(object_id=lost.id)
    if not has_moved:
        db.execute(theirs.filter_by(place_id=lost.place_id).values(place_id=heir.place_id))
    db.execute(theirs.values(object_id=heir.id))


def moved_at(db: sa.Connection, object_id: int, place_id: int | None) -> datetime | None:
    """Return when it was first seen at this place, if it had been seen at another."""
    its = sa.select(_own.seen_at).filter_by(object_id=object_id).order_by(_own.seen_at)
    arrived_at = db.scalars(its.filter_by(place_id=place_id).limit(1)).first()
    return None if arrived_at == first_seen(db, object_id) else arrived_at


def maps_with(db: sa.Connection, table: sa.Table, which: Sequence[Clause]) -> set[str]:
    return set(db.scalars(sa.select(table.c.map).where(*which).distinct()))


def views_where(
    db: sa.Connection, map_name: str, which: Sequence[Clause], limit: int | None
) -> list[View]:
    return [*map(_view, db.execute(_VIEWS.where(_own.map == map_name, *which).limit(limit)))]


def expire_views(db: sa.Connection, frame_ids: Collection[int], *, is_going: bool) -> None:
    """Retention has deleted some of these frames' things, or the frames are going.

    They still count for their objects. A listed one keeps the latest few, and any other is dropped.
    """
    is_gone = sa.true() if is_going else ~sa.exists().where(_things.id == _own.thing_id)
    which = _own.frame_id.in_(frame_ids), is_gone
    if not maps_with(db, object_views, which):
        return
    best = stored_objects.c.best_thing_id.in_(sa.select(_own.thing_id).where(*which))
    db.execute(stored_objects.update().where(best).values(best_thing_id=None, best_merit=-1))
    db.execute(object_views.delete().where(*which).filter_by(object_id=None))
    expiry = object_views.update().where(*which).values(thing_id=None)
    ids = sorted(set(db.scalars(expiry.returning(_own.object_id))))
    has_thing = sa.exists().where(_own.object_id == stored_objects.c.id, _own.thing_id.is_not(None))
    unlisted = sa.select(stored_objects.c.id).filter_by(is_listed=False).where(~has_thing)
    delete_objects(db, dropped := db.scalars(unlisted.where(stored_objects.c.id.in_(ids))).all())
    surplus = [row.id for rows in _SURPLUS(db, [[each] for each in ids]) for row in rows]
    for chosen in (_own.id.in_(surplus), _own.object_id.in_(dropped)):
        db.execute(object_views.delete().where(chosen))


def _view(row: sa.Row[*tuple[Any, ...]]) -> View:
    return View(
        position=Position(np.array([row.x, row.y, row.z]), np.array(row.extent)),
        origin=np.array(row.origin),
        box=Box(*row.box),
        looks=looks_of(row),
        **{name: getattr(row, name) for name in (*_PLAIN, "id")},
    )
