"""`whatsit labels`."""

from typing import Annotated

import typer

from whatsit.cli import lessons, options
from whatsit.cli.options import ID, Label
from whatsit.cli.output import AsJson, print_rows
from whatsit.cli.sql import sql
from whatsit.domain.filters import Filters
from whatsit.domain.text import printable
from whatsit.ingest.documents.document import Layout
from whatsit.ingest.sheets.names import read_species
from whatsit.language.lexicon import spelling_key
from whatsit.language.taxa import is_blank
from whatsit.services import corrections, edit_history, label_edits, name_lists
from whatsit.services.attributes.latest import answer_latest
from whatsit.services.connect import connect, connect_database
from whatsit.services.models import Models

labels = typer.Typer()
labels.command()(lessons.teach)
labels.command("lessons")(lessons.list_lessons)
labels.command()(lessons.unteach)


@labels.command("list")
def list_labels(as_json: AsJson = False) -> None:
    """List the remembered labels, the most often seen first."""
    sql(
        "SELECT label, frames, things, prototypes, taught, aliases, first_seen, last_seen "
        "FROM label_memory ORDER BY frames DESC, things DESC, label",
        as_json,
    )


@labels.command()
def rename(old: Label, new: Label) -> None:
    """Call a label something else, in past frames and future ones."""
    label_edits.rename(connect_database(), old, new)
    print(printable(f"{old} is now {new}."))


@labels.command()
def merge(labels: Annotated[list[str], typer.Argument(parser=options.label)], into: Label) -> None:
    """Fold labels into the last one given, in past frames and future ones."""
    label_edits.merge(connect_database(), labels, into)
    print(printable(f"Merged {', '.join(labels)} into {into}."))


@labels.command()
def correct(
    number: Annotated[int, typer.Argument(**ID, metavar="ID", help="A frame_id, or a thing_id.")],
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
    if thing and (picture or count):
        raise typer.BadParameter("--picture and --count are for a frame, and not for --thing")
    if thing:
        done = corrections.correct_thing(connect_database(), number, label)
    else:
        done = corrections.correct(connect_database(), number, label, alone=picture, count=count)
    what = f"{'thing' if thing else 'frame'} {number}"
    what = f"The visit of {what} ({done.frames} pictures)" if done.frames > 1 else what.capitalize()
    is_as_given = spelling_key(done.label) == spelling_key(label) or is_blank(label)
    why = "" if is_as_given else f", since {label} was renamed or merged into it"
    print(printable(f"{what} is now {done.label}{why}."))
    if done.is_new_species:
        print("That is taken to be a species. If it is not, undo it, and give empty or person.")
    if done.other_visits:
        print(f"Other visits at that source that were renamed with it: {done.other_visits}.")


@labels.command()
def forget(
    source: options.Source,
    since: options.Time = None,
    until: options.Time = None,
) -> None:
    """Take a source's frames out of the memory. Their observations stay."""
    count = label_edits.forget(connect_database(), Filters(source, since=since, until=until))
    print(f"Frames forgotten: {count}.")


@labels.command()
def history(
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to list.")] = 50,
    as_json: AsJson = False,
) -> None:
    """List the edits that are in force, the latest first."""
    rows = [
        (x.id, x.made_at, x.description) for x in edit_history.history(connect_database(), limit)
    ]
    print_rows(["id", "made_at", "description"], rows, as_json=as_json)


@labels.command()
def undo(
    edit: Annotated[
        int | None, typer.Argument(**ID, metavar="[ID]", help="As `history` lists it.")
    ] = None,
) -> None:
    """Take back an edit of labels, lessons or boxes: by default, the latest."""
    database = connect_database()
    print(printable(f"Undone: {edit_history.undo(database, edit)}."))
    answer_latest(database, lambda: Models(connect()))


@labels.command()
def redo() -> None:
    """Make again what was undone last, within a day and before any other change."""
    database = connect_database()
    print(printable(f"Redone: {edit_history.redo(database)}."))
    answer_latest(database, lambda: Models(connect()))


@labels.command()
def limit(
    source: options.Source,
    file: Annotated[
        str | None, typer.Argument(help="Names, as for `corpus add`. With none, show the list.")
    ] = None,
    column: options.Column = None,
    file_format: options.Format = None,
    sheet: options.Sheet = None,
    off: Annotated[bool, typer.Option("--off", help="Lift the limit.")] = False,
) -> None:
    """Limit a source to a list of names. Anything else that it sees is called "other"."""
    if file and off:
        raise typer.BadParameter("give either a file or --off")
    if off:
        name_lists.lift(connect_database(), source)
        print(printable(f"{source} is no longer limited."))
        return
    if not file:
        print(*map(printable, name_lists.listed(connect_database(), source)), sep="\n")
        return
    names = read_species(file, Layout(file_format, column, sheet))
    from whatsit.services.corpus.embedding import CaptionEmbedder

    deployment = connect()
    name_lists.limit(deployment, CaptionEmbedder(deployment), source, names)
    print(printable(f"{source} is limited to {len(names)} names."))
