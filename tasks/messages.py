"""The public tasks' arguments, checked. Anyone may have sent them, from any language."""

import base64
import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from whatsit.errors import InputError
from whatsit.frames import Box, Frame, read_image_bytes
from whatsit.limits import MAX_IMAGE_BYTES, MAX_METADATA_BYTES
from whatsit.text import checked_name, storable
from whatsit.urls import FETCH_TIMEOUT, open_url, public_url


def frame_from_message(
    source: object = None,
    url: object = None,
    image_b64: object = None,
    captured_at: object = None,
    key: object = None,
    metadata: object = None,
    box: object = None,
    *surplus: object,
    **unknown: object,
) -> Frame:
    if surplus or unknown:
        raise InputError(f"unknown arguments: {', '.join(unknown) or 'too many were given'}")
    if (url is None) == (image_b64 is None):
        raise InputError("give exactly one of url and image_b64")
    return Frame(
        source=checked_name("source", source),
        key=None if key is None else checked_name("key", str(key) if type(key) is int else key),
        captured_at=None if captured_at is None else _instant(captured_at),
        metadata={} if metadata is None else _metadata(metadata),
        box=None if box is None else Box.checked(box),
        path=public_url(url) if isinstance(url, str) else None,
        data=_unwrap(image_b64) if url is None else _fetch(url),
    )


def _fetch(url: object) -> bytes:
    if not isinstance(url, str):
        raise InputError("url must be a string")
    with open_url(url, total_s=FETCH_TIMEOUT) as file:
        return read_image_bytes(file)


def _unwrap(image_b64: object) -> bytes:
    if not isinstance(image_b64, str | bytes):
        raise InputError("image_b64 must be a string")
    if len(image_b64) * 3 // 4 > MAX_IMAGE_BYTES:
        raise InputError(f"the image is larger than the limit of {MAX_IMAGE_BYTES >> 20} MiB")
    try:
        return base64.b64decode(image_b64)
    except ValueError as error:
        raise InputError(f"image_b64 is not base64: {error}") from None


def _instant(value: object) -> datetime:
    """Read ISO 8601, or seconds since 1970. A time with no offset is in UTC."""
    try:
        if isinstance(value, int | float):
            return datetime.fromtimestamp(value, UTC)
        moment = datetime.fromisoformat(str(value))
        moment = moment.replace(tzinfo=moment.tzinfo or UTC)
        moment.astimezone(UTC)  # This overflows at either end of the calendar.
    except (ValueError, OverflowError, OSError):
        raise InputError(
            f"captured_at must be ISO 8601 or seconds since 1970, not {str(value)[:40]!r}"
        ) from None
    return moment


def _metadata(value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise InputError("metadata must be a JSON object")
    text = json.dumps(value, default=str, ensure_ascii=False)
    if len(storable(text).encode()) > MAX_METADATA_BYTES:
        raise InputError(f"metadata is larger than the limit of {MAX_METADATA_BYTES >> 10} KiB")
    # A GPS with no fix sends NaN, which JSON in SQL cannot hold.
    cleaned: dict[str, Any] = _storable_json(json.loads(text, parse_constant=lambda _: None))
    return cleaned


def _storable_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {storable(key): _storable_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable_json(item) for item in value]
    return storable(value) if isinstance(value, str) else value
