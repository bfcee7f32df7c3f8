"""Pictures with their things' boxes and labels drawn in."""

import zlib
from collections.abc import Sequence

from PIL import Image, ImageColor, ImageDraw, ImageFont

from whatsit.domain.text import printable
from whatsit.domain.things import Thing

MIN_SIDE = 800  # A smaller picture is enlarged, to make room for the labels.
LABELS_ACROSS = 64  # The picture's longer side, against the height of a label.


def draw_things(image: Image.Image, things: Sequence[Thing]) -> Image.Image:
    """A label has the same colour in every picture. The first of `things` is drawn on top."""
    scale = max(1, MIN_SIDE / max(image.size))
    drawn = image.resize((round(scale * image.width), round(scale * image.height)))
    pen, height = ImageDraw.Draw(drawn), max(drawn.size) // LABELS_ACROSS
    font = ImageFont.load_default(height)
    corners = [thing.box.in_pixels(drawn.size) for thing in things]
    for thing, box in zip(things, corners, strict=True):
        pen.rectangle(box, outline=_colour(thing.label), width=max(2, height // 7))
    for thing, (left, top, _, _) in reversed(list(zip(things, corners, strict=True))):
        text = f" {printable(thing.label)} {thing.confidence:.0%} "
        width, line = font.getlength(text), 1.25 * height
        left, top = max(0, min(left, drawn.width - width)), max(0, top - line)
        pen.rectangle((left, top, left + width, top + line), fill=_colour(thing.label))
        pen.text((left, top), text, "black", font)
    return drawn


def _colour(label: str) -> tuple[int, ...]:
    return ImageColor.getrgb(f"hsl({zlib.crc32(label.encode()) % 360}, 100%, 70%)")
