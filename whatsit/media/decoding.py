"""Bytes as cameras and people save them, turned into upright RGB images."""

import math
import re
import struct
from collections.abc import Callable

import numpy as np
from PIL import ExifTags, Image

from whatsit.domain.arrays import Pixels
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box, Size
from whatsit.domain.limits import MAX_PIXELS
from whatsit.media.image_file import STRIP_PIXELS, lacks_only_its_end, opened, strips_of, with_end
from whatsit.media.tones import HLG, PQ, brightened, in_srgb, range_of, stretched, tone_mapped

# Several times an encoder's input, so that a box cut from the image still has detail.
WORKING_SIDE = 896
# The most that is kept of a picture while its batch is worked on, and of either side on a GPU.
DETAIL_PIXELS, DETAIL_SIDE = 1280 * 960, 1280
NEUTRAL_GROUND = (128, 128, 128, 255)
SAMPLE_SIDE = 1024  # Of the pixels that tell a thermal or depth picture's range.
HEADER_BYTES = 2**16

_COLOUR_NUMBERS = {"AVIF": rb"colrnclx\0(.)\0(.)", "PNG": rb"\0\0\0\x04cICP(.)(.)"}
_DEEP_COLOUR = re.compile(r"RGB[AX]?;16")  # Pillow's raw modes, of which it keeps the high byte.
_TURN_FOR_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_QUARTER_TURNS = {_TURN_FOR_ORIENTATION[orientation] for orientation in range(5, 9)}


def decode(data: bytes, side: int = WORKING_SIDE) -> Image.Image:
    """Return the first picture in `data`. A JPEG is reduced as it is read, but not below `side`."""
    return decode_with_size(data, side)[0]


def decode_with_size(data: bytes, side: int = WORKING_SIDE) -> tuple[Image.Image, Size]:
    """Also return the size that it has when it is upright and not reduced."""
    return _decoded(data, side, WORKING_SIDE)


def decode_in_detail(data: bytes, side: int) -> Image.Image:
    """Return it at its full size, unless its shorter side is over twice `side`."""
    return _decoded(data, side, side)[0]


def decode_whole(data: bytes) -> Image.Image:
    """Return it upright and in RGB at its full size, with no tags."""
    whole, _ = _decoded(data, MAX_PIXELS, MAX_PIXELS)
    whole.info.clear()
    return whole


def is_sideways(data: bytes) -> bool:
    """Whether its width and height change places when it is put upright."""
    with opened(data) as image:
        return _turn(image) in _QUARTER_TURNS


def upright_size(data: bytes) -> Size:
    with opened(data) as image:
        return image.size[::-1] if _turn(image) in _QUARTER_TURNS else image.size


def upright_box(data: bytes, box: Box) -> Box:
    """Take a box on the stored pixels of a picture that `is_sideways`."""
    with opened(data) as image:
        turn = _turn(image)
    top, left, bottom, right = box
    if turn in (Image.Transpose.ROTATE_270, Image.Transpose.TRANSVERSE):
        left, right = 1 - right, 1 - left
    if turn in (Image.Transpose.ROTATE_90, Image.Transpose.TRANSVERSE):
        top, bottom = 1 - bottom, 1 - top
    return Box(left, top, right, bottom)


def _decoded(data: bytes, draft_side: int, side: int) -> tuple[Image.Image, Size]:
    try:
        return _decoded_strictly(data, draft_side, side)
    except InputError as error:
        if "truncated" not in (cause := str(error)):
            raise
    if not lacks_only_its_end(data):
        raise InputError(cause)
    return _decoded_strictly(with_end(data), draft_side, side)


def _decoded_strictly(data: bytes, draft_side: int, side: int) -> tuple[Image.Image, Size]:
    with opened(data) as image:
        width, height = image.size
        image.draft(None, (draft_side, draft_side))
        is_deep_colour = any(_DEEP_COLOUR.search(str(tile.args)) for tile in image.tile)
        upright, (primaries, transfer) = normalise(image, side), _colour_numbers(image, data)
        if transfer in (PQ, HLG):
            upright = tone_mapped(upright, primaries, transfer)
        else:
            upright = brightened(upright) if is_deep_colour else upright
            upright = in_srgb(upright, image.info.get("icc_profile"))
        return upright, (height, width) if _turn(image) in _QUARTER_TURNS else (width, height)


def normalise(image: Image.Image, side: int = WORKING_SIDE) -> Image.Image:
    """Return `image` upright, in RGB, and with its shorter side under twice `side`.

    A long strip is reduced further, to less than 16 times the area of a square of that side.
    """
    image.load()
    turn, to_rgb, (width, height) = _turn(image), _converter(image), image.size
    factor = max(1, min(width, height) // side, math.isqrt(width * height) // (2 * side))
    if width * height <= STRIP_PIXELS:
        small = to_rgb(image).reduce(factor)
    else:  # A copy of the whole might take gigabytes.
        small, top = Image.new("RGB", (math.ceil(width / factor), math.ceil(height / factor))), 0
        for strip in strips_of(image, factor):
            small.paste(part := to_rgb(strip).reduce(factor), (0, top))
            top += part.height
    return small if turn is None else small.transpose(turn)


def reduced(image: Image.Image) -> Image.Image:
    """Return it small enough to hold a batch of, and large enough to cut crops from."""
    if (scale := math.sqrt(DETAIL_PIXELS / (image.width * image.height))) >= 1:
        return image
    width, height = (max(1, int(scale * side)) for side in image.size)
    return image.resize((min(width, DETAIL_PIXELS), min(height, DETAIL_PIXELS)))


def put_in_slot(image: Image.Image, slot: Pixels) -> Size:
    """Fill the slot's top left corner, squashing a side that is too long. Return the size held."""
    width, height = held = min(image.width, DETAIL_SIDE), min(image.height, DETAIL_SIDE)
    slot[:height, :width] = np.asarray(image if held == image.size else image.resize(held))
    return held


def _turn(image: Image.Image) -> Image.Transpose | None:
    """ImageOps.exif_transpose rewrites the EXIF block, and fails on a malformed tag in it."""
    try:
        return _TURN_FOR_ORIENTATION.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):  # The pixels are sound without it.
        return None


def _colour_numbers(image: Image.Image, data: bytes) -> tuple[int, int]:
    """Return the primaries and the transfer function. Pillow keeps them only of a HEIF."""
    if profile := image.info.get("nclx_profile"):
        return profile["color_primaries"], profile["transfer_characteristics"]
    pattern = _COLOUR_NUMBERS.get(image.format or "")
    found = pattern and re.search(pattern, data[:HEADER_BYTES], re.DOTALL)
    return (ord(found[1]), ord(found[2])) if found else (0, 0)


def _converter(image: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """Return what turns any part of it into RGB."""
    if not image.mode.startswith(("I", "F")):
        return _on_neutral_ground if image.has_transparency_data else lambda x: x.convert("RGB")
    sample = image.resize([min(side, SAMPLE_SIDE) for side in image.size], Image.Resampling.NEAREST)
    low, high = range_of(np.asarray(sample))
    return lambda part: Image.fromarray(stretched(np.asarray(part), low, high)).convert("RGB")


def _on_neutral_ground(image: Image.Image) -> Image.Image:
    ground = Image.new("RGBA", image.size, NEUTRAL_GROUND)
    return Image.alpha_composite(ground, image.convert("RGBA")).convert("RGB")
