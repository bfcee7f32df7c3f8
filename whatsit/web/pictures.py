"""Stored frames as pictures that any browser can show."""

import io
import math
from typing import Annotated

from fastapi import APIRouter, Query, Response
from PIL import Image

from whatsit.domain.frames import Box
from whatsit.media.decoding import WORKING_SIDE
from whatsit.services import queries
from whatsit.services.things.pictures import picture_of
from whatsit.web.access import READ
from whatsit.web.context import Context, Id
from whatsit.web.readable import ReadableFrame, ReadableThing

router = APIRouter(dependencies=READ)

MAX_SIDE = 4096

Side = Annotated[int, Query(ge=1, le=MAX_SIDE)]


class Jpeg(Response):
    media_type = "image/jpeg"

    def render(self, content: Image.Image) -> bytes:
        content.save(buffer := io.BytesIO(), "JPEG", quality=85)
        return buffer.getvalue()


def fitted(image: Image.Image, box: Box | None, side: int) -> Jpeg:
    if box:
        left, top, right, bottom = box.in_pixels(image.size)
        image = image.crop((int(left), int(top), math.ceil(right), math.ceil(bottom)))
    image.thumbnail((side, side))
    return Jpeg(image)


@router.get(
    "/v1/frames/{frame_id}/image",
    response_class=Jpeg,
    responses={404: {"description": "There is no such observation, or its image has expired."}},
)
def frame_image(frame_id: ReadableFrame, context: Context, side: Side = 1280) -> Jpeg:
    """An observation's image, upright and no longer than `side` pixels, without its EXIF."""
    return fitted(picture_of(context.deployment, frame_id, side), None, side)


@router.get(
    "/v1/things/{thing_id}/image",
    response_class=Jpeg,
    responses={404: {"description": "There is no such thing, or its frame's image has expired."}},
)
def thing_image(thing_id: ReadableThing, context: Context, side: Side = 1280) -> Jpeg:
    """What is inside a thing's box, no longer than `side` pixels."""
    thing = queries.thing(context.deployment.database, thing_id)
    return fitted(picture_of(context.deployment, thing["frame_id"]), thing["box"], side)


@router.get("/page/frames/{frame_id}/superpixels", include_in_schema=False)
def superpixels(frame_id: Id, count: Annotated[int, Query(ge=2, le=100)], context: Context) -> Jpeg:
    image = picture_of(context.deployment, frame_id, WORKING_SIDE)
    return Jpeg(context.models.explainer.superpixels(image, count))
