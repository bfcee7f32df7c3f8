"""Turning a camera's picture upright, and painting out what should not be seen."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import replace

from PIL import Image, ImageStat

from whatsit.domain.frames import Box, Frame
from whatsit.media.decoding import decode, decode_whole


def rotated(frame: Frame, degrees: int) -> Frame:
    """Its bytes are new, so another rotation makes another frame."""
    if not degrees:
        return frame
    return replace(frame, data=as_jpeg(rotate(decode_whole(frame.data), degrees)))


def rotate(image: Image.Image, degrees: int) -> Image.Image:
    """Turn it clockwise."""
    return image.rotate(-degrees, expand=True) if degrees else image


def rotate_box(box: Box, degrees: int) -> Box:
    for _ in range(degrees // 90):
        box = Box(1 - box.bottom, box.left, 1 - box.top, box.right)
    return box


def masked(frame: Frame, masks: Sequence[Box]) -> Frame:
    """The frame keeps the key of its original bytes, so another mask makes no second frame."""
    if not masks:
        return frame
    image = paint_out(decode(frame.data), masks)
    return replace(frame, key=frame.identity, is_masked=True, data=as_jpeg(image))


def paint_out(image: Image.Image, masks: Iterable[Box]) -> Image.Image:
    """Paint in the colour of the rest, so that nothing under a mask has any effect."""
    hidden = Image.new("1", image.size)
    for mask in masks:
        left, top, right, bottom = (round(e * s) for e, s in zip(mask, image.size * 2, strict=True))
        hidden.paste(1, (left, top, right, bottom))
    if hidden.getbbox():
        rest = ImageStat.Stat(image, hidden.point(lambda value: not value))
        image.paste(tuple(round(mean) for mean in rest.mean), mask=hidden)
    return image


def as_jpeg(image: Image.Image) -> bytes:
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=90)
    return jpeg.getvalue()
