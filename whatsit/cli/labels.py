"""`whatsit labels`."""

from typing import Annotated

import typer

from whatsit.cli import lessons, options
from whatsit.cli.output import AsJson, print_rows
from whatsit.domain.filters import Filters
from whatsit.domain.text import printable
from whatsit.language.lexicon import spelling_key
from whatsit.language.taxa import is_blank

app = typer.Typer(help="See and correct the label memory.", no_args_is_help=True)
app.command()(lessons.teach)
app.command("lessons")(lessons.list_lessons)
app.command()(lessons.unteach)

Label = Annotated[str, typer.Argument(parser=options.label)]


@app.command("list")
def list_labels(as_json: AsJson = False) -> None:
    """List the remembered labels, the most often seen first."""
    from whatsit.cli.connect import connect_database
    from whatsit.storage.views import remembered_labels

    with connect_database().read() as db:
        columns, rows = remembered_labels(db)
    print_rows(columns, rows, as_json=as_json)


@app.command()
def rename(old: Label, new: Label) -> None:
    """Call a label something else, in past frames and future ones."""
    from whatsit.cli.connect import connect_database
    from whatsit.services import editing

    editing.rename(connect_database(), old, new)
    print(printable(f"{old} is now {new}."))


@app.command()
def merge(labels: Annotated[list[str], typer.Argument(parser=options.label)], into: Label) -> None:
    """Fold labels into the last one given, in past frames and future ones."""
    from whatsit.cli.connect import connect_database
    from whatsit.services import editing

    editing.merge(connect_database(), labels, into)
    print(printable(f"Merged {', '.join(labels)} into {into}."))


@app.command()
def correct(
    number: Annotated[
        int, typer.Argument(min=1, max=2**63 - 1, metavar="ID", help="A frame_id, or a thing_id.")
    ],
    label: Label,
    thing: Annotated[bool, typer.Option("--thing", help="The id is that of a thing.")] = False,
    picture: Annotated[
        bool, typer.Option("--picture", help="On a camera trap: this one alone, not its visit.")
    ] = False,
    count: Annotated[
        int | None, typer.Option(min=1, max=100_000, help="On a camera trap: how many animals.")
    ] = None,
) -> None:
    """Set the label of a frame, a thing or a trap's visit. Others much like it get it too."""
    from whatsit.cli.connect import connect_database
    from whatsit.services import editing

    if thing and (picture or count):
        raise typer.BadParameter("--picture and --count are for a frame, and not for --thing")
    if thing:
        done = editing.correct_thing(connect_database(), number, label)
    else:
        done = editing.correct(connect_database(), number, label, alone=picture, count=count)
    what = f"{'thing' if thing else 'frame'} {number}"
    what = f"The visit of {what} ({done.frames} pictures)" if done.frames > 1 else what.capitalize()
    is_as_given = spelling_key(done.label) == spelling_key(label) or is_blank(label)
    why = "" if is_as_given else f", since {label} was renamed or merged into it"
    print(printable(f"{what} is now {done.label}{why}."))
    if done.is_new_species:
        print("That is taken to be a species. If it is not, undo it, and give empty or person.")
    if done.other_visits:
        print(f"Other visits at that source that were renamed with it: {done.other_visits}.")


@app.command()
def forget(
    source: Annotated[str, typer.Argument(parser=options.source)],
    since: options.Time = None,
    until: options.Time = None,
) -> None:
    """Take a source's frames out of the memory. Their observations stay."""
    from whatsit.cli.connect import connect_database
    from whatsit.services import editing

    count = editing.forget(connect_database(), Filters(source, since=since, until=until))
    print(f"Frames forgotten: {count}.")


@app.command()
def history(
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to list.")] = 50,
    as_json: AsJson = False,
) -> None:
    """List the edits that are in force, the latest first."""
    from whatsit.cli.connect import connect_database
    from whatsit.services import undoing

    rows = [(x.id, x.made_at, x.description) for x in undoing.history(connect_database(), limit)]
    print_rows(["id", "made_at", "description"], rows, as_json=as_json)


@app.command()
def undo(
    edit: Annotated[
        int | None,
        typer.Argument(min=1, max=2**63 - 1, metavar="[ID]", help="As `history` lists it."),
    ] = None,
) -> None:
    """Take back a rename, merge, correct, forget, teach or unteach: by default, the latest."""
    from whatsit.cli.connect import connect_database
    from whatsit.services import undoing

    print(printable(f"Undone: {undoing.undo(connect_database(), edit)}."))


@app.command()
def redo() -> None:
    """Make again what was undone last, within a day and before any other change."""
    from whatsit.cli.connect import connect_database
    from whatsit.services import undoing

    print(printable(f"Redone: {undoing.redo(connect_database())}."))


@app.command()
def limit(
    source: Annotated[str, typer.Argument(parser=options.source)],
    file: Annotated[
        str | None, typer.Argument(help="Names, as for `corpus add`. With none, show the list.")
    ] = None,
    column: options.Column = None,
    file_format: options.Format = None,
    sheet: options.Sheet = None,
    off: Annotated[bool, typer.Option("--off", help="Lift the limit.")] = False,
) -> None:
    """Limit a source to a list of names. Anything else that it sees is called "other"."""
    from whatsit.cli.connect import connect, connect_database
    from whatsit.ingest.documents.opening import Layout
    from whatsit.ingest.sheets.names import read_species
    from whatsit.services import name_lists

    if file and off:
        raise typer.BadParameter("give either a file or --off")
    if off:
        name_lists.lift(connect_database(), source)
        print(printable(f"{source} is no longer limited."))
        return
    if not file:
        print(*map(printable, name_lists.listed_names(connect_database(), source)), sep="\n")
        return
    names = read_species(file, Layout(file_format, column, sheet))
    from whatsit.services.corpus.embedding import CaptionEmbedder

    deployment = connect()
    name_lists.limit(deployment, CaptionEmbedder(deployment), source, names)
    print(printable(f"{source} is limited to {len(names)} names."))
