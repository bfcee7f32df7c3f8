"""`whatsit traps`."""

from collections.abc import Iterable
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts, print_dicts, print_rows, progress
from whatsit.domain.traps import EVERY_TRAP
from whatsit.ingest.documents.document import Layout
from whatsit.ingest.sheets.deployments import read_deployments
from whatsit.ingest.sheets.names import read_species
from whatsit.ingest.trap_results import read_results
from whatsit.services import name_lists
from whatsit.services.connect import connect, connect_database
from whatsit.services.models import Models
from whatsit.services.traps.deployments import add_deployments, list_deployments
from whatsit.services.traps.imports import drop_results, import_results
from whatsit.services.traps.regions import trap_regions

traps = typer.Typer()


@traps.command()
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
    if file and off:
        raise typer.BadParameter("give either a file or --off")
    names = file and read_species(file, Layout(file_format, column, sheet))
    owner, deployment = source or EVERY_TRAP, connect(captions=False)
    if not (names or off):
        listed = name_lists.listed(deployment.database, owner)
        print_rows(["name", "scientific_name"], listed.items(), as_json=as_json)
        return

    from whatsit.services.corpus.embedding import CaptionEmbedder

    models = Models(deployment)
    if names:
        embedder = CaptionEmbedder(deployment, models.pipeline.encoder)
        name_lists.limit(deployment, embedder, owner, names)
    else:
        name_lists.lift(deployment.database, owner)
    changed = _rename_pictures(models, [source])
    print_counts({}, {"species": len(names or ()), "pictures_renamed": changed}, as_json=as_json)


@traps.command()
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
    if replace and not file:
        raise typer.BadParameter("--replace needs a file")
    new = file and read_deployments(file, Layout(file_format, sheet=sheet), day_first)
    deployment = connect(captions=False)
    if new:
        before = trap_regions(deployment)
        add_deployments(deployment.database, new, replace=replace)
        if moved := [
            x for x, region in trap_regions(deployment).items() if before.get(x) != region
        ]:
            _rename_pictures(Models(deployment), moved)
    print_dicts(list_deployments(deployment.database), as_json=as_json)


@traps.command("import")
def import_(
    file: Annotated[str | None, typer.Argument(help="MegaDetector's or SpeciesNet's JSON.")] = None,
    source: options.OnlySource = None,
    min_confidence: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="Drop fainter boxes. By default the file's own, or 0.2."),
    ] = None,
    off: Annotated[bool, typer.Option("--off", help="Go back to whatsit's own results.")] = False,
    as_json: AsJson = False,
) -> None:
    """Give the pictures that have been read another program's boxes and names."""
    if bool(file) == off:
        raise typer.BadParameter("give either a file or --off")
    results, database = file and read_results(file, min_confidence), connect_database()
    counts = (
        import_results(database, results, source) if results else drop_results(database, source)
    )
    print_counts({}, counts, as_json=as_json)


def _rename_pictures(models: Models, sources: Iterable[str | None]) -> int:
    from whatsit.services.naming.relabel import relabel_traps

    with progress("Naming the stored pictures"):
        return sum(relabel_traps(models.namer, source) for source in sources)
