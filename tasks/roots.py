"""Keeping a message's `url` inside WHATSIT_URL_ROOTS."""

import os
import re
from collections.abc import Collection
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from whatsit.domain.errors import InputError

# Parsers disagree on backslashes and controls, and fsspec reads "::" as a chain of file systems.
_AMBIGUOUS = re.compile(r"[\\\x00-\x1f]|::")


class _Place(NamedTuple):
    server: tuple[str, str, int | None] | None
    path: PurePath


def within_roots(url: str, roots: Collection[str]) -> str:
    """Return what to open: the URL, or a file's path with its links followed."""
    if place := _place(url):
        for root in filter(None, map(_place, roots)):
            if place.server == root.server and place.path.is_relative_to(root.path):
                return url if place.server else str(place.path)
    raise InputError(
        "the url is outside WHATSIT_URL_ROOTS; add its folder or server, or send image_b64"
    )


def _place(url: str) -> _Place | None:
    if _AMBIGUOUS.search(unquote(url)):
        return None
    if "://" not in url or url.startswith("file://"):
        plain = unquote(url.removeprefix("file://")) if "://" in url else url
        return _Place(None, PurePath(os.path.realpath(plain)))
    try:
        parts = urlsplit(url)
        server = parts.scheme, parts.hostname or "", parts.port
    except ValueError:
        return None
    path = PurePath(unquote(parts.path) or "/")
    return None if ".." in path.parts else _Place(server, path)
