"""`whatsit export`."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts
from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.text import printable
from whatsit.system.durable import replacing
from whatsit.system.progress import progress_bar

log = logging.getLogger(__name__)

app = typer.Typer(help="Write what was seen in another tool's format.", no_args_is_help=True)


@app.command()
def coco(
    file: Annotated[Path, typer.Argument(parser=options.output, metavar="FILE")],
    images: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Also write the pictures here, upright and untagged."),
    ] = None,
    source: options.OnlySource = None,
    label: options.OnlyLabel = None,
    kind: options.OnlyKind = None,
    since: options.Time = None,
    until: options.Time = None,
    min_confidence: options.MinConfidence = 0,
    as_json: AsJson = False,
) -> None:
    """Write frames and their things as COCO's JSON for object detection."""
    from whatsit.cli.connect import connect
    from whatsit.services.sources import with_parts
    from whatsit.services.things.coco import export_coco

    deployment, filters = connect(), Filters(source, label, kind, since, until, min_confidence)
    pictures = images and options.made_folder(images)
    with _writing(file), replacing(file) as opened:
        counts = export_coco(deployment, with_parts(deployment.database, filters), opened, pictures)
        if not counts["frames"]:
            raise InputError(
                "no frame passes these filters and has been searched for things; "
                "`whatsit relabel --things` searches older frames"
            )
    print_counts({"file": str(file)}, counts, as_json=as_json)


@app.command()
def megadetector(
    file: Annotated[Path, typer.Argument(parser=options.output, metavar="FILE")],
    source: options.OnlySource = None,
    since: options.Time = None,
    until: options.Time = None,
    as_json: AsJson = False,
) -> None:
    """Write camera traps' pictures in MegaDetector's JSON, which Timelapse reads."""
    from whatsit.cli.connect import connect_database
    from whatsit.services.traps.megadetector import export_megadetector

    database, filters = connect_database(), Filters(source, since=since, until=until)
    with _writing(file), replacing(file) as opened:
        counts = export_megadetector(database, filters, opened)
    if counts["with_the_path_of_another"]:
        log.warning(
            "Several cards had files of the same name. Export one card's period with --since and "
            "--until, or copy each card to a folder of its own and read them again."
        )
    print_counts({"file": str(file)}, counts, as_json=as_json)


@app.command()
def camtrap_dp(
    folder: Path,
    source: options.OnlySource = None,
    pictures: Annotated[bool, typer.Option(help="Whether the package holds pictures.")] = True,
    with_people: Annotated[
        bool, typer.Option("--with-people", help="Also write pictures of people and vehicles.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write camera traps' deployments, pictures and visits as a Camtrap DP package."""
    from whatsit.cli.connect import connect
    from whatsit.services.traps.camtrap_dp.package import Options, export_camtrap_dp

    deployment, chosen = connect(), Options(source, pictures, with_people)
    with _writing(folder), progress_bar() as bar:
        advance = partial(bar.advance, bar.add_task("Exporting", total=None))
        exported = export_camtrap_dp(deployment, options.made_folder(folder), chosen, advance)
    print_counts({"folder": str(folder)}, exported.counts, as_json=as_json)
    for warning in exported.warnings:
        log.warning("%s", printable(warning))
    if exported.needs:
        raise InputError(
            f"the package is not complete: {'; '.join(exported.needs)}; then export again"
        )


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {error.filename or path}: {error.strerror}") from error
