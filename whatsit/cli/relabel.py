"""`whatsit relabel`."""

from functools import partial
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts
from whatsit.system.progress import progress_bar


def relabel(
    source: options.OnlySource = None,
    since: options.Time = None,
    until: options.Time = None,
    things: Annotated[
        bool, typer.Option("--things", help="Search the stored images for things instead.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Name stored frames and things again with today's corpus and memory. Corrections stay."""
    from whatsit.cli.connect import connect, naming_models
    from whatsit.domain.filters import Filters
    from whatsit.services.naming import relabelling
    from whatsit.services.sources import with_parts
    from whatsit.services.things.searching import find_in_stored
    from whatsit.storage.frames.selection import chosen, extent_of
    from whatsit.vision.things.finder import ThingFinder

    deployment, filters = connect(), Filters(source, since=since, until=until)
    filters = with_parts(deployment.database, filters)
    models = naming_models(deployment)
    namer = models.namer
    finder = ThingFinder.of(deployment.settings, models.pipeline.encoder) if things else None
    with deployment.database.read() as db:
        extent = extent_of(db, chosen(filters))
    with progress_bar() as bar:
        advance = partial(bar.advance, bar.add_task("Relabelling", total=extent and extent.frames))
        if finder:
            counts = find_in_stored(namer, finder, filters, advance)
        else:
            counts = vars(relabelling.relabel(namer, filters, advance))
    print_counts({}, counts, as_json=as_json)
