"""The public tasks' arguments, checked. Anyone may have sent them, from any language."""

import hashlib
import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from inspect import signature
from typing import Any, TypeVar

from kombu.message import Message
from kombu.utils.json import object_hook

from whatsit.domain.errors import InputError
from whatsit.domain.frame_fields import described_frame, unwrap_image
from whatsit.domain.frames import Frame, Refusal, read_image_bytes
from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.text import checked_name, public_url, storable
from whatsit.media.geometry_fields import FIELDS, with_geometry
from whatsit.storage.corpus.captions import Caption
from whatsit.system.urls import FETCH_TIMEOUT, open_url
from whatsit.tasks.roots import within_roots

IMAGE_ARRIVED, APPEND_CAPTIONS = "whatsit.image_arrived", "whatsit.append_captions"
UNKNOWN_SOURCE = "unknown"
_FRAME_ARGUMENTS = ("source", "url", "image_b64", "captured_at", "key")

T = TypeVar("T")


@dataclass(frozen=True)
class Call:
    """What a message asks for. `task` and `id` are fit to be stored."""

    task: str
    id: str
    args: list[Any] = field(default_factory=list, repr=False)
    kwargs: dict[str, Any] = field(default_factory=dict, repr=False)

    @classmethod
    def unread(cls, message: Message) -> "Call":
        """What can be told without decoding the body."""
        call_id = _name(message.headers.get("id"))
        call_id = call_id or hashlib.sha256(ascii(message.body).encode()).hexdigest()
        return cls(_name(message.headers.get("task")), call_id)

    @classmethod
    def read(cls, message: Message) -> "Call":
        """Read either version of Celery's protocol."""
        call = cls.unread(message)
        match _decoded(message):
            case [list(args), dict(kwargs), *_]:
                return replace(call, args=args, kwargs=kwargs)
            case dict(body):
                args, kwargs = body.get("args") or [], body.get("kwargs") or {}
                if isinstance(args, list) and isinstance(kwargs, dict):
                    task, call_id = call.task or _name(body.get("task")), _name(body.get("id"))
                    return cls(task, call_id or call.id, args, kwargs)
        raise InputError("the message holds no task's arguments")

    @property
    def source(self) -> str:
        return _name(self._argument("source")) or UNKNOWN_SOURCE

    @property
    def url(self) -> str | None:
        return url if isinstance(url := self._argument("url"), str) else None

    def apply(self, function: Callable[..., T]) -> T:
        try:
            signature(function).bind(*self.args, **self.kwargs)
        except TypeError as error:  # An argument is unknown, or was given twice.
            raise InputError(str(error)) from None
        return function(*self.args, **self.kwargs)

    def refusal(self, reason: str) -> Refusal:
        """A message that cannot be used is named by whatever it does say."""
        name = public_url(self.url) if self.url else _name(self._argument("key"))
        return Refusal(self.source, name or self.id, storable(reason[:2000]), occasion=self.id)

    def _argument(self, name: str) -> object:
        positions = _FRAME_ARGUMENTS if self.task == IMAGE_ARRIVED else ()
        return (dict(zip(positions, self.args, strict=False)) | self.kwargs).get(name)


def _name(value: object) -> str:
    return storable(str(value)[:MAX_NAME_LENGTH]) if isinstance(value, str | int) else ""


def _decoded(message: Message) -> object:
    if message.content_type != "application/json":
        raise InputError(f"the message is {_name(message.content_type)!r}; send JSON")
    if message.errors:
        raise InputError("the message cannot be decompressed")
    try:
        return json.loads(message.body or "", object_hook=_python_value)
    except RecursionError:
        raise InputError("the message is nested too deeply") from None
    except ValueError as error:
        raise InputError(f"the message is not valid JSON: {error}") from None


def _python_value(fields: dict[str, Any]) -> object:
    """Celery wraps bytes and times in `__type__` and `__value__`. Other such objects are data."""
    try:
        return object_hook(fields)
    except Exception:  # Each type's decoder has errors of its own.
        return fields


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
    **geometry: object,
) -> Frame:
    if unknown := geometry.keys() - {*FIELDS}:
        raise InputError(f"got an unexpected keyword argument {min(unknown)!r}")
    if (url is None) == (image_b64 is None):
        raise InputError("give exactly one of url and image_b64")
    described = described_frame(source, captured_at, key, metadata, box)
    if url is None:
        return with_geometry(replace(described, data=unwrap_image(image_b64)), geometry)
    if not isinstance(url, str):
        raise InputError("url must be a string")
    with open_url(within_roots(url, roots), total_s=FETCH_TIMEOUT, redirects=False) as file:
        frame = replace(described, data=read_image_bytes(file), path=public_url(url))
    return with_geometry(frame, geometry)


def offer_from_message(
    captions: object = (), names: object = False, origin: object = None
) -> tuple[list[Caption], str]:
    """Return the captions, and their origin."""
    origin = checked_name("origin", origin or "append_captions")
    return captions_from_message(captions, names), origin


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
