"""What the page reads. These routes are its own, and may change with it."""

from datetime import timedelta
from typing import Annotated, Any

from fastapi import APIRouter, Query

from whatsit.domain.tokens import Scope
from whatsit.storage.frames import browsing
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.labels.edits import latest_edit
from whatsit.storage.operations.status import latest_failures, read_status
from whatsit.web.access import needs
from whatsit.web.context import Context, FrameId
from whatsit.web.filters import Filtered, Limit

router = APIRouter(prefix="/page", dependencies=[needs(Scope.READ)])

LISTED_FAILURES = LISTED_NAMES = 100


@router.get("/sightings")
def sightings(filters: Filtered, limit: Limit, context: Context) -> Any:
    with context.deployment.database.read() as db:
        return browsing.latest_sightings(db, filters, limit)


@router.get("/overview")
def overview(
    filters: Filtered, utc_offset_s: Annotated[int, Query(gt=-86_400, lt=86_400)], context: Context
) -> Any:
    with context.deployment.database.read() as db:
        timeline = browsing.timeline(db, filters, timedelta(seconds=utc_offset_s))
        return {"timeline": timeline, "choices": browsing.choices(db)}


# Pydantic cannot write metadata as deep as the first release stored it.
@router.get("/frames/{frame_id}", response_model=None)
def frame(frame_id: FrameId, context: Context) -> Any:
    with context.deployment.database.read() as db:
        return browsing.frame_story(db, frame_id)


@router.get("/frames/{frame_id}/reasons")
def reasons(frame_id: FrameId, context: Context) -> Any:
    with context.deployment.database.read() as db:
        stored = finished_frame(db, frame_id)
    return context.models.explainer.reasons(stored)


@router.get("/labels")
def labels(context: Context) -> Any:
    with context.deployment.database.read() as db:
        labels, edit = browsing.labels_in_use(db), latest_edit(db)
    latest = edit and {"id": edit.id, "description": edit.description}
    return {"labels": labels, "latest_edit": latest}


@router.get("/names")
def names(context: Context) -> Any:
    with context.deployment.database.read() as db:
        return browsing.names_from(db, "page", LISTED_NAMES)


@router.get("/status")
def status(context: Context) -> Any:
    with context.deployment.database.read() as db:
        return vars(read_status(db)) | {"latest_failures": latest_failures(db, LISTED_FAILURES)}
