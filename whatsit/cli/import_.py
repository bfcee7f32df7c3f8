"""`whatsit import`."""

from pathlib import Path
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts, print_object, progress
from whatsit.cli.things import print_progress
from whatsit.ingest.coco.dataset import read_dataset
from whatsit.ingest.coco.imports import check_source, import_dataset
from whatsit.services.connect import connect
from whatsit.services.learning.progress import learn_now
from whatsit.services.models import Models
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import open_runner

import_ = typer.Typer()


@import_.command()
def coco(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
    source: Annotated[
        str, typer.Option(parser=options.source, help="The source that learns from them.")
    ],
    images: options.ImagesFolder = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let every source learn from this one.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Store pictures with their boxes from COCO's JSON, and learn to find its categories."""
    dataset, deployment = read_dataset(file, images), connect()
    check_source(deployment, source, dataset)
    models = Models(deployment)
    with (
        open_runner(deployment, [Role.FRAMES], models=models) as runner,
        progress("Importing", len(dataset.pictures)) as advance,
    ):
        counts = import_dataset(deployment, runner, source, dataset, share=share, advance=advance)
    learnt = learn_now(deployment.database, models, source)
    if as_json:
        print_object(learnt.model_dump() | counts)
    else:
        print_counts({"source": source}, counts, as_json=False)
        print_progress(learnt)
