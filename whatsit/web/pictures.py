"""Stored frames as pictures that any browser can show."""

import io
from typing import Annotated

from fastapi import APIRouter, Query, Response
from PIL import Image

from whatsit.domain.tokens import Scope
from whatsit.media.budget import room_to_decode
from whatsit.media.decoding import WORKING_SIDE, decode
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.images import read_image
from whatsit.web.access import needs
from whatsit.web.context import AppContext, Context, FrameId

router = APIRouter(dependencies=[needs(Scope.READ)])

MAX_SIDE = 4096


class Jpeg(Response):
    media_type = "image/jpeg"

    def render(self, content: Image.Image) -> bytes:
        content.save(buffer := io.BytesIO(), "JPEG", quality=85)
        return buffer.getvalue()


@router.get(
    "/v1/frames/{frame_id}/image",
    response_class=Jpeg,
    responses={404: {"description": "There is no such observation, or its image has expired."}},
)
def frame_image(
    frame_id: FrameId, context: Context, side: Annotated[int, Query(ge=1, le=MAX_SIDE)] = 1280
) -> Jpeg:
    """An observation's image, upright and no longer than `side` pixels, without its EXIF."""
    image = _decoded(context, frame_id, side)
    image.thumbnail((side, side))
    return Jpeg(image)


@router.get("/page/frames/{frame_id}/superpixels", include_in_schema=False)
def superpixels(
    frame_id: FrameId, count: Annotated[int, Query(ge=2, le=100)], context: Context
) -> Jpeg:
    image = _decoded(context, frame_id, WORKING_SIDE)
    return Jpeg(context.models.explainer.superpixels(image, count))


def _decoded(context: AppContext, frame_id: int, side: int) -> Image.Image:
    with context.deployment.database.read() as db:
        frame = finished_frame(db, frame_id)
    with room_to_decode(data := read_image(context.deployment.store, frame), side):
        return decode(data, side)
