"""`whatsit corpus`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from whatsit.cli import appending
from whatsit.cli.output import AsJson, print_rows
from whatsit.domain.frames import image_file
from whatsit.domain.text import storable

app = typer.Typer(help="Change the captions that names are drawn from.", no_args_is_help=True)
app.command()(appending.add)
app.command("import")(appending.import_embedded)
app.command()(appending.feedback)


@app.command("list")
def list_appends(as_json: AsJson = False) -> None:
    """List the appends, the oldest first."""
    from whatsit.cli.connect import connect
    from whatsit.storage.corpus import appends

    with connect().database.read() as db:
        rows = appends.list_appends(db)
    print_rows(appends.LISTED, rows, as_json=as_json)


@app.command()
def remove(
    which: Annotated[str, typer.Argument(metavar="VERSION|ORIGIN", help="As `list` shows them.")],
) -> None:
    """Take back one append, or all from an origin. Stored frames keep their labels."""
    from whatsit.cli.connect import connect
    from whatsit.services.corpus import removing

    removed = removing.remove(connect(), storable(which))
    print(f"Captions removed: {removed}.")


@app.command()
def search(
    text: Annotated[str | None, typer.Argument()] = None,
    image: Annotated[Path | None, typer.Option(exists=True, dir_okay=False)] = None,
    limit: Annotated[int, typer.Option(min=1, max=500)] = 10,
    as_json: AsJson = False,
) -> None:
    """Show the captions nearest to a text or an image, and the names that they offer."""
    if (text is None) == (image is None):
        raise typer.BadParameter("give either a text or --image")

    from whatsit.cli.connect import connect
    from whatsit.services.search.captions import CaptionHit, search_corpus
    from whatsit.vision.encoders.encoder import Encoder

    deployment = connect()
    encoder = Encoder.of(deployment.settings)
    with image_file(image) if image else nullcontext(text or "") as query:
        hits = search_corpus(deployment, encoder, query, limit)
    print_rows(CaptionHit._fields, hits, as_json=as_json)


@app.command()
def repair() -> None:
    """Check every segment, and make any damaged one again from the stored text."""
    from whatsit.cli.connect import connect
    from whatsit.services.corpus import repairing
    from whatsit.storage.corpus.captions import count_waiting
    from whatsit.tasks.broker import Role
    from whatsit.tasks.runner import open_runner

    deployment = connect()
    print(f"Damaged segments: {len(repairing.repair(deployment))}.", flush=True)
    with deployment.database.read() as db:
        waiting = count_waiting(db)
    if waiting:
        with open_runner(deployment, [Role.CORPUS]) as runner:
            appending.wait_until_embedded(deployment, runner)
        print(f"Captions embedded: {waiting}.")


@app.command()
def rebuild() -> None:
    """Embed the corpus and the memory again with the encoder that WHATSIT_ENCODER now names."""
    from whatsit.cli.connect import connect
    from whatsit.services.corpus import rebuilding
    from whatsit.vision.encoders.encoder import Encoder

    deployment = connect()
    encoder = Encoder.of(deployment.settings)
    rebuilding.rebuild(deployment, encoder)
    print(f"The corpus is embedded with {encoder.identity}.")
