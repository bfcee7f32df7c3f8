"""The page's changes to labels, and to failed frames."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from whatsit.services import corrections, deletion, edit_history, intake, label_edits
from whatsit.services.attributes.latest import answer_latest
from whatsit.services.corpus.removal import remove
from whatsit.system.progress import batched
from whatsit.web.access import ADMIN
from whatsit.web.context import Context, Db, Id, Label

router = APIRouter(prefix="/page", dependencies=ADMIN)

STEPS_AWAITED_S = 1  # Then the answer goes out, and upkeep does the rest.
MAX_RELABELLED = 2500  # Frames, which is all that a preview can list.

Text = Annotated[Label, Body()]
Count = Annotated[int | None, Body(ge=1, le=100_000)]  # Of animals.
BodyId = Annotated[Id, Body(embed=True)]


@router.post("/correct")
def correct(frame_id: BodyId, label: Text, database: Db, count: Count = None) -> Any:
    done = corrections.correct(database, frame_id, label, STEPS_AWAITED_S, count=count)
    return {"label": done.label, "frames": done.frames}


@router.post("/correct-thing")
def correct_thing(thing_id: BodyId, label: Text, database: Db) -> Any:
    done = corrections.correct_thing(database, thing_id, label, STEPS_AWAITED_S)
    return {"label": done.label}


@router.post("/rename")
def rename(old: Text, new: Text, database: Db) -> None:
    label_edits.rename(database, old, new, STEPS_AWAITED_S)


@router.post("/merge")
def merge(labels: Annotated[list[Label], Body(min_length=1)], into: Text, database: Db) -> None:
    label_edits.merge(database, labels, into, STEPS_AWAITED_S)


@router.post("/undo")
def undo(edit_id: BodyId, database: Db, context: Context) -> str:
    done = edit_history.undo(database, edit_id, STEPS_AWAITED_S)
    answer_latest(database, lambda: context.models)
    return done


@router.post("/redo")
def redo(edit_id: BodyId, database: Db, context: Context) -> str:
    done = edit_history.redo(database, edit_id, STEPS_AWAITED_S)
    answer_latest(database, lambda: context.models)
    return done


@router.post("/relabel")
def relabel(
    frame_ids: Annotated[list[Id], Body(embed=True, max_length=MAX_RELABELLED)], context: Context
) -> Any:
    from whatsit.services.naming.relabel import BATCH, RelabelCounts, relabel_frames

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
def unteach(version: BodyId, context: Context) -> None:
    """Take back a name that was taught by text."""
    remove(context.deployment, str(version))


@router.post("/retry")
def retry(frame_ids: Annotated[list[Id], Body(embed=True)], context: Context) -> list[int]:
    """With no ids, all."""
    queued = intake.retry(context.deployment.database, frame_ids)
    context.wake_frames()
    return queued


@router.post("/dismiss")
def dismiss(frame_id: BodyId, context: Context) -> None:
    deletion.dismiss_failure(context.deployment, frame_id)
