"""`whatsit corpus add`, `import` and `feedback`: the commands that append."""

import tempfile
from collections.abc import Collection, Iterable
from dataclasses import asdict
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, Annotated

import typer

from whatsit.cli import options
from whatsit.cli.lessons import print_preview
from whatsit.cli.output import AsJson, print_counts, print_object
from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.text import storable, without_controls
from whatsit.ingest.captions.embedded import Embedded
from whatsit.ingest.captions.files import read_captions
from whatsit.ingest.documents.document import STDIN, Layout, name_of
from whatsit.ingest.sheets.names import read_names
from whatsit.services.connect import connect
from whatsit.services.corpus.appends import append_texts, captions_waiting, check_origin
from whatsit.services.models import Models
from whatsit.services.queries import has_frames
from whatsit.storage.deployment import Deployment
from whatsit.system.progress import progress_bar
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import Runner, open_runner

Origin = Annotated[
    str | None,
    typer.Option(parser=options.origin, metavar="TEXT", help="Where they came from, for `remove`."),
]


def add(
    files: Annotated[
        list[str] | None,
        typer.Argument(help="Text, a table, a workbook, JSON or Parquet: a path, a URL, or -."),
    ] = None,
    text: Annotated[list[str] | None, typer.Option(help="One caption. Repeatable.")] = None,
    names: Annotated[
        bool, typer.Option("--names", help="Take each as a name, to be used as written.")
    ] = False,
    origin: Origin = None,
    column: options.Column = None,
    file_format: options.Format = None,
    sheet: options.Sheet = None,
    dry_run: options.DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Append captions, and wait until they are in use. The same command resumes after a kill."""
    if not files and not text and typer.get_text_stream("stdin").isatty():
        raise typer.BadParameter("give a file, a URL or --text")
    if dry_run and not names:
        raise typer.BadParameter("--dry-run is for --names")
    layout = Layout(file_format, column, sheet)

    def read(file: str) -> Iterable[str]:
        return (x for x, _ in read_names(file, layout)) if names else read_captions(file, layout)

    inputs: list[tuple[str, Iterable[str]]] = [("text", text)] if text else []
    inputs += [(name_of(f), read(f)) for f in files or ([] if text else [STDIN])]
    origins = {name: origin or _origin_of(name) for name, _ in inputs}
    for each in origins.values():
        check_origin(each)
    deployment = connect(captions=False)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as spool:
        # All is read before any is added, so that a fault late in a file leaves nothing half done.
        sizes = [(name, _spool(lines, spool)) for name, lines in inputs]
        spool.seek(0)
        given = {line.rstrip("\n") for line in spool} if names else set()
        if dry_run:
            _preview(deployment, given, is_added=False, as_json=as_json)
            return
        spool.seek(0)
        with open_runner(deployment, [Role.CORPUS]) as runner:
            for name, size in sizes:
                theirs = origins[name]
                with progress_bar() as bar:
                    lines = bar.track(islice(spool, size), size, description="Recording")
                    counts = append_texts(deployment.database, lines, theirs, as_names=names)
                runner.wake(Role.CORPUS)
                print_counts({"path": name, "origin": theirs}, vars(counts), as_json=as_json)
            wait_until_embedded(deployment, runner, set(origins.values()))
    if given and not as_json and has_frames(deployment.database):
        _preview(deployment, given, is_added=True, as_json=False)


def _preview(deployment: Deployment, names: set[str], *, is_added: bool, as_json: bool) -> None:
    from whatsit.services.lessons.previews import preview_names

    preview = preview_names(Models(deployment).namer, names, is_added=is_added)
    if as_json:
        print_object(asdict(preview))
        return
    print_preview(preview)
    if not is_added:
        print("Nothing was added.")


def import_embedded(
    folder: Annotated[Path, typer.Argument(help="Holds text_emb/*.npy and metadata/*.parquet.")],
    origin: Origin = None,
    column: options.Column = None,
    as_json: AsJson = False,
) -> None:
    """Append captions that clip-retrieval has embedded. The same command resumes after a kill."""
    deployment, rows, name = connect(), Embedded(folder, column), storable(str(folder))

    from whatsit.services.corpus.embedding import CaptionEmbedder
    from whatsit.services.corpus.imports import import_captions

    origin = origin or _origin_of(storable(folder.resolve().name))
    embedder = CaptionEmbedder(deployment)
    with progress_bar() as bar:
        tracked = bar.track(rows, rows.count, description="Importing")
        counts = import_captions(deployment, embedder, tracked, origin)
    print_counts({"path": name, "origin": origin}, vars(counts), as_json=as_json)


def feedback(as_json: AsJson = False) -> None:
    """Append the latest frames' own captions, where they are new and fit well."""
    from whatsit.services.corpus.feedback import ORIGIN, feed_back
    from whatsit.vision.encoders.encoder import Encoder

    deployment = connect()
    added = feed_back(deployment, Encoder.of(deployment.settings))
    with open_runner(deployment, [Role.CORPUS]) as runner:
        wait_until_embedded(deployment, runner, [ORIGIN])
    print_counts({"origin": ORIGIN}, {"added": added}, as_json=as_json)


def wait_until_embedded(
    deployment: Deployment, runner: Runner, origins: Collection[str] | None = None
) -> None:
    waiting = partial(captions_waiting, deployment.database, origins)

    def has_moved() -> bool:
        return waiting() != left

    with progress_bar() as bar:
        total = left = waiting()
        task = bar.add_task("Embedding", total=total)
        while left:
            runner.wait(has_moved)
            left = waiting()
            bar.update(task, completed=total - left)


def _spool(lines: Iterable[str], spool: IO[str]) -> int:
    with progress_bar() as bar:
        tracked = bar.track(lines, description="Reading")
        return sum(bool(spool.write(f"{without_controls(line)}\n")) for line in tracked)


def _origin_of(name: str) -> str:
    return (PurePosixPath(name).name or name)[-MAX_NAME_LENGTH:]
