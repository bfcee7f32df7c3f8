"""Stored frames as pictures that any browser can show."""

import io
from typing import Annotated

from fastapi import APIRouter, Query, Response
from PIL import Image

from whatsit.domain.scopes import Scope
from whatsit.media.decoding import WORKING_SIDE, decode
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.images import read_image
from whatsit.web.access import needs
from whatsit.web.service import FrameId, Served, Service

router = APIRouter(dependencies=[needs(Scope.READ)])

LARGEST_SIDE = 4096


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
    frame_id: FrameId, service: Served, side: Annotated[int, Query(ge=1, le=LARGEST_SIDE)] = 1280
) -> Jpeg:
    """An observation's image, upright and no longer than `side` pixels, without its EXIF."""
    image = _decoded(service, frame_id, side)
    image.thumbnail((side, side))
    return Jpeg(image)


@router.get("/page/frames/{frame_id}/superpixels", include_in_schema=False)
def superpixels(
    frame_id: FrameId, count: Annotated[int, Query(ge=2, le=100)], service: Served
) -> Jpeg:
    image = _decoded(service, frame_id, WORKING_SIDE)
    return Jpeg(service.models.explainer.superpixels(image, count))


def _decoded(service: Service, frame_id: int, side: int) -> Image.Image:
    with service.deployment.database.read() as db:
        frame = finished_frame(db, frame_id)
    return decode(read_image(service.deployment.store, frame), side)
