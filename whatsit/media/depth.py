"""Telling depth images from photographs, thermal ones included. The models cannot name depth."""

import re
from contextlib import suppress
from pathlib import Path

from whatsit.domain.errors import InputError
from whatsit.domain.frames import image_file
from whatsit.media.image_file import opened

# These match the words of a name. Neither "depth camera" nor "rgb to depth" holds depth.
_DEPTH = re.compile(
    r"(?<!to )\b(depth(map|image)?s?|disparity)\b(?! cam| sensor)(?!.*/ (colou?r|rgb|ir|infra)\b)"
)
_DEPTH_SENSOR = re.compile(r"\b(depth\w*|disparity|to ?f|range|distance|confidence)\b")
_VARIANT = re.compile(r"/(left|right|compressed)(?=/|$)")
_BRIGHTNESS = re.compile(
    r"therm|temperature|infra|\b(n?ir|[lms]wir|flir|boson|lepton|mono|gr[ae]y|intensity|amplitude)\b"
)
_DEPTH_ENCODINGS = re.compile(r"(16[us]|32[fs]|64f)c1")  # REP 118 gives depth 16UC1 and 32FC1.


def is_depth_message(topic: str, encoding: str, frame_id: str, *, is_chosen: bool) -> bool:
    """`encoding` may be a compressed image's format.

    A topic that the user has chosen counts as depth only if its name and its encoding agree.
    """
    encoding, words = encoding.lower(), _words(topic)
    if "compresseddepth" in encoding:
        return True
    by_name, by_encoding = bool(_DEPTH.search(words)), bool(_DEPTH_ENCODINGS.match(encoding))
    if encoding.startswith("mono16"):
        by_encoding = bool(_DEPTH_SENSOR.search(f"{words} {_words(frame_id)}"))
    if is_chosen:
        return by_name and by_encoding
    camera = "/".join(_VARIANT.sub("", topic).split("/")[-2:])  # Without the robot's name.
    return by_name or (by_encoding and not _BRIGHTNESS.search(_words(camera)))


def compressed_encoding(format_: str, data: bytes) -> str:
    """A format may name only the file type. Then the picture shows whether it has 16 bits."""
    return "mono16" if format_.lower() in ("png", "tiff") and _is_wide_grey(data) else format_


def is_depth_file(path: Path) -> bool:
    """Its name or its folder's says so, and it has one channel of more than 8 bits."""
    folder, name = _words(path.absolute().parent.name), _words(path.stem)
    if _DEPTH.search(f"{folder} / {name}") and not _BRIGHTNESS.search(name):
        with suppress(InputError), image_file(path) as data:
            return _is_wide_grey(data)
    return False


def _is_wide_grey(data: bytes) -> bool:
    with suppress(InputError), opened(data) as image:
        return image.mode.startswith(("I", "F"))
    return False


def _words(name: str) -> str:
    """Turn "/front/DepthPlanar_2" into "/ front / depth planar"."""
    return " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|/", name)).lower()
