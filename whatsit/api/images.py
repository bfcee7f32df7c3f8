"""The forms in which a program may give an image."""

import hashlib
import os
from typing import TypeAlias

from PIL.Image import Image, fromarray

from whatsit.domain.arrays import Pixels
from whatsit.domain.errors import InputError
from whatsit.domain.frames import image_file
from whatsit.media.decoding import decode, normalise, reduced

ImageLike: TypeAlias = str | os.PathLike[str] | bytes | Image | Pixels


def open_image(image: ImageLike) -> Image:
    """Return it upright, in RGB, and no larger than the models can use."""
    if isinstance(image, bytes):
        return reduced(decode(image))
    if isinstance(image, str | os.PathLike):
        with image_file(image) as data:
            return reduced(decode(data))
    try:
        return reduced(normalise(image if isinstance(image, Image) else fromarray(image)))
    except (OSError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"cannot use this {type(image).__name__} as an image: {error}") from error


def digest_of(image: Image) -> str:
    """It is of the pixels, since an image need not come from a file."""
    return hashlib.sha256(image.tobytes()).hexdigest()
