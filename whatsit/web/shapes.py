"""The routes for zones and lines."""

from typing import Annotated

from fastapi import APIRouter, Query

from whatsit.domain.shapes import Line, Shape, Zone
from whatsit.services.tracks.shapes import list_shapes, remove_shape, set_shape
from whatsit.web.access import ADMIN, Reader
from whatsit.web.context import ABSENT, Db
from whatsit.web.readable import Name, ReadableSource

router = APIRouter(prefix="/v1")

Past = Annotated[bool, Query(description="Also apply it to stored tracks, in the background.")]
Purge = Annotated[bool, Query(description="Discard what it counted, which is otherwise hidden.")]


@router.get("/zones", response_model=list[Zone])
def list_zones(source: ReadableSource, token: Reader, database: Db) -> list[Shape]:
    return [x for x in list_shapes(database, source, "zone") if token.may_use(x.source)]


@router.put("/zones", dependencies=ADMIN)
def set_zone(zone: Zone, database: Db, past: Past = True) -> Zone:
    """Add a zone, or replace the source's zone of that name."""
    set_shape(database, zone, with_past=past)
    return zone


@router.delete("/zones", dependencies=ADMIN, status_code=204, responses=ABSENT)
def remove_zone(source: Name, name: Name, database: Db, purge: Purge = False) -> None:
    remove_shape(database, source, "zone", name, purge=purge)


@router.get("/lines", response_model=list[Line])
def list_lines(source: ReadableSource, token: Reader, database: Db) -> list[Shape]:
    return [x for x in list_shapes(database, source, "line") if token.may_use(x.source)]


@router.put("/lines", dependencies=ADMIN)
def set_line(line: Line, database: Db, past: Past = True) -> Line:
    """Add or replace a line. `in` is to your right as you walk from its first point."""
    set_shape(database, line, with_past=past)
    return line


@router.delete("/lines", dependencies=ADMIN, status_code=204, responses=ABSENT)
def remove_line(source: Name, name: Name, database: Db, purge: Purge = False) -> None:
    remove_shape(database, source, "line", name, purge=purge)
