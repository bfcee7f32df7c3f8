"""`whatsit relabel`."""

from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts, progress
from whatsit.domain.filters import Filters
from whatsit.services.connect import connect
from whatsit.services.models import Models
from whatsit.services.queries import count_frames
from whatsit.services.sources import with_parts


def relabel(
    source: options.OnlySource = None,
    since: options.Time = None,
    until: options.Time = None,
    things: Annotated[
        bool, typer.Option("--things", help="Search the stored images for things instead.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    from whatsit.services.attributes.backfill import extract_chosen
    from whatsit.services.naming import relabel
    from whatsit.services.things.backfill import find_in_stored

    deployment, filters = connect(captions=False), Filters(source, since=since, until=until)
    filters = with_parts(deployment.database, filters)
    models = Models(deployment)
    namer = models.detecting_namer if things else models.namer
    with progress("Relabelling", total := count_frames(deployment.database, filters)) as advance:
        if things:
            counts = find_in_stored(namer, filters, advance)
        else:
            counts = vars(relabel.relabel(namer, filters, advance))
    with progress("Answering and reading", total) as advance:
        counts = {**counts, **extract_chosen(namer.attributes, filters, advance)}
    print_counts({}, counts, as_json=as_json)
