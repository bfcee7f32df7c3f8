"""What the page reads."""

from typing import Any

from fastapi import APIRouter

from whatsit.domain.tokens import ANYONE, Scope
from whatsit.services import browse, status
from whatsit.web.access import READ, Reader
from whatsit.web.context import Context, Db, Id
from whatsit.web.filters import Before, ByLabelToo, BySourceAndTime, Limit, Zone
from whatsit.web.readable import Name, ReadableFrame, ReadableTrack

router = APIRouter(prefix="/page", dependencies=READ)


@router.get("/session")
def session(token: Reader, database: Db) -> Any:
    return {
        "has_things": not token.sources and browse.any_things(database),
        "has_token": token is not ANYONE,
        "may_edit": Scope.ADMIN in token.scopes,
        "may_send": Scope.SEND in token.scopes and token.may_use("page"),
        "is_limited": bool(token.sources),
    }


@router.get("/things")
def things(filters: ByLabelToo, limit: Limit, database: Db, before_id: Id | None = None) -> Any:
    return browse.things(database, filters, limit, before_id)


@router.get("/frames")
def frames(filters: BySourceAndTime, limit: Limit, before: Before, database: Db) -> Any:
    return browse.frames(database, filters, limit, before)


@router.get("/choices")
def choices(database: Db) -> Any:
    return browse.choices(database)


@router.get("/maps")
def maps(database: Db) -> Any:
    return browse.maps(database)


@router.get("/map")
def whole_map(map: Name, database: Db) -> Any:
    return browse.whole_map(database, map)


@router.get("/sightings")
def sightings(filters: ByLabelToo, limit: Limit, before: Before, database: Db) -> Any:
    return browse.sightings(database, filters, limit, before)


@router.get("/overview")
def overview(filters: ByLabelToo, zone: Zone, token: Reader, database: Db) -> Any:
    return browse.overview(database, filters, zone, token)


# Pydantic cannot write metadata as deep as the first release stored it.
@router.get("/frames/{frame_id}", response_model=None)
def frame(frame_id: ReadableFrame, database: Db) -> Any:
    return browse.frame(database, frame_id)


@router.get("/frames/{frame_id}/reasons")
def reasons(frame_id: Id, database: Db, context: Context, thing_id: Id | None = None) -> Any:
    return browse.reasons(database, context.models, frame_id, thing_id)


@router.get("/labels")
def labels(database: Db) -> Any:
    return browse.labels(database)


@router.get("/source")
def source(filters: BySourceAndTime, zone: Zone, database: Db) -> Any:
    return browse.source(database, filters, zone)


@router.get("/tracks")
def tracks(filters: BySourceAndTime, limit: Limit, before: Before, database: Db) -> Any:
    return browse.tracks(database, filters, limit, before)


@router.get("/tracks/{track_id}")
def track(track_id: ReadableTrack, database: Db) -> Any:
    return browse.track(database, track_id)


@router.get("/status")
def sources(token: Reader, database: Db) -> Any:
    return status.sources_status(database, token)


@router.get("/failures")
def failures(limit: Limit, database: Db, before_id: Id | None = None) -> Any:
    return status.failures(database, limit, before_id)
