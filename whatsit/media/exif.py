"""The time that a camera wrote into a picture."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from PIL import ExifTags

from whatsit.domain.clocks import read_time
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame
from whatsit.media.decoding import opened

Tag = ExifTags.Base
# The last is when the file was changed, but some trail cameras write no other.
_TAGS = (
    (Tag.DateTimeOriginal, Tag.SubsecTimeOriginal, Tag.OffsetTimeOriginal),
    (Tag.DateTimeDigitized, Tag.SubsecTimeDigitized, Tag.OffsetTimeDigitized),
    (Tag.DateTime, Tag.SubsecTime, Tag.OffsetTime),
)


def timed_by_exif(frame: Frame) -> Frame:
    """A time from EXIF outranks all but the sender's."""
    is_given = frame.captured_at and frame.time_origin == "sender"
    moment = None if is_given else exif_time(frame.data)
    return replace(frame, captured_at=moment, time_origin="exif") if moment else frame


def exif_time(data: bytes) -> datetime | None:
    tags = {}
    with suppress(InputError), opened(data) as image:
        if "exif" in image.info or image.format == "TIFF":  # Else a PNG is decoded to look for it.
            tags = dict(exif := image.getexif())
            tags |= exif.get_ifd(ExifTags.IFD.Exif)
    for group in _TAGS:
        time, fraction, offset = (str(tags.get(tag, "")).strip("\0 ") for tag in group)
        text = re.sub(r"^(\d{4})\D(\d\d)\D", r"\1-\2-", time)
        text += f".{fraction}" if fraction.isdecimal() else ""
        text += offset if re.fullmatch(r"[+-]\d\d:\d\d", offset) else ""
        with suppress(InputError):  # A date of all zeros means that it is not known.
            if "-" in text:
                return read_time(text)
    return None
