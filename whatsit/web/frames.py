"""The routes that take frames in, and report their results."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, Json

from whatsit.domain.errors import BusyError, ForbiddenError, KeyConflictError
from whatsit.domain.reports import CARD_HEADER, QUIET_HEADER, Report
from whatsit.domain.text import checked_name
from whatsit.domain.tokens import REFUSED_HEADER
from whatsit.services import queries
from whatsit.services.posted import Sent, Taken, take_frame
from whatsit.services.sources import check_settings, record_report
from whatsit.web.access import SendersToken
from whatsit.web.attributes import BriefAnswer, BriefText
from whatsit.web.context import ABSENT, Context, Db, Problem
from whatsit.web.polling import MAX_WAIT, poll
from whatsit.web.readable import ReadableFrame
from whatsit.web.things import BriefThing
from whatsit.web.upload import HELD_BYTES, MAX_BODY, Fields, Shot, body_schema

router = APIRouter(prefix="/v1")

TRACKING_WAIT, POLL_PAUSE = 0.5, 0.02  # seconds


class Outcome(BaseModel):
    id: int
    frame_id: int  # The same number, under its name in SQL.
    status: Literal["pending", "done", "failed", "dropped"]
    label: str | None = None
    raw_label: str | None = None
    confidence: float | None = None
    caption: str | None = None
    error: str | None = None
    things: list[BriefThing] = []
    answers: list[BriefAnswer] = []
    texts: list[BriefText] = []
    track_ids: list[int | None] = Field(
        default=[], description="Of each of `things`, as far as known."
    )
    positions: list[list[float] | None] = Field(
        default=[], description="The same: X, Y and Z on the frame's map, in metres."
    )


class WholeOutcome(Outcome):
    metadata: dict[str, Any]  # A token that may only send does not get it.


@router.post(
    "/sources/{source:path}/frames",
    status_code=202,
    max_body_size=MAX_BODY,
    response_description="The frame is durable.",
    responses={
        200: {"model": Outcome, "description": "With `wait`: the frame is finished."},
        409: {"model": Problem, "description": "The key was used for another image."},
        413: {"description": "The body is over the limit."},
        429: {"model": Problem, "description": "Workers are behind. See Retry-After."},
    },
    openapi_extra={"requestBody": body_schema("image", "depth")},
)
async def send_frame(
    source: str,
    token: SendersToken,
    query: Annotated[Fields, Query()],
    request: Request,
    response: Response,
    context: Context,
    idempotency_key: Annotated[str | None, Header(description="The same as `key`.")] = None,
    quiet_s: Annotated[
        float,
        Header(
            alias=QUIET_HEADER,
            ge=0,
            le=10**9,
            description="For how long before it the sender skipped unchanged frames.",
        ),
    ] = 0,
    card: Annotated[
        Json[Shot] | None,
        Header(alias=CARD_HEADER, description="What `ingest --camera-trap` knows of the picture."),
    ] = None,
) -> Outcome:
    """Take one image from a camera or a robot."""

    async def take(fields: Fields, data: bytes) -> tuple[Fields, Taken]:
        fields.key = fields.key or idempotency_key
        read = partial(fields.frame, source, data)
        frame = await run_in_threadpool(read) if fields.has_geometry else read()
        frame = replace(frame, quiet_s=quiet_s)
        sent = Sent(card.describe(frame) if card else frame, token)
        if card or len(data) > HELD_BYTES:  # It would hold up a group.
            return fields, await run_in_threadpool(
                take_frame, context.deployment, context.wake_frames, sent
            )
        return fields, await request.app.state.take_frame(sent)

    fields, ((frame_id, error), is_pending) = await request.app.state.frame_uploads.use(
        request, query, take
    )
    if frame_id is None:
        raise BusyError(str(error))
    place = {"Location": f"/v1/frames/{frame_id}"}
    if error:
        raise HTTPException(409 if isinstance(error, KeyConflictError) else 422, str(error), place)
    response.headers.update(place)
    if is_pending and not fields.wait:
        return Outcome(id=frame_id, frame_id=frame_id, status="pending")
    read = partial(queries.outcome, context.deployment.database, frame_id)
    if not fields.wait:
        return Outcome(**await run_in_threadpool(read))
    row = await poll(read, lambda row: row["status"] != "pending", MAX_WAIT, POLL_PAUSE)
    if not row["has_all_tracks"]:
        row = await poll(read, lambda row: row["has_all_tracks"], TRACKING_WAIT, POLL_PAUSE)
    if row["status"] == "failed":
        raise HTTPException(422, row["error"], place)
    response.status_code = 202 if row["status"] == "pending" else 200
    return Outcome(**row)


@router.get("/frames/{frame_id}", response_model=WholeOutcome, responses=ABSENT)
def read_frame(frame_id: ReadableFrame, database: Db) -> JSONResponse:
    """A frame's status, with its result or its error once it has one."""
    row = queries.outcome(database, frame_id)
    # Pydantic cannot write metadata as deep as the first release stored it.
    return JSONResponse(Outcome(**row).model_dump(mode="json") | {"metadata": row["metadata"]})


@router.post("/sources/{source:path}/reports", status_code=204)
def report_on_source(source: str, token: SendersToken, report: Report, context: Context) -> None:
    """Set a source's settings, and tell what its sender skipped or dropped."""
    source = checked_name("source", source)
    check_settings(context.deployment, source, report)
    try:
        record_report(context.deployment.database, source, report, token)
    except ForbiddenError as error:
        raise HTTPException(403, str(error), {REFUSED_HEADER: "report"}) from None
