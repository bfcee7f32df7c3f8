"""`whatsit corpus`."""

from pathlib import Path
from typing import Annotated

import typer

from whatsit.cli import appending
from whatsit.cli.output import AsJson, print_rows
from whatsit.domain.frames import image_file
from whatsit.domain.text import storable, without_controls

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
    from whatsit.services.corpus.compaction import compact
    from whatsit.storage.corpus import appends

    deployment = connect()
    removed = appends.remove(deployment.database, storable(which), lambda: compact(deployment))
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
    from whatsit.services.corpus.live import LiveCorpus
    from whatsit.services.corpus.segment_files import caption_of
    from whatsit.services.teaching import frame_vector
    from whatsit.storage.corpus.appends import STARTER
    from whatsit.storage.corpus.captions import origins_of
    from whatsit.vision.encoders.encoder import Encoder

    deployment = connect()
    encoder = Encoder.of(deployment.settings)
    if image:
        with image_file(image) as data:
            query = frame_vector(encoder, data, None)
    else:
        query = encoder.embed_texts([without_controls(text or "")])[0]
    (found,) = LiveCorpus(deployment, encoder).latest().retrieve(query[None], limit)
    with deployment.database.read() as db:
        origins = origins_of(db, map(caption_of, found.entries))
    rows = [
        [round(cosine, 3), e.caption, e.names, origins.get(caption_of(e).digest, STARTER)]
        for e, cosine in zip(found.entries, (found.vectors @ query).tolist(), strict=True)
    ]
    print_rows(["cosine", "caption", "names", "origin"], rows, as_json=as_json)


@app.command()
def repair() -> None:
    """Check every segment, and make any damaged one again from the stored text."""
    from whatsit.cli.connect import connect
    from whatsit.services.corpus import repairing
    from whatsit.storage.corpus.captions import count_waiting
    from whatsit.tasks.broker import Role
    from whatsit.tasks.dispatch import dispatch

    deployment = connect()
    print(f"Damaged segments: {len(repairing.repair(deployment))}.", flush=True)
    with deployment.database.read() as db:
        waiting = count_waiting(db)
    if waiting:
        with dispatch(deployment, Role.CORPUS) as dispatcher:
            appending.wait_until_embedded(deployment, dispatcher)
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
