"""`whatsit corpus`."""

from pathlib import Path
from typing import Annotated

import typer

from whatsit.cli import append, options
from whatsit.cli.output import AsJson, print_rows
from whatsit.domain.text import storable
from whatsit.services.connect import connect
from whatsit.services.corpus import removal
from whatsit.services.corpus.appends import COLUMNS, captions_waiting, list_appends
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import open_runner

corpus = typer.Typer()
corpus.command()(append.add)
corpus.command("import")(append.import_embedded)
corpus.command()(append.feedback)


@corpus.command("list")
def list_(as_json: AsJson = False) -> None:
    """List the appends, the oldest first."""
    print_rows(COLUMNS, list_appends(connect().database), as_json=as_json)


@corpus.command()
def remove(
    which: Annotated[str, typer.Argument(metavar="VERSION|ORIGIN", help="As `list` shows them.")],
) -> None:
    """Take back one append, or all from an origin. Stored frames keep their labels."""
    print(f"Captions removed: {removal.remove(connect(), storable(which))}.")


@corpus.command()
def search(
    text: Annotated[str | None, typer.Argument()] = None,
    image: Annotated[Path | None, typer.Option(exists=True, dir_okay=False)] = None,
    limit: Annotated[int, typer.Option(min=1, max=500)] = 10,
    as_json: AsJson = False,
) -> None:
    """Show the captions nearest to a text or an image, and the names that they offer."""
    opened = options.text_or_image(text, image)

    from whatsit.services.search.captions import CaptionHit, search_corpus
    from whatsit.vision.encoders.encoder import Encoder

    deployment = connect()
    encoder = Encoder.of(deployment.settings)
    with opened as query:
        hits = search_corpus(deployment, encoder, query, limit)
    print_rows(CaptionHit._fields, hits, as_json=as_json)


@corpus.command()
def repair() -> None:
    """Check every segment, and make any damaged one again from the stored text."""
    from whatsit.services.corpus import repair

    deployment = connect()
    print(f"Damaged segments: {len(repair.repair(deployment))}.", flush=True)
    if waiting := captions_waiting(deployment.database):
        with open_runner(deployment, [Role.CORPUS]) as runner:
            append.wait_until_embedded(deployment, runner)
        print(f"Captions embedded: {waiting}.")


@corpus.command()
def rebuild() -> None:
    """Embed the corpus and the memory again with the encoder that WHATSIT_ENCODER now names."""
    from whatsit.services.corpus import rebuild
    from whatsit.vision.encoders.encoder import Encoder

    deployment = connect()
    encoder = Encoder.of(deployment.settings)
    rebuild.rebuild(deployment, encoder)
    print(f"The corpus is embedded with {encoder.identity}.")
