"""`whatsit corpus`."""

from pathlib import Path
from typing import Annotated

import typer

from whatsit.cli.output import AsJson, print_object
from whatsit.progress import progress_bar
from whatsit.text import printable, storable

app = typer.Typer(help="Change the captions that names are drawn from.", no_args_is_help=True)


@app.command()
def add(
    files: Annotated[list[Path], typer.Argument(help="UTF-8 text, one caption to a line.")],
    names: Annotated[
        bool, typer.Option("--names", help="Take each line as a name, to be used as written.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Append captions, and wait until they are in use. Running workers pick them up."""
    from whatsit.cli.connect import connect
    from whatsit.sources.captions import check_captions, read_captions
    from whatsit.storage.appends import append
    from whatsit.storage.corpus import count_waiting
    from whatsit.tasks.broker import Role
    from whatsit.tasks.dispatch import dispatch

    for path in files:
        check_captions(path)
    deployment = connect()
    with dispatch(deployment, Role.CORPUS) as dispatcher:
        for path in files:
            origin = storable(path.name)
            counts = append(deployment.database, read_captions(path), names=names, origin=origin)
            dispatcher.announce()
            if as_json:
                print_object({"path": storable(str(path)), **vars(counts)})
            else:
                told = ", ".join(f"{n} {what}" for what, n in vars(counts).items() if n)
                print(printable(f"{path}: {told or 'nothing to add'}"), flush=True)

        def waiting() -> int:
            with deployment.database.read() as db:
                return count_waiting(db)

        with progress_bar() as bar:
            total = waiting()
            task = bar.add_task("Embedding", total=total)

            def is_done() -> bool:
                bar.update(task, completed=total - (left := waiting()))
                return left == 0

            dispatcher.wait(is_done)


@app.command()
def rebuild() -> None:
    """Embed the corpus again with the encoder that WHATSIT_ENCODER now names."""
    from whatsit.cli.connect import connect
    from whatsit.vision.encoder import Encoder
    from whatsit.workers import rebuilding

    deployment = connect()
    encoder = Encoder(deployment.settings.encoder, deployment.settings.device)
    rebuilding.rebuild(deployment, encoder)
    print(f"The corpus is embedded with {encoder.identity}.")
