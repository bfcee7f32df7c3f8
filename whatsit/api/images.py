"""The forms in which a program may give an image."""

import hashlib
import os
from typing import TypeAlias

from PIL.Image import Image, fromarray
from PIL.ImageOps import exif_transpose

from whatsit.domain.arrays import Pixels
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Size, image_file
from whatsit.media.decoding import WORKING_SIDE, decode_in_detail, normalise, reduced, upright_size

ImageLike: TypeAlias = str | os.PathLike[str] | bytes | Image | Pixels


def open_image(image: ImageLike) -> Image:
    """Return it upright, in RGB, and no larger than the models can use."""
    return reduced(open_at(image, WORKING_SIDE))


def open_at(image: ImageLike, side: int) -> Image:
    if isinstance(image, bytes):
        return decode_in_detail(image, side)
    if isinstance(image, str | os.PathLike):
        with image_file(image) as data:
            return decode_in_detail(data, side)
    try:
        return normalise(image if isinstance(image, Image) else fromarray(image), side)
    except (OSError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"cannot use this {type(image).__name__} as an image: {error}") from error


def size_of(image: ImageLike) -> Size:
    """Return its size when it is upright, and not reduced."""
    if isinstance(image, bytes):
        return upright_size(image)
    if isinstance(image, str | os.PathLike):
        with image_file(image) as data:
            return upright_size(data)
    return (
        exif_transpose(image).size if isinstance(image, Image) else (image.shape[1], image.shape[0])
    )


def digest_of(image: Image) -> str:
    """It is of the pixels, since an image need not come from a file."""
    return hashlib.sha256(image.tobytes()).hexdigest()
