"""`whatsit traps`."""

from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts, print_rows
from whatsit.domain.filters import Filters
from whatsit.system.progress import progress_bar

app = typer.Typer(help="Give camera traps their species and deployments.", no_args_is_help=True)


@app.command()
def species(
    file: Annotated[
        str | None,
        typer.Argument(help="Names, perhaps with scientific names. With none, show them."),
    ] = None,
    source: Annotated[
        str | None, typer.Option(parser=options.source, help="For this source, and not for all.")
    ] = None,
    column: options.Column = None,
    file_format: options.Format = None,
    sheet: options.Sheet = None,
    off: Annotated[bool, typer.Option("--off", help="Drop the list.")] = False,
    as_json: AsJson = False,
) -> None:
    """Set the region's species, and name the stored pictures again."""
    from whatsit.cli.connect import connect
    from whatsit.domain.traps import EVERY_TRAP
    from whatsit.ingest.documents.opening import Layout
    from whatsit.ingest.sheets.names import read_species
    from whatsit.services import name_lists

    if file and off:
        raise typer.BadParameter("give either a file or --off")
    names = file and read_species(file, Layout(file_format, column, sheet))
    owner, deployment = source or EVERY_TRAP, connect()
    if not (names or off):
        listed = name_lists.listed_species(deployment.database, owner)
        print_rows(["name", "scientific_name"], listed.items(), as_json=as_json)
        return

    from whatsit.services.corpus.embedding import CaptionEmbedder
    from whatsit.services.naming.namer import Namer
    from whatsit.services.traps.relabelling import relabel_traps
    from whatsit.vision.pipeline import load_pipeline

    pipeline = load_pipeline(deployment.settings.model_copy(update={"captions": False}))
    if names:
        name_lists.limit(deployment, CaptionEmbedder(deployment, pipeline.encoder), owner, names)
    else:
        name_lists.lift(deployment.database, owner)
    with progress_bar() as bar:
        bar.add_task("Naming the stored pictures", total=None)
        _, changed = relabel_traps(Namer(deployment, pipeline), Filters(source))
    print_counts({}, {"species": len(names or ()), "pictures_renamed": changed}, as_json=as_json)


@app.command()
def deployments(
    file: Annotated[
        str | None, typer.Argument(help="CSV, TSV, xlsx or ods. With none, show those stored.")
    ] = None,
    file_format: options.Format = None,
    sheet: options.Sheet = None,
    day_first: Annotated[
        bool | None,
        typer.Option("--day-first/--month-first", help="For a date such as 03/04/2026."),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Drop the deployments that the sheet lacks.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Read where and when each camera stood: site, camera, latitude, longitude, start and end."""
    from whatsit.cli.connect import connect_database
    from whatsit.ingest.documents.opening import Layout
    from whatsit.ingest.sheets.deployments import read_deployments
    from whatsit.services.traps.deployments import add_deployments, list_deployments

    if replace and not file:
        raise typer.BadParameter("--replace needs a file")
    new = file and read_deployments(file, Layout(file_format, sheet=sheet), day_first)
    database = connect_database()
    if new:
        add_deployments(database, new, replace=replace)
    if rows := list_deployments(database):
        print_rows([*rows[0]], ([*row.values()] for row in rows), as_json=as_json)
