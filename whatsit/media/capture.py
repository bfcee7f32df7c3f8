"""When a picture was taken, and by which camera, as its tags say."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from PIL import ExifTags

from whatsit.domain.clocks import read_tagged_time
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame
from whatsit.domain.text import without_controls
from whatsit.media import reconyx
from whatsit.media.image_file import opened
from whatsit.media.sidecars import sidecar_time, xmp_time

Tag = ExifTags.Base
Tags = dict[int, Any]

_TAKEN = Tag.DateTimeOriginal, Tag.SubsecTimeOriginal, Tag.OffsetTimeOriginal
_DIGITISED = Tag.DateTimeDigitized, Tag.SubsecTimeDigitized, Tag.OffsetTimeDigitized
_CHANGED = Tag.DateTime, Tag.SubsecTime, Tag.OffsetTime  # Some trail cameras write no other.
MAX_EXIF = 2**17  # bytes
_LATE_EXIF = re.compile(rb"eXIf((?:II\*\0|MM\0\*).*)", re.DOTALL)  # After the pixels.
_COUNTING = re.compile(r"0?123456\d*")


def timed_by_tags(frame: Frame, path: Path | None = None) -> Frame:
    """A tagged time outranks all but the sender's."""
    if frame.captured_at and frame.time_origin in ("sender", "exif"):
        return frame
    moment = tagged_time(frame.data, path)
    return replace(frame, captured_at=moment, time_origin="exif") if moment else frame


def tagged_time(data: bytes, path: Path | None = None) -> datetime | None:
    """With the file's `path`, its sidecars count."""
    tags = _tags(data)
    return (
        _exif_time(tags, _TAKEN)
        or _exif_time(tags, _DIGITISED)
        or reconyx.capture_time(_bytes(tags, Tag.MakerNote))
        or xmp_time(_bytes(tags, Tag.XMLPacket))
        or (sidecar_time(path) if path else None)
        or _exif_time(tags, _CHANGED)
    )


def serial_number(data: bytes) -> str | None:
    """Return the camera's. Cheap cameras all write the same filler, such as zeros."""
    tags = _tags(data)
    found = [tags.get(tag, "") for tag in (Tag.BodySerialNumber, Tag.CameraSerialNumber)]
    for serial in (*found, reconyx.serial_number(_bytes(tags, Tag.MakerNote))):
        text = str(serial).strip("\0 ")
        if re.search(r"[1-9]", text) and len(set(text)) > 1 and not _COUNTING.fullmatch(text):
            return without_controls(text)
    return None


def _tags(data: bytes) -> Tags:
    tags: Tags = {}
    with suppress(InputError), opened(data) as image:
        tags[Tag.XMLPacket] = image.info.get("xmp")
        if image.format == "PNG" and (late := _LATE_EXIF.search(data[-MAX_EXIF:])):
            image.info.setdefault("exif", late[1])
        if "exif" in image.info or image.format == "TIFF":  # Else a PNG is decoded to look for it.
            tags |= (exif := image.getexif())
            tags |= exif.get_ifd(ExifTags.IFD.Exif)
    return tags


def _bytes(tags: Tags, tag: int) -> bytes:
    return value if isinstance(value := tags.get(tag), bytes) else b""


def _exif_time(tags: Tags, group: tuple[int, ...]) -> datetime | None:
    time, fraction, offset = (str(tags.get(tag, "")).strip("\0 ") for tag in group)
    time += f".{fraction}" if fraction.isdecimal() else ""
    return read_tagged_time(time + (offset if re.fullmatch(r"[+-]\d\d:\d\d", offset) else ""))
