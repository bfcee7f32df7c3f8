"""Zones on a map."""

from itertools import pairwise

import sqlalchemy as sa

from whatsit.domain.arrays import Doubles
from whatsit.domain.shapes import MapZone
from whatsit.storage.bulk import insert_numbered, insert_rows
from whatsit.storage.objects.tables import map_zones, zone_edges

_own, _edge = map_zones.c, zone_edges.c


def put_map_zone(db: sa.Connection, zone: MapZone) -> None:
    delete_map_zone(db, zone.map, zone.name)
    (zone_id,) = insert_numbered(db, map_zones, [zone.model_dump() | {"area": zone.area}])
    edges = [
        {"zone_id": zone_id, "x1": x1, "y1": y1, "x2": x2, "y2": y2}
        for (x1, y1), (x2, y2) in pairwise([*zone.points, zone.points[0]])
        if y1 != y2
    ]
    insert_rows(db, zone_edges, edges)


def delete_map_zone(db: sa.Connection, map_name: str, name: str) -> bool:
    return bool(db.execute(map_zones.delete().filter_by(map=map_name, name=name)).rowcount)


def read_map_zones(db: sa.Connection, map_name: str | None) -> list[MapZone]:
    query = sa.select(*_own["map", "name", "points"]).order_by(_own.map, _own.name)
    rows = db.execute(query.filter_by(map=map_name) if map_name else query)
    return [MapZone(**row._asdict()) for row in rows]


def zones_at(db: sa.Connection, map_name: str, point: Doubles) -> list[str]:
    """Return the smallest first. The view `object_zones` has the same rule."""
    x, y = point[:2].round(3).tolist()
    meets = _edge.x1 + (y - _edge.y1) * (_edge.x2 - _edge.x1) / (_edge.y2 - _edge.y1)
    query = sa.select(_own.name).join(zone_edges).where(_own.map == map_name, meets > x)
    query = query.where((_edge.y1 > y) != (_edge.y2 > y)).group_by(_own.name, _own.area)
    return list(db.scalars(query.having(sa.func.count() % 2 == 1).order_by(_own.area, _own.name)))
