"""`whatsit things`."""

from typing import Annotated, Any

import typer

from whatsit.cli import options
from whatsit.cli.options import ID, Label
from whatsit.cli.output import AsJson, print_object
from whatsit.domain.annotations import Annotation
from whatsit.domain.frames import Box
from whatsit.domain.text import printable
from whatsit.services.connect import connect_database
from whatsit.services.things import annotating

things = typer.Typer()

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


def _report(done: dict[str, Any], summary: str, *, as_json: bool) -> None:
    if as_json:
        print_object(done)
    else:
        print(printable(f"{summary} `whatsit labels undo {done['edit_id']}` takes that back."))
