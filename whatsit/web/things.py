"""The routes that tell of things."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from whatsit.domain.tokens import Scope
from whatsit.storage.things import reading
from whatsit.web.access import needs
from whatsit.web.context import Context, Problem, ThingId
from whatsit.web.filters import Filtered, Limit
from whatsit.web.readable import ReadableThing

router = APIRouter(prefix="/v1", dependencies=[needs(Scope.READ)])


class BriefThing(BaseModel):
    id: int
    label: str
    confidence: float
    box: tuple[float, float, float, float] = Field(
        description="Left, top, right and bottom, as fractions of the upright image."
    )


class WholeThing(BriefThing):
    thing_id: int = Field(description="The same as `id`, under its name in SQL.")
    frame_id: int
    source: str
    captured_at: datetime
    raw_label: str
    verified: bool
    track_id: int | None


class LastSeen(BaseModel):
    label: str
    source: str
    captured_at: datetime
    frame_id: int
    thing_id: int
    metadata: dict[str, Any]


@router.get("/things")
def list_things(
    filters: Filtered,
    context: Context,
    before: Annotated[ThingId | None, Query(description="The last id of the page before.")] = None,
    limit: Limit = 100,
) -> list[WholeThing]:
    """Things, from the last that was stored backwards."""
    with context.deployment.database.read() as db:
        return [WholeThing(**row) for row in reading.latest_things(db, filters, before, limit)]


@router.get("/things/{thing_id}", responses={404: {"model": Problem}})
def read_thing(thing_id: ReadableThing, context: Context) -> WholeThing:
    with context.deployment.database.read() as db:
        return WholeThing(**reading.read_thing(db, thing_id))


@router.get("/last-seen", response_model=list[LastSeen])
def last_seen(filters: Filtered, context: Context, limit: Limit = 100) -> JSONResponse:
    """Each label's latest thing for each source, the latest first."""
    with context.deployment.database.read() as db:
        rows = reading.read_last_seen(db, filters, limit)
    # Pydantic cannot write metadata as deep as the first release stored it.
    return JSONResponse(jsonable_encoder(rows))
