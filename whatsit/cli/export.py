"""`whatsit export`."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts, progress
from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.text import printable
from whatsit.services.connect import connect, connect_database
from whatsit.services.sources import with_parts
from whatsit.services.things.coco import export_coco
from whatsit.services.traps.camtrap_dp.package import Options, export_camtrap_dp
from whatsit.services.traps.megadetector import export_megadetector
from whatsit.system.durable import replacing

log = logging.getLogger(__name__)

export = typer.Typer()


@export.command()
def coco(
    file: options.Output,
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
    verified: Annotated[
        bool, typer.Option("--verified", help="Only frames that were verified or imported.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write frames and their things as COCO's JSON for object detection."""
    deployment, filters = connect(), Filters(source, label, kind, since, until, min_confidence)
    pictures = images and options.made_folder(images)
    with _writing(file), replacing(file) as opened:
        filters = with_parts(deployment.database, filters)
        counts = export_coco(deployment, filters, opened, pictures, verified=verified)
        if verified and not counts["frames"]:
            raise InputError(
                "no frame passes these filters and is verified; see `whatsit things verify`"
            )
        if not counts["frames"]:
            raise InputError(
                "no frame passes these filters and has been searched for things; "
                "`whatsit relabel --things` searches older frames"
            )
    print_counts({"file": str(file)}, counts, as_json=as_json)


@export.command()
def megadetector(
    file: options.Output,
    source: options.OnlySource = None,
    since: options.Time = None,
    until: options.Time = None,
    as_json: AsJson = False,
) -> None:
    """Write camera traps' pictures in MegaDetector's JSON, which Timelapse reads."""
    database, filters = connect_database(), Filters(source, since=since, until=until)
    with _writing(file), replacing(file) as opened:
        counts = export_megadetector(database, filters, opened)
    if counts["with_the_path_of_another"]:
        log.warning(
            "Several cards had files of the same name. Export one card's period with --since and "
            "--until, or copy each card to a folder of its own and read them again."
        )
    print_counts({"file": str(file)}, counts, as_json=as_json)


@export.command()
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
    deployment, chosen = connect(), Options(source, pictures, with_people)
    with _writing(folder), progress("Exporting") as advance:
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
