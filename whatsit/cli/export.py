"""`whatsit export`."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts
from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters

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
    as_json: AsJson = False,
) -> None:
    """Write frames and their things as COCO's JSON for object detection."""
    from whatsit.cli.connect import connect
    from whatsit.services.things.coco import export_coco

    deployment, filters = connect(), Filters(source, label, kind, since, until)
    pictures = images and options.made_folder(images)
    try:
        with tempfile.TemporaryDirectory(
            dir=file.parent
        ) as folder:  # A failure leaves the old file.
            with (partial := Path(folder, file.name)).open("w", encoding="utf-8") as opened:
                counts = export_coco(deployment, filters, opened, pictures)
            if not counts["frames"]:
                raise InputError(
                    "no frame passes these filters and has been searched for things; "
                    "`whatsit relabel --things` searches older frames"
                )
            partial.replace(file)
    except OSError as error:
        raise InputError(f"cannot write {error.filename or file}: {error.strerror}") from error
    print_counts({"file": str(file)}, counts, as_json=as_json)
