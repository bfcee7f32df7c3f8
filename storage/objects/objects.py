"""The objects on a map. Whoever changes them has the map's lock."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

import numpy as np
import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.scene.cells import cell_of
from whatsit.scene.objects import Looks, MapObject
from whatsit.scene.positions import Position
from whatsit.storage.bulk import insert_numbered, replace_rows
from whatsit.storage.columns import pack_directions, unpack_appearance, unpack_directions
from whatsit.storage.frames.selection import Page
from whatsit.storage.objects.tables import stored_objects
from whatsit.storage.schema import Id, UtcTime
from whatsit.storage.views import Clause, Row, on_label, on_period, rows_of, view

MOVE_CANDIDATES = (
    64  # The latest to go missing or to arrive, among which a moved one is looked for.
)

_own = stored_objects.c
_PLAIN = (
    *("concept_id", "place_id", "first_seen", "last_seen", "is_whole", "confidence", "views"),
    *("best_thing_id", "best_merit", "is_listed", "missing_since", "moved_at"),
)
objects = view(
    "objects",
    *("map", "label", "confidence", "x", "y", "z", "views", "best_thing_id"),
    object_id=Id,
    verified=sa.Boolean,
    **dict.fromkeys(("first_seen", "last_seen", "missing_since", "moved_at"), UtcTime),
)
object_zones = view("object_zones", "zone", object_id=Id)


def objects_in(db: sa.Connection, map_name: str, cells: Collection[int]) -> list[MapObject]:
    return _read(db, sa.select(stored_objects).where(_own.map == map_name, _own.cell.in_(cells)))


def read_objects(db: sa.Connection, ids: Collection[int]) -> list[MapObject]:
    return _read(db, sa.select(stored_objects).where(_own.id.in_(ids))) if ids else []


def latest_missing(db: sa.Connection, map_name: str) -> list[MapObject]:
    return _latest(db, map_name, _own.missing_since, _own.missing_since.is_not(None))


def latest_arrivals(db: sa.Connection, map_name: str, after: datetime) -> list[MapObject]:
    return _latest(db, map_name, _own.arrived_at, _own.arrived_at > after)


def add_objects(db: sa.Connection, map_name: str, new: Sequence[MapObject]) -> None:
    """Give them their ids."""
    ids = insert_numbered(db, stored_objects, [_row(map_name, x) for x in new]) if new else []
    for each, object_id in zip(new, ids, strict=True):
        each.id = object_id


def write_objects(db: sa.Connection, map_name: str, changed: Collection[MapObject]) -> None:
    replace_rows(db, stored_objects, [{"id": x.id} | _row(map_name, x) for x in changed])


def delete_objects(db: sa.Connection, ids: Collection[int]) -> None:
    if ids:
        db.execute(stored_objects.delete().where(_own.id.in_(ids)))


def latest_object(db: sa.Connection) -> int:
    return db.scalar(sa.select(sa.func.max(_own.id))) or 0


def contested_objects(db: sa.Connection, concept_ids: Collection[int], page: Page) -> list[int]:
    """Return those that have votes for one of these concepts."""
    votes = sa.cast(_own.votes, sa.Text)
    query = sa.select(_own.id).where(_own.id > page.after, _own.id <= page.last)
    query = query.where(sa.or_(*(votes.contains(f"[{i},") for i in concept_ids)))
    return list(db.scalars(query.order_by(_own.id).limit(page.limit)))


def maps_of_objects(db: sa.Connection, ids: Collection[int]) -> dict[int, str]:
    return dict(db.execute(sa.select(_own.id, _own.map).where(_own.id.in_(ids))).all())


def list_objects(
    db: sa.Connection,
    filters: Filters,
    map_name: str | None,
    zone: str | None,
    before: int | None,
    limit: int | None,
) -> list[Row]:
    """Return them from the highest id backwards."""
    own = objects.c
    which = [*on_label(filters, own.label), *on_period(filters, own.first_seen, own.last_seen)]
    which += [own.confidence >= filters.min_confidence]
    which += [own.map == map_name] if map_name else []
    which += [] if before is None else [own.object_id < before]
    if zone:
        in_zone = object_zones.c.zone == zone, object_zones.c.object_id == own.object_id
        which += [sa.exists().where(*in_zone)]
    return rows_of(db, sa.select(objects).where(*which).order_by(own.object_id.desc()).limit(limit))


def _latest(
    db: sa.Connection, map_name: str, time: sa.ColumnElement[Any], which: Clause
) -> list[MapObject]:
    query = sa.select(stored_objects).filter_by(map=map_name, is_listed=True).where(which)
    return _read(db, query.order_by(time.desc()).limit(MOVE_CANDIDATES))


def _read(db: sa.Connection, query: sa.Executable) -> list[MapObject]:
    return [
        MapObject(
            id=row.id,
            position=Position(np.array([row.x, row.y, row.z]), np.array(row.extent)),
            votes=Counter(dict(row.votes)),
            looks=looks_of(row),
            **{name: getattr(row, name) for name in _PLAIN},
        )
        for row in db.execute(query)
    ]


def looks_of(row: sa.Row[*tuple[Any, ...]]) -> Looks:
    vector = unpack_directions([row.vector])[0] if row.vector else None
    return Looks(vector, row.embedded_by or "", unpack_appearance(row.appearance))


def position_columns(position: Position) -> Row:
    """Positions are kept to the millimetre."""
    centre, extent = (each.round(3).tolist() for each in position)
    return dict(zip("xyz", centre, strict=True)) | {"extent": extent}


def _row(map_name: str, each: MapObject) -> Row:
    vector = each.looks.vector
    return {
        **{name: getattr(each, name) for name in (*_PLAIN, "arrived_at", "is_verified")},
        **position_columns(each.position),
        "map": map_name,
        "cell": cell_of(each.position.centre),
        "votes": sorted(each.votes.items()),
        "vector": None if vector is None else pack_directions(vector[None])[0],
        "embedded_by": each.looks.embedded_by,
        "appearance": each.looks.appearance.tobytes(),
    }
