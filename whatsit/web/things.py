"""The routes that read things and their tracks."""

from datetime import datetime
from typing import Any

from fastapi import APIRouter
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from whatsit.services import queries
from whatsit.web.access import READ
from whatsit.web.context import ABSENT, Db
from whatsit.web.filters import BeforeId, ByLabelToo, Filtered, Limit
from whatsit.web.readable import ReadableThing

router = APIRouter(prefix="/v1", dependencies=READ)


class BriefThing(BaseModel):
    id: int
    label: str
    confidence: float
    box: tuple[float, float, float, float] = Field(
        description="Left, top, right and bottom, as fractions of the upright image."
    )
    part_of: int | None = Field(None, description="The id of the thing that wears or carries it.")


class WholeThing(BriefThing):
    thing_id: int = Field(description="The same as `id`, under its name in SQL.")
    frame_id: int
    source: str
    captured_at: datetime
    raw_label: str
    verified: bool
    track_id: int | None
    map: str | None
    x: float | None = Field(description="With `y` and `z`, its position on that map, in metres.")
    y: float | None
    z: float | None
    object_id: int | None


class Track(BaseModel):
    track_id: int
    source: str
    label: str
    first_seen: datetime
    last_seen: datetime
    frames: int
    best_thing_id: int | None
    ended: bool


class LastSeen(BaseModel):
    label: str
    source: str
    captured_at: datetime
    frame_id: int
    thing_id: int
    metadata: dict[str, Any]


@router.get("/things")
def list_things(
    filters: Filtered, database: Db, before: BeforeId = None, limit: Limit = 100
) -> list[WholeThing]:
    """Things, from the last that was stored backwards."""
    return [WholeThing(**row) for row in queries.things(database, filters, before, limit)]


@router.get("/things/{thing_id}", responses=ABSENT)
def read_thing(thing_id: ReadableThing, database: Db) -> WholeThing:
    return WholeThing(**queries.thing(database, thing_id))


@router.get("/tracks")
def list_tracks(
    filters: ByLabelToo, database: Db, before: BeforeId = None, limit: Limit = 100
) -> list[Track]:
    """Tracks, from the highest `track_id` backwards."""
    return [Track(**row) for row in queries.tracks(database, filters, before, limit)]


@router.get("/last-seen", response_model=list[LastSeen])
def last_seen(filters: Filtered, database: Db, limit: Limit = 100) -> JSONResponse:
    """Each label's latest thing for each source, the latest first."""
    # Pydantic cannot write metadata as deep as the first release stored it.
    return JSONResponse(jsonable_encoder(queries.last_seen(database, filters, limit)))
