"""The page's changes to labels."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from whatsit.domain.tokens import Scope
from whatsit.services import editing, undoing
from whatsit.system.progress import batched
from whatsit.web.access import needs
from whatsit.web.context import Context, FrameId, Label, ThingId

router = APIRouter(prefix="/page", dependencies=[needs(Scope.ADMIN)])

STEPS_AWAITED_S = 1  # Then the answer goes out, and upkeep does the rest.
MAX_RELABELLED = 2500  # Frames, which is all that a preview can list.

Text = Annotated[Label, Body()]
Id = Annotated[FrameId, Body(embed=True)]


@router.post("/correct")
def correct(frame_id: Id, label: Text, context: Context) -> Any:
    done = editing.correct(context.deployment.database, frame_id, label, STEPS_AWAITED_S)
    return {"label": done.label, "frames": done.frames}


@router.post("/correct-thing")
def correct_thing(thing_id: Annotated[ThingId, Body()], label: Text, context: Context) -> Any:
    done = editing.correct_thing(context.deployment.database, thing_id, label, STEPS_AWAITED_S)
    return {"label": done.label}


@router.post("/rename")
def rename(old: Text, new: Text, context: Context) -> None:
    editing.rename(context.deployment.database, old, new, STEPS_AWAITED_S)


@router.post("/merge")
def merge(labels: Annotated[list[Label], Body(min_length=1)], into: Text, context: Context) -> None:
    editing.merge(context.deployment.database, labels, into, STEPS_AWAITED_S)


@router.post("/undo")
def undo(edit_id: Id, context: Context) -> str:
    return undoing.undo(context.deployment.database, edit_id, STEPS_AWAITED_S)


@router.post("/redo")
def redo(edit_id: Id, context: Context) -> str:
    return undoing.redo(context.deployment.database, edit_id, STEPS_AWAITED_S)


@router.post("/relabel")
def relabel(
    frame_ids: Annotated[list[FrameId], Body(embed=True, max_length=MAX_RELABELLED)],
    context: Context,
) -> Any:
    from whatsit.services.naming.relabelling import BATCH, RelabelCounts, relabel_frames

    counts, namer = RelabelCounts(), context.models.namer
    for ids in batched(sorted(set(frame_ids)), BATCH):
        with namer.in_use:
            relabel_frames(namer, ids, counts)
    return counts


@router.post("/preview-name")
def preview_name(name: Annotated[Label, Body(embed=True)], context: Context) -> Any:
    from whatsit.services.lessons.previews import preview_names

    return preview_names(context.models.namer, [name], is_added=False)


@router.post("/unteach")
def unteach(version: Id, context: Context) -> None:
    """Take back a name that was taught by text."""
    from whatsit.services.corpus.removing import remove

    remove(context.deployment, str(version))
