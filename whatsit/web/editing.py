"""What the page changes. These routes are its own, and may change with it."""

from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import AfterValidator, BaseModel, Field

from whatsit.domain.choices import Scope
from whatsit.domain.frames import Box
from whatsit.domain.text import checked_name, without_controls
from whatsit.language.lexicon import load_lexicon
from whatsit.storage.corpus import appends
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.images import read_image
from whatsit.storage.frames.queueing import requeue_failed
from whatsit.storage.labels import edits
from whatsit.tasks.broker import Role
from whatsit.web.access import needs
from whatsit.web.context import Context, FrameId

router = APIRouter(prefix="/page", dependencies=[needs(Scope.ADMIN)])

MAX_EXAMPLES = 50

Label = Annotated[
    str, AfterValidator(lambda text: checked_name("a label", without_controls(text))), Body()
]


class Shown(BaseModel):
    frame_id: FrameId
    box: list[float] | None = None  # By default, the frame's own.


@router.post("/correct")
def correct(frame_id: Annotated[FrameId, Body()], label: Label, context: Context) -> str:
    with context.deployment.database.write() as db:
        return edits.correct(db, frame_id, label, load_lexicon().kinds_of)


@router.post("/rename")
def rename(old: Label, new: Label, context: Context) -> None:
    with context.deployment.database.write() as db:
        edits.rename(db, old, new, load_lexicon().listed_kinds(new))


@router.post("/merge")
def merge(
    labels: Annotated[list[Label], Body(min_length=1)], into: Label, context: Context
) -> None:
    with context.deployment.database.write() as db:
        edits.merge(db, labels, into)


@router.post("/undo")
def undo(edit_id: Annotated[int, Body(embed=True)], context: Context) -> str:
    with context.deployment.database.write() as db:
        return edits.undo(db, edit_id)


@router.post("/teach")
def teach(
    label: Label,
    frames: Annotated[list[Shown], Field(min_length=1, max_length=MAX_EXAMPLES)],
    context: Context,
) -> None:
    from whatsit.services import teaching

    deployment, encoder, examples = context.deployment, context.models.pipeline.encoder, []
    for shown in frames:
        with deployment.database.read() as db:
            frame = finished_frame(db, shown.frame_id)
        data = read_image(deployment.store, frame)
        box = Box.checked(shown.box) if shown.box else frame.box
        examples.append(teaching.study(encoder, data, box))
    teaching.teach(deployment, encoder, label, examples)


@router.post("/unteach")
def unteach(version: Annotated[int, Body(embed=True)], context: Context) -> None:
    """Take back a name that was taught by text."""
    from whatsit.services.corpus.compaction import compact

    appends.remove(context.deployment.database, str(version), lambda: compact(context.deployment))


@router.post("/retry")
def retry(frame_ids: Annotated[list[FrameId], Body(embed=True)], context: Context) -> int:
    """With no ids, all."""
    with context.deployment.database.write() as db:
        queued = requeue_failed(db, frame_ids, None)
    context.announce(Role.FRAMES)
    return len(queued)
