"""The routes for maps. An object may be seen by any source, so a limited token cannot use them."""

from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel

from whatsit.domain.filters import Filters
from whatsit.domain.shapes import MapZone
from whatsit.services import queries
from whatsit.services.objects.zones import list_map_zones, remove_map_zone, set_map_zone
from whatsit.web.access import ADMIN, READ
from whatsit.web.context import ABSENT, Db
from whatsit.web.filters import BeforeId, Confidence, Limit, Time
from whatsit.web.readable import Name

router = APIRouter(prefix="/v1")


class MapObject(BaseModel):
    object_id: int
    map: str
    label: str
    confidence: float
    x: float
    y: float
    z: float
    first_seen: datetime
    last_seen: datetime
    views: int
    best_thing_id: int | None
    missing_since: datetime | None
    moved_at: datetime | None
    verified: bool


@router.get("/objects", dependencies=READ)
def list_objects(
    database: Db,
    map: Name = "",
    zone: Name = "",
    label: Name = "",
    kind: Name = "",
    since: Time = None,
    until: Time = None,
    min_confidence: Confidence = 0,
    before: BeforeId = None,
    limit: Limit = 100,
) -> list[MapObject]:
    """Objects on maps, from the highest `object_id` backwards."""
    filters = Filters(
        label=label, kind=kind, since=since, until=until, min_confidence=min_confidence
    )
    return [
        MapObject(**row) for row in queries.objects(database, filters, map, zone, before, limit)
    ]


@router.get("/map-zones", dependencies=READ)
def read_map_zones(database: Db, map: Name = "") -> list[MapZone]:
    return list_map_zones(database, map)


@router.put("/map-zones", dependencies=ADMIN)
def put_map_zone(zone: MapZone, database: Db) -> MapZone:
    """Add a zone, or replace the map's zone of that name."""
    set_map_zone(database, zone)
    return zone


@router.delete("/map-zones", dependencies=ADMIN, status_code=204, responses=ABSENT)
def delete_map_zone(map: Name, name: Name, database: Db) -> None:
    remove_map_zone(database, map, name)
