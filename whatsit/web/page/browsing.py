"""What the page reads of sightings, frames and labels."""

from typing import Any

from fastapi import APIRouter

from whatsit.domain.tokens import ANYONE, Scope
from whatsit.storage.frames import browsing
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.labels.edits import latest_edit, latest_undone
from whatsit.storage.things.stored import stored_thing
from whatsit.storage.traps.visits import trap_sources
from whatsit.web.access import Reader, needs
from whatsit.web.context import Context, FrameId, ThingId
from whatsit.web.filters import Before, ByLabelToo, Limit, Zone
from whatsit.web.readable import ReadableFrame

router = APIRouter(prefix="/page", dependencies=[needs(Scope.READ)])

LISTED_NAMES = 100


@router.get("/session")
def session(token: Reader) -> Any:
    return {
        "has_token": token is not ANYONE,
        "may_edit": Scope.ADMIN in token.scopes,
        "may_send": Scope.SEND in token.scopes and token.may_use("page"),
        "is_limited": bool(token.sources),
    }


@router.get("/sightings")
def sightings(filters: ByLabelToo, limit: Limit, before: Before, context: Context) -> Any:
    with context.deployment.database.read() as db:
        rows = browsing.latest_sightings(db, filters, limit, before)
        return {"rows": rows, "total": browsing.count_sightings(db, filters)}


@router.get("/overview")
def overview(filters: ByLabelToo, zone: Zone, token: Reader, context: Context) -> Any:
    with context.deployment.database.read() as db:
        return {
            "plot": browsing.plot_sightings(db, filters, zone),
            "choices": browsing.choices(db, filters.sources),
            "traps": [*filter(token.may_use, trap_sources(db))],
        }


# Pydantic cannot write metadata as deep as the first release stored it.
@router.get("/frames/{frame_id}", response_model=None)
def frame(frame_id: ReadableFrame, context: Context) -> Any:
    with context.deployment.database.read() as db:
        return browsing.frame_story(db, frame_id)


@router.get("/frames/{frame_id}/reasons")
def reasons(frame_id: FrameId, context: Context, thing_id: ThingId | None = None) -> Any:
    from whatsit.services.naming.explaining import trap_reasons

    with context.deployment.database.read() as db:
        stored, thing = (
            finished_frame(db, frame_id),
            stored_thing(db, thing_id) if thing_id else None,
        )
    if trapped := trap_reasons(context.deployment.database, frame_id):
        return {"trap": trapped}
    return context.models.explainer.reasons(stored, thing)


@router.get("/labels")
def labels(context: Context) -> Any:
    with context.deployment.database.read() as db:
        edits = {"undo": latest_edit(db), "redo": latest_undone(db)}
        return {
            "labels": browsing.labels_in_use(db),
            "names": browsing.names_from(db, "page", LISTED_NAMES),
            **{verb: x and {"id": x.id, "description": x.description} for verb, x in edits.items()},
        }
