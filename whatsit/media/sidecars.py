"""Capture times in XMP, and in the files that photo tools write beside a picture or a video."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from xml.etree import ElementTree

from whatsit.domain.clocks import read_tagged_time, read_time
from whatsit.domain.errors import InputError

MAX_BYTES = 8 << 20
MAX_TAKEOUT_STEM = 46  # Google Takeout cuts a sidecar's name to this many characters.
_XMP_TIMES = (
    "{http://ns.adobe.com/exif/1.0/}DateTimeOriginal",
    "{http://ns.adobe.com/photoshop/1.0/}DateCreated",
    "{http://ns.adobe.com/xap/1.0/}CreateDate",
    "{http://ns.adobe.com/exif/1.0/}DateTimeDigitized",
)


def xmp_time(packet: bytes) -> datetime | None:
    """A property may be written as an attribute, or as an element."""
    found: dict[str, str] = {}
    if packet and len(packet) <= MAX_BYTES:
        with suppress(ElementTree.ParseError, LookupError, ValueError):
            for element in ElementTree.fromstring(packet.strip(b"\0 \t\r\n")).iter():
                found |= {element.tag: element.text or "", **element.attrib}
    return next(filter(None, (read_tagged_time(found.get(name, "")) for name in _XMP_TIMES)), None)


def sidecar_time(path: Path) -> datetime | None:
    for name in _sidecar_names(path):
        with suppress(OSError):
            if (sidecar := path.with_name(name)).is_file() and sidecar.stat().st_size <= MAX_BYTES:
                read = _takeout_time if name.endswith(".json") else xmp_time
                if moment := read(sidecar.read_bytes()):
                    return moment
    return None


def _sidecar_names(path: Path) -> Iterator[str]:
    yield from (stem + ending for stem in (path.name, path.stem) for ending in (".xmp", ".XMP"))
    # Takeout describes IMG(1).jpg in IMG.jpg(1).json, and IMG-edited.jpg in IMG.jpg.json.
    stem, copy = re.findall(r"(?s)^(.*?)(?:-edited)?(\(\d+\))?$", path.stem)[0]
    for name, number in dict.fromkeys([(path.name, ""), (stem + path.suffix, copy)]):
        for whole in (name, f"{name}.supplemental-metadata"):
            yield f"{whole[:MAX_TAKEOUT_STEM]}{number}.json"
    yield from (f"{path.name}.supplemental-metadata.json", f"{path.name}.json", f"{path.stem}.json")


def _takeout_time(text: bytes) -> datetime | None:
    with suppress(InputError, LookupError, RecursionError, TypeError, ValueError):
        if seconds := int(json.loads(text)["photoTakenTime"]["timestamp"]):
            return read_time(seconds).astimezone()
    return None
