"""`whatsit things`."""

from typing import Annotated, Any

import typer

from whatsit.cli import options
from whatsit.cli.options import ID, Label, Source
from whatsit.cli.output import AsJson, print_object, print_rows
from whatsit.domain.annotations import Annotation, Progress
from whatsit.domain.frames import Box
from whatsit.domain.text import printable
from whatsit.services.connect import connect, connect_database
from whatsit.services.learning.progress import learn_now
from whatsit.services.learning.review import Suggestion, frames_to_review
from whatsit.services.models import Models
from whatsit.services.things import annotating

things = typer.Typer()

FITS = {"old": "its earlier fit", "typed": "to the names alone"}

FrameId = Annotated[int, typer.Argument(**ID, metavar="FRAME_ID")]
NewBox = Annotated[
    Box,
    typer.Option(
        "--box", parser=options.box, metavar="L,T,R,B", help="Fractions of the upright image."
    ),
]


@things.command()
def reject(
    ids: Annotated[list[int], typer.Argument(**ID, metavar="ID...", help="Each is a thing_id.")],
    as_json: AsJson = False,
) -> None:
    """Remove false boxes, and keep them away."""
    done = annotating.reject(connect_database(), ids)
    _report(done, f"Things rejected: {len(done['thing_ids'])}.", as_json=as_json)


@things.command()
def add(frame_id: FrameId, label: Label, box: NewBox, as_json: AsJson = False) -> None:
    """Box a thing that was missed. Its source looks for that name from now on."""
    done = annotating.add(connect_database(), frame_id, Annotation(label, box))
    _report(done, f"Added {done['label']} as thing {done['id']}.", as_json=as_json)


@things.command()
def move(
    thing_id: Annotated[int, typer.Argument(**ID, metavar="ID", help="A thing_id.")],
    box: NewBox,
    as_json: AsJson = False,
) -> None:
    """Give a thing a better box."""
    done = annotating.move(connect_database(), thing_id, box)
    _report(done, f"Moved thing {thing_id}.", as_json=as_json)


@things.command()
def verify(frame_id: FrameId, as_json: AsJson = False) -> None:
    """Say that a frame's boxes are now right and complete."""
    done = annotating.verify(connect_database(), frame_id)
    labels = f" for {', '.join(done['complete_for'])}" if done["complete_for"] else ""
    _report(done, f"Frame {frame_id} is complete{labels}.", as_json=as_json)


@things.command()
def learn(source: Source, as_json: AsJson = False) -> None:
    """Learn from a source's corrections now, and show what they gain. Workers do so unasked."""
    deployment = connect(captions=False)
    progress = learn_now(deployment.database, Models(deployment), source)
    if as_json:
        print_object(progress.model_dump())
    else:
        print_progress(progress)


@things.command()
def review(
    source: Source,
    limit: Annotated[int, typer.Option(min=1, help="How many frames to offer.")] = 10,
    as_json: AsJson = False,
) -> None:
    """List the frames whose review would teach a source most."""
    chosen = frames_to_review(connect_database(), source, limit)
    print_rows(Suggestion._fields, chosen, as_json=as_json)


def print_progress(progress: Progress) -> None:
    if progress.kept == "new":
        print(f"It has learnt from {progress.pictures} picture{'s' * (progress.pictures != 1)}.")
    elif progress.kept:
        print(f"The latest corrections made it worse, so it keeps {FITS[progress.kept]}.")
    elif not progress.rejected_boxes:
        print("It has no corrections to learn from; see `whatsit things review`.")
    if progress.f1_new is not None:
        old = f", {progress.f1_old}% before" if progress.f1_old != progress.f1_typed else ""
        print(
            f"F1 by cross-validation: {progress.f1_typed}% with the names alone{old}, "
            f"and {progress.f1_new}% with all the corrections."
        )
    elif progress.kept:
        print("It takes two pictures and an accepted box to measure what that gains.")
    if progress.rejected_boxes:
        print(f"Rejected boxes that it keeps away: {progress.rejected_boxes}.")


def _report(done: dict[str, Any], summary: str, *, as_json: bool) -> None:
    if as_json:
        print_object(done)
    else:
        print(printable(f"{summary} `whatsit labels undo {done['edit_id']}` takes that back."))
