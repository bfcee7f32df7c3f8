"""`whatsit zones` and `whatsit lines`."""

from typing import Annotated, Any

import typer

from whatsit.cli import options
from whatsit.cli.options import Source
from whatsit.cli.output import AsJson, print_dicts, progress
from whatsit.domain.shapes import SHAPES, MapZone, ShapeKind
from whatsit.domain.validation import checked
from whatsit.services.changes import apply_changes
from whatsit.services.connect import connect_database
from whatsit.services.objects.zones import list_map_zones, remove_map_zone, set_map_zone
from whatsit.services.tracks.shapes import list_shapes, remove_shape, set_shape
from whatsit.services.tracks.stages import catch_up

zones, lines = typer.Typer(), typer.Typer()

Points = Annotated[
    list[str],
    typer.Argument(metavar="X,Y...", help="In fractions of the picture, from its top left."),
]
Past = Annotated[
    bool, typer.Option("--past/--no-past", help="Whether to apply it to stored tracks.")
]
Purge = Annotated[bool, typer.Option("--purge", help="Discard what it counted, for good.")]
AnySource = Annotated[str | None, typer.Argument(parser=options.source, metavar="[SOURCE]")]
OnMap = Annotated[
    bool, typer.Option("--map", help="SOURCE is the name of a robot's map, and X,Y are in metres.")
]


@zones.command("add", context_settings={"ignore_unknown_options": True})  # As "-1,2" would be.
def add_zone(
    source: Source,
    name: options.Name,
    points: Points,
    loiter: Annotated[
        float | None, typer.Option(help="Seconds inside that are loitering: 60.")
    ] = None,
    past: Past = True,
    on_map: OnMap = False,
) -> None:
    """Add a zone with three or more corners, or replace the one of that name."""
    if unknown := [each for each in (source, name, *points) if each.startswith("--")]:
        raise typer.BadParameter(f"there is no option {unknown[0]}")
    fields = {"name": name, "points": points} | ({} if loiter is None else {"loiter": loiter})
    if on_map:
        zone = checked(MapZone, fields | {"map": source})
        set_map_zone(connect_database(), zone)
    else:
        _add("zone", past, source=source, **fields)


@lines.command("add")
def add_line(source: Source, name: options.Name, points: Points, past: Past = True) -> None:
    """Add or replace a line. `in` is to your right as you walk from its first point."""
    _add("line", past, source=source, name=name, points=points)


def _add(kind: ShapeKind, with_past: bool, **fields: Any) -> None:
    shape, database = checked(SHAPES[kind], fields), connect_database()
    if change_id := set_shape(database, shape, with_past=with_past):
        with progress("Applying it to stored tracks"):
            apply_changes(database, change_id)
            catch_up(database, [shape.source])


@zones.command("list")
def list_zones(source: AnySource = None, on_map: OnMap = False, as_json: AsJson = False) -> None:
    """Show the zones of one source, or of all."""
    if on_map:
        found = map(vars, list_map_zones(connect_database(), source))
        print_dicts(found, [*MapZone.model_fields], as_json=as_json)
    else:
        _list("zone", source, as_json=as_json)


@lines.command("list")
def list_lines(source: AnySource = None, as_json: AsJson = False) -> None:
    """Show the lines of one source, or of all."""
    _list("line", source, as_json=as_json)


def _list(kind: ShapeKind, source: str | None, *, as_json: bool) -> None:
    shapes = list_shapes(connect_database(), source, kind)
    print_dicts(map(vars, shapes), [*SHAPES[kind].model_fields], as_json=as_json)


@zones.command("remove")
def remove_zone(
    source: Source, name: options.Name, purge: Purge = False, on_map: OnMap = False
) -> None:
    """Remove a zone. What it counted is hidden until you add it again."""
    if on_map:
        remove_map_zone(connect_database(), source, name)
    else:
        remove_shape(connect_database(), source, "zone", name, purge=purge)


@lines.command("remove")
def remove_line(source: Source, name: options.Name, purge: Purge = False) -> None:
    """Remove a line. What it counted is hidden until you add it again."""
    remove_shape(connect_database(), source, "line", name, purge=purge)
