"""What the page changes. These routes are its own, and may change with it."""

from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import AfterValidator, BaseModel

from whatsit.domain.text import checked_name, without_controls
from whatsit.domain.tokens import Scope
from whatsit.services import editing, intake, undoing
from whatsit.tasks.broker import Role
from whatsit.web.access import needs
from whatsit.web.context import Context, FrameId

router = APIRouter(prefix="/page", dependencies=[needs(Scope.ADMIN)])

MAX_EXAMPLES = 50
STEPS_AWAITED_S = 3  # Then the answer goes out, and upkeep regroups the remaining sightings.

Label = Annotated[
    str, AfterValidator(lambda text: checked_name("a label", without_controls(text))), Body()
]


class ShownFrame(BaseModel):
    frame_id: FrameId
    box: list[float] | None = None  # By default, the frame's own.


@router.post("/correct")
def correct(
    frame_id: Annotated[FrameId, Body()], label: Label, context: Context
) -> dict[str, str | int]:
    done = editing.correct(context.deployment.database, frame_id, label, STEPS_AWAITED_S)
    return {"label": done.label, "frames": done.frames}


@router.post("/rename")
def rename(old: Label, new: Label, context: Context) -> None:
    editing.rename(context.deployment.database, old, new, STEPS_AWAITED_S)


@router.post("/merge")
def merge(
    labels: Annotated[list[Label], Body(min_length=1)], into: Label, context: Context
) -> None:
    editing.merge(context.deployment.database, labels, into, STEPS_AWAITED_S)


@router.post("/undo")
def undo(edit_id: Annotated[int, Body(embed=True)], context: Context) -> str:
    return undoing.undo(context.deployment.database, edit_id, STEPS_AWAITED_S)


@router.post("/unteach")
def unteach(version: Annotated[int, Body(embed=True)], context: Context) -> None:
    """Take back a name that was taught by text."""
    from whatsit.services.corpus.removing import remove

    remove(context.deployment, str(version))


@router.post("/retry")
def retry(frame_ids: Annotated[list[FrameId], Body(embed=True)], context: Context) -> int:
    """With no ids, all."""
    queued = intake.retry(context.deployment.database, frame_ids)
    context.wake(Role.FRAMES)
    return len(queued)
