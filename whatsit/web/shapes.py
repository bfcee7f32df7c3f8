"""The routes for zones and lines."""

from typing import Annotated

from fastapi import APIRouter, Query

from whatsit.domain.shapes import Line, Shape, Zone
from whatsit.domain.text import storable
from whatsit.domain.tokens import Scope
from whatsit.services.tracks.shapes import list_shapes, remove_shape, set_shape
from whatsit.web.access import Reader, needs
from whatsit.web.context import Context, Problem
from whatsit.web.filters import Name
from whatsit.web.readable import ReadableSource

router = APIRouter(prefix="/v1")

ADMIN = [needs(Scope.ADMIN)]
ABSENT: dict[int | str, dict[str, object]] = {404: {"model": Problem}}
Past = Annotated[bool, Query(description="Also apply it to stored tracks, in the background.")]
Purge = Annotated[bool, Query(description="Discard what it counted, which is otherwise hidden.")]


@router.get("/zones", response_model=list[Zone])
def list_zones(source: ReadableSource, token: Reader, context: Context) -> list[Shape]:
    zones = list_shapes(context.deployment.database, source, "zone")
    return [zone for zone in zones if token.may_use(zone.source)]


@router.put("/zones", dependencies=ADMIN)
def set_zone(zone: Zone, context: Context, past: Past = True) -> Zone:
    """Add a zone, or replace the source's zone of that name."""
    set_shape(context.deployment.database, zone, with_past=past)
    return zone


@router.delete("/zones", dependencies=ADMIN, status_code=204, responses=ABSENT)
def remove_zone(source: Name, name: Name, context: Context, purge: Purge = False) -> None:
    remove_shape(context.deployment.database, storable(source), "zone", storable(name), purge=purge)


@router.get("/lines", response_model=list[Line])
def list_lines(source: ReadableSource, token: Reader, context: Context) -> list[Shape]:
    lines = list_shapes(context.deployment.database, source, "line")
    return [line for line in lines if token.may_use(line.source)]


@router.put("/lines", dependencies=ADMIN)
def set_line(line: Line, context: Context, past: Past = True) -> Line:
    """Add or replace a line. `in` is to your right as you walk from its first point."""
    set_shape(context.deployment.database, line, with_past=past)
    return line


@router.delete("/lines", dependencies=ADMIN, status_code=204, responses=ABSENT)
def remove_line(source: Name, name: Name, context: Context, purge: Purge = False) -> None:
    remove_shape(context.deployment.database, storable(source), "line", storable(name), purge=purge)
