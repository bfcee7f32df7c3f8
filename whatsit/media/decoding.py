"""Bytes as cameras and people save them, turned into upright RGB images."""

import io
import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, UnidentifiedImageError

from whatsit.domain.arrays import Pixels
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Size
from whatsit.domain.limits import MAX_IMAGE_BYTES, MAX_PIXELS

pillow_heif.register_heif_opener()
# Pillow warns of damaged EXIF tags, which do not matter, and of sizes that are checked here.
warnings.filterwarnings("ignore", module=r"PIL\.")

# Pillow can open more, but some of those formats are handed to outside programs.
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF", "PPM")
# Several times an encoder's input, so that a box cut from the image still has detail.
WORKING_SIDE = 896
# The most that is kept of a picture while its batch is worked on, and of either side on a GPU.
DETAIL_PIXELS, DETAIL_SIDE = 1280 * 960, 1280
NEUTRAL_GROUND = (128, 128, 128, 255)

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
    with opened(data) as image:
        width, height = image.size
        image.draft(None, (side, side))
        upright = normalise(image)
        return upright, (height, width) if _turn(image) in _QUARTER_TURNS else (width, height)


def decode_whole(data: bytes) -> Image.Image:
    """Return it upright and in RGB at its full size, with no tags."""
    with opened(data) as image:
        whole = normalise(image, side=MAX_PIXELS)
    whole.info.clear()
    return whole


def check_header(data: bytes) -> None:
    """Raise `InputError` for what is over a limit, or plainly no image."""
    with opened(data):
        pass


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    """Read only the header. A fault, now or when the pixels are read, raises `InputError`."""
    if not data:
        raise InputError("the file is empty")
    if len(data) > MAX_IMAGE_BYTES:
        raise InputError(f"the image is larger than the limit of {MAX_IMAGE_BYTES >> 20} MiB")
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        yield image
    except UnidentifiedImageError:
        raise InputError(f"not an image in a known format ({', '.join(FORMATS)})") from None
    except Image.DecompressionBombError:
        raise InputError(f"the image has more than the limit of {MAX_PIXELS:,} pixels") from None
    except Exception as error:  # Pillow lets through whatever its parsers trip on.
        raise InputError(f"the image is damaged: {error}") from error


def normalise(image: Image.Image, side: int = WORKING_SIDE) -> Image.Image:
    """Return `image` upright, in RGB, and with its shorter side under twice `side`."""
    image.load()
    turn = _turn(image)
    image = _to_rgb(image)
    image = image.reduce(max(1, min(image.size) // side))
    return image if turn is None else image.transpose(turn)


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


def _to_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        return _stretch_to_bytes(image).convert("RGB")
    if image.has_transparency_data:
        ground = Image.new("RGBA", image.size, NEUTRAL_GROUND)
        return Image.alpha_composite(ground, image.convert("RGBA")).convert("RGB")
    return image.convert("RGB")


def _stretch_to_bytes(image: Image.Image) -> Image.Image:
    """Thermal and depth cameras use a narrow part of a wide range, which Pillow would clip."""
    values = np.asarray(image, dtype=np.float32)
    finite = values[np.isfinite(values)]
    low, high = (finite.min(), finite.max()) if finite.size else (0, 0)
    scaled = (values - low) * (255 / ((high - low) or 1))
    return Image.fromarray(np.nan_to_num(scaled, posinf=255, neginf=0).round().astype(np.uint8))
