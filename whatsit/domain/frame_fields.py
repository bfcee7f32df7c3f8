"""What a sender says of a frame, checked. It is the same over Celery, HTTP and MQTT."""

import base64
import json
import math
import re
from collections.abc import Mapping
from typing import Any

from whatsit.domain.clocks import read_time
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box, Frame
from whatsit.domain.limits import MAX_IMAGE_BYTES, MAX_METADATA_BYTES, MAX_METADATA_DEPTH
from whatsit.domain.text import checked_name, storable

_DATA_URI = re.compile(rb'\s*"?data:[^,]{0,200},', re.IGNORECASE)


def described_frame(
    source: object,
    captured_at: object = None,
    key: object = None,
    metadata: object = None,
    box: object = None,
) -> Frame:
    """Return a frame that lacks only its bytes."""
    return Frame(
        source=checked_name("source", source),
        data=b"",
        key=None if key is None else checked_name("key", str(key) if type(key) is int else key),
        captured_at=None if captured_at is None else read_time(captured_at),
        metadata={} if metadata is None else checked_metadata(metadata),
        box=None if box is None else Box.checked(box),
    )


def unwrap_image(image_b64: object, field: str = "image_b64") -> bytes:
    if not isinstance(image_b64, str | bytes):
        raise InputError(f"{field} must be a string")
    if len(image_b64) * 3 // 4 > MAX_IMAGE_BYTES:
        raise InputError(f"the image is larger than the limit of {MAX_IMAGE_BYTES >> 20} MiB")
    try:
        text = image_b64.encode("ascii") if isinstance(image_b64, str) else image_b64
        start = found.end() if (found := _DATA_URI.match(text)) else 0
        # Python would drop the letters of the URL-safe alphabet, and wants the padding.
        return base64.urlsafe_b64decode(text[start:] + b"==")
    except ValueError as error:
        raise InputError(f"{field} is not base64: {error}") from None


def checked_rotation(degrees: object) -> int:
    """Return 0, 90, 180 or 270."""
    if not re.fullmatch(r"[+-]?(0|90|180|270)", str(degrees)):
        raise InputError("a rotation is 90, 180 or 270 degrees clockwise, or 0 for none")
    return int(str(degrees)) % 360


def checked_metadata(value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise InputError("metadata must be a JSON object")
    cleaned: dict[str, Any] = _storable_json(value, MAX_METADATA_DEPTH)
    if len(json.dumps(cleaned, ensure_ascii=False).encode()) > MAX_METADATA_BYTES:
        raise InputError(f"metadata is larger than the limit of {MAX_METADATA_BYTES >> 10} KiB")
    return cleaned


def _storable_json(value: object, depth: int) -> Any:
    """`depth` is how many objects and lists may still lie inside one another."""
    if isinstance(value, Mapping | list | tuple) and not depth:
        raise InputError(f"metadata is nested deeper than the limit of {MAX_METADATA_DEPTH}")
    if isinstance(value, Mapping):
        return {storable(str(key)): _storable_json(x, depth - 1) for key, x in value.items()}
    if isinstance(value, list | tuple):
        return [_storable_json(item, depth - 1) for item in value]
    if isinstance(value, float):  # A GPS with no fix sends NaN, which JSON in SQL cannot hold.
        return value if math.isfinite(value) else None
    return value if isinstance(value, int | None) else storable(str(value))
