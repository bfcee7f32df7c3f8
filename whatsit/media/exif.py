"""The time that a camera wrote into a picture."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from PIL import ExifTags

from whatsit.domain.clocks import read_time
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame
from whatsit.domain.text import without_controls
from whatsit.media.decoding import opened

Tag = ExifTags.Base
# The last is when the file was changed, but some trail cameras write no other.
_TAGS = (
    (Tag.DateTimeOriginal, Tag.SubsecTimeOriginal, Tag.OffsetTimeOriginal),
    (Tag.DateTimeDigitized, Tag.SubsecTimeDigitized, Tag.OffsetTimeDigitized),
    (Tag.DateTime, Tag.SubsecTime, Tag.OffsetTime),
)
_COUNTING = re.compile(r"0?123456\d*")


def timed_by_exif(frame: Frame) -> Frame:
    """A time from EXIF outranks all but the sender's."""
    is_given = frame.captured_at and frame.time_origin == "sender"
    moment = None if is_given else exif_time(frame.data)
    return replace(frame, captured_at=moment, time_origin="exif") if moment else frame


def serial_number(data: bytes) -> str | None:
    """Return the camera's. Cheap cameras all write the same filler, such as zeros."""
    tags = _tags(data)
    for tag in (Tag.BodySerialNumber, Tag.CameraSerialNumber):
        text = str(tags.get(tag, "")).strip("\0 ")
        if re.search(r"[1-9]", text) and len(set(text)) > 1 and not _COUNTING.fullmatch(text):
            return without_controls(text)
    return None


def _tags(data: bytes) -> dict[int, Any]:
    tags = {}
    with suppress(InputError), opened(data) as image:
        if "exif" in image.info or image.format == "TIFF":  # Else a PNG is decoded to look for it.
            tags = dict(exif := image.getexif())
            tags |= exif.get_ifd(ExifTags.IFD.Exif)
    return tags


def exif_time(data: bytes) -> datetime | None:
    tags = _tags(data)
    for group in _TAGS:
        time, fraction, offset = (str(tags.get(tag, "")).strip("\0 ") for tag in group)
        text = re.sub(r"^(\d{4})\D(\d\d)\D", r"\1-\2-", time)
        text += f".{fraction}" if fraction.isdecimal() else ""
        text += offset if re.fullmatch(r"[+-]\d\d:\d\d", offset) else ""
        with suppress(InputError):  # A date of all zeros means that it is not known.
            if "-" in text:
                return read_time(text)
    return None
