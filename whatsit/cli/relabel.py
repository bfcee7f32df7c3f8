"""`whatsit relabel`."""

from functools import partial

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts
from whatsit.system.progress import progress_bar


def relabel(
    source: options.OnlySource = None,
    since: options.Time = None,
    until: options.Time = None,
    as_json: AsJson = False,
) -> None:
    """Name stored frames again with today's corpus and memory. Corrections are left alone."""
    from whatsit.cli.connect import connect
    from whatsit.domain.filters import Filters
    from whatsit.services.naming import relabelling
    from whatsit.services.naming.namer import Namer
    from whatsit.storage.frames.finished import count_to_relabel
    from whatsit.vision.pipeline import load_pipeline

    deployment, filters = connect(), Filters(source, since=since, until=until)
    pipeline = load_pipeline(deployment.settings.model_copy(update={"captions": False}))
    with deployment.database.read() as db:
        total = count_to_relabel(db, filters)
    with progress_bar() as bar:
        advance = partial(bar.advance, bar.add_task("Relabelling", total=total))
        counts = relabelling.relabel(Namer(deployment, pipeline), filters, advance)
    print_counts({}, vars(counts), as_json=as_json)
