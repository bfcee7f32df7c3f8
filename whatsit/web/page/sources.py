"""The page's routes for sources: their health, failures, pictures and tracks."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from whatsit.domain.tokens import Scope
from whatsit.services import deletion, intake
from whatsit.storage.frames.browsing import latest_frame
from whatsit.storage.operations.status import latest_failures, read_status
from whatsit.storage.totals import Total, read_totals
from whatsit.storage.tracks import browsing
from whatsit.storage.tracks.shapes import read_shapes
from whatsit.tasks.broker import Role
from whatsit.web.access import Reader, needs
from whatsit.web.context import Context, FrameId
from whatsit.web.filters import Before, BySourceAndTime, Limit, Zone
from whatsit.web.readable import ReadableTrack

router = APIRouter(prefix="/page", dependencies=[needs(Scope.READ)])
ADMIN = [needs(Scope.ADMIN)]


@router.get("/status")
def status(token: Reader, context: Context) -> Any:
    with context.deployment.database.read() as db:
        whole = read_status(db)
    sources = [each for each in whole.sources if token.may_use(each["source"])]
    return {
        "sources": sources,
        "waiting": sum(each["waiting"] for each in sources),
        "workers": sum(worker["role"] == Role.FRAMES for worker in whole.workers),
    }


@router.get("/failures")
def failures(limit: Limit, context: Context, before_id: FrameId | None = None) -> Any:
    with context.deployment.database.read() as db:
        (total,) = read_totals(db, Total.FAILED)
        return {"rows": latest_failures(db, limit, before_id), "total": total}


@router.post("/retry", dependencies=ADMIN)
def retry(frame_ids: Annotated[list[FrameId], Body(embed=True)], context: Context) -> list[int]:
    """With no ids, all."""
    queued = intake.retry(context.deployment.database, frame_ids)
    context.wake(Role.FRAMES)
    return queued


@router.post("/dismiss", dependencies=ADMIN)
def dismiss(frame_id: Annotated[FrameId, Body(embed=True)], context: Context) -> None:
    deletion.dismiss_failure(context.deployment, frame_id)


@router.get("/source")
def source(filters: BySourceAndTime, zone: Zone, context: Context) -> Any:
    with context.deployment.database.read() as db:
        shapes = read_shapes(db, filters.source) if filters.source else {}
        return {
            "latest": latest_frame(db, filters.source or ""),
            "shapes": [
                shape.model_dump()
                | {"kind": shape.kind, "plot": browsing.plot_passages(db, shape_id, filters, zone)}
                for shape_id, shape in shapes.items()
            ],
        }


@router.get("/tracks")
def tracks(filters: BySourceAndTime, limit: Limit, before: Before, context: Context) -> Any:
    with context.deployment.database.read() as db:
        rows = browsing.latest_tracks(db, filters, limit, before)
        return {"rows": rows, "total": browsing.count_tracks(db, filters)}


@router.get("/tracks/{track_id}")
def track(track_id: ReadableTrack, context: Context) -> Any:
    with context.deployment.database.read() as db:
        return browsing.track_story(db, track_id)
