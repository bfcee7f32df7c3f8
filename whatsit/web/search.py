"""The routes that rank stored frames."""

from datetime import datetime

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from whatsit.media.budget import room_to_decode
from whatsit.web.access import READ
from whatsit.web.context import Context
from whatsit.web.filters import Filtered, Limit
from whatsit.web.things import BriefThing
from whatsit.web.upload import MAX_BODY, NoFields, Uploads, body_schema

router = APIRouter(prefix="/v1", dependencies=READ)


class Hit(BaseModel):
    score: float = Field(description="Compare it only with those of the same search.")
    match: bool = Field(description="If not, the frame is only among the nearest that there are.")
    frame_id: int
    source: str
    captured_at: datetime
    label: str | None
    caption: str | None
    path: str | None
    offset_s: float | None
    thing: BriefThing | None = Field(description="The thing that matched, if not the whole frame.")
    repeats: int = Field(description="Other frames of its track or sighting that it stands for.")


@router.get("/search")
def search_by_text(text: str, filters: Filtered, context: Context, limit: Limit = 10) -> list[Hit]:
    """The frames that are most like a text, the best first."""
    return [Hit(**hit) for hit in context.models.frames.search(text, filters, limit)]


@router.post(
    "/search",
    max_body_size=MAX_BODY,
    openapi_extra={"requestBody": body_schema("image") | {"description": "The image."}},
)
async def search_by_image(
    request: Request, filters: Filtered, context: Context, limit: Limit = 10
) -> list[Hit]:
    """The frames that are most like an image, which is not stored."""

    def search(data: bytes) -> list[Hit]:
        with room_to_decode(data):
            return [Hit(**hit) for hit in context.models.frames.search(data, filters, limit)]

    uploads: Uploads = request.app.state.search_uploads
    return await uploads.use(request, NoFields(), lambda _, data: run_in_threadpool(search, data))
