"""`whatsit zones` and `whatsit lines`."""

from typing import Annotated, Any

import typer

from whatsit.cli import options
from whatsit.cli.options import Source
from whatsit.cli.output import AsJson, print_dicts, progress
from whatsit.domain.shapes import SHAPES, ShapeKind
from whatsit.domain.validation import checked
from whatsit.services.changes import apply_changes
from whatsit.services.connect import connect_database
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


@zones.command("add")
def add_zone(
    source: Source,
    name: options.Name,
    points: Points,
    loiter: Annotated[
        float | None, typer.Option(help="Seconds inside that are loitering: 60.")
    ] = None,
    past: Past = True,
) -> None:
    """Add a zone with three or more corners, or replace the one of that name."""
    more = {} if loiter is None else {"loiter": loiter}
    _add("zone", past, source=source, name=name, points=points, **more)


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


def _add_list_and_remove(app: typer.Typer, kind: ShapeKind) -> None:
    @app.command("list", help=f"Show the {kind}s of one source, or of all.")
    def list_(
        source: Annotated[
            str | None, typer.Argument(parser=options.source, metavar="[SOURCE]")
        ] = None,
        as_json: AsJson = False,
    ) -> None:
        shapes = list_shapes(connect_database(), source, kind)
        print_dicts(map(vars, shapes), [*SHAPES[kind].model_fields], as_json=as_json)

    @app.command(help=f"Remove a {kind}. What it counted is hidden until you add it again.")
    def remove(source: Source, name: options.Name, purge: Purge = False) -> None:
        remove_shape(connect_database(), source, kind, name, purge=purge)


_add_list_and_remove(zones, "zone")
_add_list_and_remove(lines, "line")
