"""The public tasks' arguments, checked. Anyone may have sent them, from any language."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from inspect import signature
from typing import Any

from whatsit.domain.errors import InputError
from whatsit.domain.frame_fields import described_frame, unwrap_image
from whatsit.domain.frames import Frame, Refusal, read_image_bytes
from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.text import public_url, storable
from whatsit.storage.corpus.captions import Caption
from whatsit.system.urls import FETCH_TIMEOUT, open_url
from whatsit.tasks.roots import within_roots


def read_image_message(
    roots: Collection[str], task_id: str, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> Frame | Refusal:
    """A message that cannot be used is named by whatever it does say."""
    read = partial(frame_from_message, roots)
    try:
        return read(*args, **kwargs)
    except InputError as error:
        given = {**dict(zip(signature(read).parameters, args, strict=False)), **kwargs}
        source = storable(str(given.get("source") or "unknown")[:MAX_NAME_LENGTH])
        url, key = given.get("url"), storable(str(given.get("key", ""))[:MAX_NAME_LENGTH])
        name = public_url(url) if url and isinstance(url, str) else key
        return Refusal(source, name or None, storable(str(error)), occasion=task_id)


def frame_from_message(
    roots: Collection[str],
    /,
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
    path = public_url(url) if isinstance(url, str) else None
    described = described_frame(source, captured_at, key, metadata, box)
    data = unwrap_image(image_b64) if url is None else _fetch(url, roots)
    return replace(described, data=data, path=path)


def _fetch(url: object, roots: Collection[str]) -> bytes:
    if not isinstance(url, str):
        raise InputError("url must be a string")
    with open_url(within_roots(url, roots), total_s=FETCH_TIMEOUT, redirects=False) as file:
        return read_image_bytes(file)


def captions_from_message(captions: object, names: object) -> list[Caption]:
    """`names` is a list of names, or true to take `captions` as names."""
    flag = names is None or isinstance(names, bool)
    lists = [(captions, bool(names))] if flag else [(captions, False), (names, True)]
    return [Caption(line, is_name) for lines, is_name in lists for line in _strings(lines)]


def _strings(value: object) -> list[str]:
    lines = [value] if isinstance(value, str) else value or []
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise InputError("captions and names must be lists of strings")
    return list(lines)
