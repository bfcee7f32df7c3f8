"""Opening an image's bytes within the limits, and refusing what is not the whole picture."""

import io
import re
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import pillow_heif
from PIL import ExifTags, Image, UnidentifiedImageError
from PIL.ImageFile import ImageFile
from PIL.TiffImagePlugin import ImageFileDirectory_v2, TiffImageFile

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_IMAGE_BYTES, MAX_PIXELS, MAX_SIDE

pillow_heif.register_heif_opener()
# Pillow warns of damaged EXIF tags, which do not matter, and of sizes that are checked here.
warnings.filterwarnings("ignore", module=r"PIL\.")

# Pillow can open more, but some of those formats are handed to outside programs.
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF", "PPM")
# Their decoders hold several copies of the picture.
MAX_PIXELS_OF = {"WEBP": 52_000_000, "AVIF": 80_000_000}
JPEG_START, JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"
MIN_UNWRITTEN = 64  # Zeros at the end of a file, from which on it may not have been filled yet.
STRIP_PIXELS = 4 << 20
BIG_TIFF = 43  # Its third byte. Its header is twice as long.
MAX_THUMBNAILS = 4  # Pages at the start of a TIFF.

_RAW = re.compile(rb"II\*\0....CR|IIR[OS]|MMOR|IIU\0|FUJIFILM|FOVb|....ftypcrx ", re.DOTALL)
_SENSOR_LAYOUTS = 32803, 34892  # Photometric interpretations: a colour filter array, linear raw.
_IS_RAW = "it is a camera's raw file, of which only a thumbnail could be read; export it as a JPEG"


def is_raw(start: bytes) -> bool:
    """Know those raw files that have a signature. The others are TIFFs."""
    return bool(_RAW.match(start))


def check_size(width: int, height: int, what: str = "image", limit: int = MAX_PIXELS) -> None:
    if width * height > limit:
        raise InputError(f"the {what} has more than the limit of {limit:,} pixels")
    if max(width, height) > MAX_SIDE:
        raise InputError(f"a side of the {what} is longer than the limit of {MAX_SIDE:,} pixels")


def check_header(data: bytes) -> None:
    """Raise `InputError` for what is over a limit, or plainly no image."""
    with opened(data):
        pass


@contextmanager
def opened(data: bytes) -> Iterator[ImageFile]:
    """Read only the header. A fault, now or when the pixels are read, raises `InputError`."""
    if not data:
        raise InputError("the file is empty")
    if len(data) > MAX_IMAGE_BYTES:
        raise InputError(f"the image is larger than the limit of {MAX_IMAGE_BYTES >> 20} MiB")
    if is_raw(data):
        raise InputError(_IS_RAW)
    if data.startswith(JPEG_START) and ends_unwritten(data):
        data = data.rstrip(b"\0")  # They would decode as noise.
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        if isinstance(image, TiffImageFile):
            _pass_thumbnails(image, data)
        check_size(*image.size, limit=MAX_PIXELS_OF.get(image.format or "", MAX_PIXELS))
        yield image
    except InputError:
        raise
    except UnidentifiedImageError:
        if data.startswith((b"II*\0", b"MM\0*")):
            raise InputError("it is a raw file or a damaged TIFF; export it as a JPEG") from None
        raise InputError(f"not an image in a known format ({', '.join(FORMATS)})") from None
    except Image.DecompressionBombError:
        raise InputError(f"the image has more than the limit of {MAX_PIXELS:,} pixels") from None
    except Exception as error:  # Pillow lets through whatever its parsers trip on.
        raise InputError(f"the image is damaged: {error}") from error


def ends_unwritten(data: bytes) -> bool:
    """Some programs make a file at its full size, and then fill it."""
    return data.endswith(bytes(MIN_UNWRITTEN))


def lacks_only_its_end(data: bytes) -> bool:
    """A JPEG is whole if its pixels do not depend on what would come before its end marker."""
    if not data.startswith(JPEG_START) or data.endswith(JPEG_END):
        return False
    plain, filled = (_checksum(with_end(data, filler)) for filler in (b"", b"\x55\xaa\x33" * 64))
    return plain == filled


def with_end(jpeg: bytes, filler: bytes = b"") -> bytes:
    return (jpeg.rstrip(b"\0") if ends_unwritten(jpeg) else jpeg) + filler + JPEG_END


def strips_of(image: Image.Image, multiple: int = 1) -> Iterator[Image.Image]:
    """Yield it from the top down, in parts small enough to copy freely."""
    rows = multiple * max(1, STRIP_PIXELS // (image.width * multiple))
    for top in range(0, image.height, rows):
        yield image.crop((0, top, image.width, min(top + rows, image.height)))


def _checksum(data: bytes) -> int:
    with opened(data) as image:
        return zlib.crc32(b"".join(zlib.crc32(x.tobytes()).to_bytes(4) for x in strips_of(image)))


def _pass_thumbnails(tiff: TiffImageFile, data: bytes) -> None:
    """A raw file's first page is a thumbnail, and its picture is on no later page."""
    tag = ExifTags.Base
    if tag.DNGVersion in tiff.tag_v2 or _has_mosaic(tiff, data):
        raise InputError(_IS_RAW)
    for page in range(1, MAX_THUMBNAILS + 2):
        if not tiff.tag_v2.get(tag.NewSubfileType, 0) & 1:
            return
        try:
            tiff.seek(page)
        except EOFError:
            break
    raise InputError(_IS_RAW)


def _has_mosaic(tiff: TiffImageFile, data: bytes) -> bool:
    places, file = tiff.tag_v2.get(ExifTags.Base.SubIFDs, ()), io.BytesIO(data)
    for place in places[:MAX_THUMBNAILS] if isinstance(places, tuple) else [places]:
        file.seek(place)
        (tags := ImageFileDirectory_v2(data[: 16 if data[2] == BIG_TIFF else 8])).load(file)
        if tags.get(ExifTags.Base.PhotometricInterpretation) in _SENSOR_LAYOUTS:
            return True
    return False
