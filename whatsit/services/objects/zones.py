"""Drawing zones on a map."""

from whatsit.domain.errors import InputError, NotFoundError
from whatsit.domain.limits import MAX_MAP_ZONES
from whatsit.domain.shapes import MapZone
from whatsit.storage.database import Database, lock
from whatsit.storage.objects import zones


def set_map_zone(database: Database, zone: MapZone) -> None:
    """It replaces any of its name, and holds for stored objects at once."""
    with database.write() as db:
        lock(db, "map zones")
        if len({zone.name, *(x.name for x in zones.read_map_zones(db, zone.map))}) > MAX_MAP_ZONES:
            raise InputError(f"the map {zone.map!r} has the limit of {MAX_MAP_ZONES} zones")
        zones.put_map_zone(db, zone)


def remove_map_zone(database: Database, map_name: str, name: str) -> None:
    with database.write() as db:
        if not zones.delete_map_zone(db, map_name, name):
            raise NotFoundError(
                f"the map {map_name!r} has no zone {name!r}; see `whatsit zones list --map`"
            )


def list_map_zones(database: Database, map_name: str | None) -> list[MapZone]:
    with database.read() as db:
        return zones.read_map_zones(db, map_name)
