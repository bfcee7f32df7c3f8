"""Which files are images and which are videos, as Pillow and FFmpeg know them."""

import io
from contextlib import suppress
from functools import cache
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from whatsit.domain.errors import InputError
from whatsit.media.image_file import FORMATS, is_raw

# FFmpeg lists these with containers that can hold video, but such files hold none that it reads.
_NOT_VIDEO = frozenset({
    ".m4a", ".m4b", ".mka", ".mks", ".ogg", ".ra", ".wma", ".ico", ".fits", ".rgb", ".yuv"
})  # fmt: skip
_MAKERS_OWN = ".dav", ".insv", ".mod", ".tod", ".vro", ".qt", ".divx"  # FFmpeg only reads these.
_TEXT_ART = "ansi", "bintext", "idf", "xbin"  # FFmpeg would play a text file as one of these.


def has_media_ending(path: Path) -> bool:
    """Cameras also save files with no ending at all."""
    ending = path.suffix.lower()
    return not ending or ending in _image_endings() or ending in _video_endings()


def is_webcam(place: str) -> bool:
    return place.startswith(("/dev/video", "/dev/v4l/"))


def is_video(path: Path) -> bool:
    """The bytes decide where the ending says nothing."""
    if (ending := path.suffix.lower()) in _image_endings():
        return False
    return ending in _video_endings() or _holds_video(path)


@cache
def _image_endings() -> set[str]:
    known = Image.registered_extensions().items()
    return {ending for ending, name in known if name in (*FORMATS, "MPO")}


@cache
def _video_endings() -> set[str]:
    """They are of the containers that FFmpeg would put video in."""
    import av  # It loads slowly.

    endings = set(_MAKERS_OWN)
    for name in av.formats_available:
        if (kind := av.ContainerFormat(name)).is_output and not kind.no_file:
            with av.open(io.BytesIO(), "w", name) as container:
                if container.default_video_codec not in ("none", "png"):  # That is cover art.
                    endings |= {f".{ending}" for ending in kind.extensions}
    return endings - _NOT_VIDEO


def _holds_video(path: Path) -> bool:
    from whatsit.media.video import open_video_file  # PyAV loads slowly.

    with suppress(OSError, InputError):
        if path.is_file() and not _is_image(path):  # What is read from a pipe is gone.
            with open_video_file(path) as stream:
                return stream.codec_context.name not in _TEXT_ART
    return False


def _is_image(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return is_raw(file.read(16)) or bool(Image.open(file))
    except Exception as error:  # Any but this one comes from the parser of a format that it knows.
        return not isinstance(error, UnidentifiedImageError)
