"""`whatsit zones` and `whatsit lines`."""

from typing import Annotated, Any, Literal

import typer

from whatsit.cli import options
from whatsit.cli.options import Source
from whatsit.cli.output import AsJson, print_rows
from whatsit.system.progress import progress_bar

zones = typer.Typer(help="Mark areas of a picture, to count visits to them.", no_args_is_help=True)
lines = typer.Typer(
    help="Draw lines on a picture, to count what crosses them.", no_args_is_help=True
)

Kind = Literal["zone", "line"]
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


def _add(kind: Kind, with_past: bool, **fields: Any) -> None:
    from whatsit.cli.connect import connect_database
    from whatsit.domain.shapes import SHAPES
    from whatsit.domain.validation import checked
    from whatsit.services.changes import apply_changes
    from whatsit.services.tracks.following import catch_up
    from whatsit.services.tracks.shapes import set_shape

    shape, database = checked(SHAPES[kind], fields), connect_database()
    if change_id := set_shape(database, shape, with_past=with_past):
        with progress_bar() as bar:
            bar.add_task("Applying it to stored tracks", total=None)
            apply_changes(database, change_id)
            catch_up(database, [shape.source])


def _add_list_and_remove(app: typer.Typer, kind: Kind) -> None:
    @app.command("list", help=f"Show the {kind}s of one source, or of all.")
    def list_(
        source: Annotated[
            str | None, typer.Argument(parser=options.source, metavar="[SOURCE]")
        ] = None,
        as_json: AsJson = False,
    ) -> None:
        from whatsit.cli.connect import connect_database
        from whatsit.domain.shapes import SHAPES
        from whatsit.services.tracks.shapes import list_shapes

        shapes = list_shapes(connect_database(), source, kind)
        rows = ([*each.model_dump().values()] for each in shapes)
        print_rows(list(SHAPES[kind].model_fields), rows, as_json=as_json)

    @app.command(help=f"Remove a {kind}. What it counted is hidden until you add it again.")
    def remove(source: Source, name: options.Name, purge: Purge = False) -> None:
        from whatsit.cli.connect import connect_database
        from whatsit.services.tracks.shapes import remove_shape

        remove_shape(connect_database(), source, kind, name, purge=purge)


_add_list_and_remove(zones, "zone")
_add_list_and_remove(lines, "line")
