"""`whatsit questions`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from whatsit.cli import options
from whatsit.cli.options import Source
from whatsit.cli.output import AsJson, print_dicts, print_object, progress
from whatsit.domain.frames import Box, image_file
from whatsit.domain.questions import Question, QuestionProgress
from whatsit.domain.text import printable
from whatsit.domain.validation import checked
from whatsit.services.attributes.questions import list_questions, remove_question, set_question
from whatsit.services.connect import connect, connect_database
from whatsit.services.models import Models
from whatsit.services.queries import has_frames

questions = typer.Typer()

Name = Annotated[str, typer.Argument(parser=options.label, metavar="NAME")]
_ID: dict[str, Any] = options.ID | {"metavar": "ID"}


@questions.command()
def add(
    source: Source,
    name: Name,
    answer: Annotated[
        list[str],
        typer.Option(metavar="NAME[=WORDS]", help="Such as 'open=an open door'. Give two or more."),
    ],
    zone: Annotated[str | None, typer.Option(help="Ask about this zone of the picture.")] = None,
    kind: Annotated[str | None, typer.Option(help="Ask about each thing of this kind.")] = None,
) -> None:
    """Add a question, or replace the one of that name. By default it is about the whole frame."""
    fields = {"source": source, "name": name, "answers": answer, "zone": zone, "kind": kind}
    question = checked(Question, fields)
    set_question(deployment := connect(), question)
    if has_frames(deployment.database, source):
        check(source, name)


@questions.command()
def teach(
    source: Source,
    name: Name,
    answer: Annotated[str, typer.Argument(metavar="ANSWER")],
    images: Annotated[list[Path] | None, typer.Argument(exists=True, dir_okay=False)] = None,
    frame: Annotated[list[int] | None, typer.Option(**_ID, help="A stored frame.")] = None,
    thing: Annotated[list[int] | None, typer.Option(**_ID, help="A stored thing.")] = None,
    box: Annotated[
        Box | None,
        typer.Option(
            parser=options.box,
            metavar="L,T,R,B",
            help="The part of each image to look at, if it is not the zone or the whole.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Give examples of an answer, and show how well the question then does."""
    if not (images or frame or thing):
        raise typer.BadParameter("give an image, --frame or --thing")

    from whatsit.services.attributes.teaching import Shown, question_progress, teach_answer

    def shown() -> Iterator[Shown]:
        yield from (Shown(frame_id=each) for each in frame or ())
        yield from (Shown(thing_id=each) for each in thing or ())
        for path in images or ():
            with image_file(path) as data:
                yield Shown(data, str(path), box)

    encoder = Models(deployment := connect(captions=False)).pipeline.encoder
    with progress("Learning"):
        edit_id = teach_answer(deployment, encoder, (source, name), answer, shown())
        report = question_progress(deployment, encoder, source, name)
    if as_json:
        print_object({"edit_id": edit_id, **report.model_dump()})
    else:
        print_progress(report)


@questions.command()
def check(source: Source, name: Name, as_json: AsJson = False) -> None:
    """Answer the latest frames, and show how well the question does and which to confirm."""
    from whatsit.services.attributes.teaching import question_progress

    encoder = Models(deployment := connect(captions=False)).pipeline.encoder
    with progress("Answering the latest frames"):
        report = question_progress(deployment, encoder, source, name)
    if as_json:
        print_object(report.model_dump())
    else:
        print_progress(report)


@questions.command("list")
def list_(
    source: Annotated[str | None, typer.Argument(parser=options.source, metavar="[SOURCE]")] = None,
    as_json: AsJson = False,
) -> None:
    """Show the questions of one source, or of all."""
    rows = [
        each.model_dump() | ({} if as_json else {"answers": ", ".join(map(str, each.answers))})
        for each in list_questions(connect_database(), source)
    ]
    print_dicts(rows, [*Question.model_fields], as_json=as_json)


@questions.command()
def remove(
    source: Source,
    name: Name,
    purge: Annotated[
        bool, typer.Option("--purge", help="Discard its examples and answers, for good.")
    ] = False,
) -> None:
    """Stop asking. Its examples and answers are hidden until you add it again."""
    remove_question(connect_database(), source, name, purge=purge)


def print_progress(report: QuestionProgress) -> None:
    lines = [f"Examples: {', '.join(f'{n} {name}' for name, n in report.examples.items())}."]
    if report.accuracy is None:
        lines.append("With a few examples of two answers, it can tell how often it is right.")
    else:
        words = f", and {report.accuracy_typed:.0f}% by the words alone" * (report.kept != "typed")
        lines.append(f"It is right for {report.accuracy:.0f}% of them by cross-validation{words}.")
        if report.kept != "new":
            lines.append("The latest examples made it worse, so they hold only for their like.")
    if report.asked:
        lines.append(f"It is sure of {report.answered} of its latest {report.asked} answers.")
    lines += ["Confirm or correct these with `whatsit questions teach`:"] * bool(report.to_confirm)
    for each in report.to_confirm:
        which = f"--thing {each.thing_id}" if each.thing_id else f"--frame {each.frame_id}"
        lines.append(f"    {which:<16} {each.likeliest}? {each.confidence:.0%}")
    print(*map(printable, lines), sep="\n")
