"""A frame as HTTP brings it: the image as the body or in a form, and fields that describe it."""

import json
import re
from asyncio import Semaphore
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from tempfile import SpooledTemporaryFile
from typing import Annotated, Any, TypeVar

from fastapi import HTTPException, Request
from fastapi.exceptions import RequestValidationError
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PrivateAttr, ValidationError
from starlette.datastructures import Headers, UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser

from whatsit.domain.errors import InputError, UnavailableError
from whatsit.domain.frame_fields import described_frame
from whatsit.domain.frames import Box, CardShot, Frame, Priority, TimeOrigin
from whatsit.domain.limits import MAX_IMAGE_BYTES, MAX_NAME_LENGTH
from whatsit.domain.text import checked_name, public_url, storable
from whatsit.media.geometry_fields import FIELDS, with_geometry
from whatsit.web.parameters import check_known

T = TypeVar("T")

MAX_BODY = MAX_IMAGE_BYTES + 2**20  # With room for a form's other fields.
HELD_BYTES = 2**20  # Of a body that is still arriving. A larger one goes to a temporary file.
SIZES = (HELD_BYTES, 16 * 2**20, MAX_BODY)  # The most of a small, a middling and a large body.
_BINARY = {"type": "string", "format": "binary"}


def body_schema(*files: str) -> dict[str, Any]:
    form = {"type": "object", "properties": dict.fromkeys(files, _BINARY)}
    return {
        "description": "The image. A form may carry the parameters too.",
        "required": True,
        "content": {"image/*": {"schema": _BINARY}, "multipart/form-data": {"schema": form}},
    }


class NoFields(BaseModel):
    _file_name: str | None = PrivateAttr(None)  # Of a form's file.
    _depth: bytes | None = PrivateAttr(None)


Form = TypeVar("Form", bound=NoFields)


class Fields(NoFields):
    model_config = ConfigDict(allow_inf_nan=False)

    wait: bool = Field(False, description="Answer 200 with the result, if it takes under 30 s.")
    captured_at: str | None = Field(None, description="ISO 8601, or seconds since 1970.")
    key: str | None = Field(None, description="A repeat of a key gets the first frame's id.")
    metadata: str | None = Field(None, description="A JSON object, such as a pose.")
    box: str | None = Field(None, description="What to name: left,top,right,bottom, from 0 to 1.")
    tracked: bool = Field(False, description="The same box again means the same thing.")
    backfill: bool = Field(False, description="It is of the past, and raises no alert.")
    path: str | None = Field(None, description="The file or stream that it came from.")
    offset_s: float | None = Field(None, description="Its place in that file.")
    time_origin: TimeOrigin = Field("sender", description="Where `captured_at` was found.")
    time_suspect: bool = Field(False, description="The camera's clock is in doubt.")
    burst: str | None = Field(None, description="Frames that share one are named together.")
    pose: str | None = Field(None, description="Of the optical frame: x,y,z,qx,qy,qz,qw, or 4x4.")
    intrinsics: str | None = Field(None, description="fx,fy,cx,cy, in the image's pixels.")
    distortion: str | None = Field(None, description="OpenCV's k1,k2,p1,p2 and so on.")
    map: str | None = Field(None, description="The map that the pose is on: `map`.")
    depth_unit: str | None = Field(None, description="Metres in a unit of the form's `depth`.")
    depth_intrinsics: str | None = Field(None, description="For depth that is not aligned.")
    depth_pose: str | None = Field(None, description="Of its optical frame, in the image's.")
    position_error: str | None = Field(None, description="Why the sender has no pose for it.")
    empty: bool = Field(False, description="Ignored. Frames in robots' spools may have it.")

    @property
    def has_geometry(self) -> bool:
        return bool(self._depth or self.model_fields_set.intersection(FIELDS))

    def frame(self, source: str, data: bytes) -> Frame:
        # In a query, the + of an offset arrives as a space.
        time = self.captured_at and re.sub(
            r"(:\d\d[.\d]*) (\d\d:?\d\d)$", r"\1+\2", self.captured_at
        )
        box, metadata = self.box and self.box.strip("[] ").split(","), _parsed(self.metadata)
        frame = replace(
            described_frame(source, time or None, self.key or None, metadata, box or None),
            data=data,
            priority=Priority.BACKFILL if self.backfill else Priority.PROMPT,
            path=self.path and public_url(self.path),
            offset_s=self.offset_s,
            time_origin=self.time_origin,
            time_suspect=self.time_suspect,
            burst=checked_name("burst", self.burst) if self.burst else None,
            has_motion_box=self.tracked,
            position_error=storable(self.position_error[:500]) if self.position_error else None,
        )
        if self.has_geometry:
            lists = {name: _numbers(text) for name, text in self if name in FIELDS and text}
            frame = with_geometry(frame, lists | {"map": self.map or None, "depth": self._depth})
        if self.path or not self._file_name:
            return frame
        # The name is no part of its identity, so a repeat under another name is still a repeat.
        return replace(frame, key=frame.identity, path=storable(self._file_name)[-MAX_NAME_LENGTH:])


class Shot(BaseModel):
    """A `CardShot`."""

    model_config = ConfigDict(allow_inf_nan=False)

    original: str = Field(pattern="^[0-9a-f]{64}$")
    root: str
    frame_rate: float | None = Field(None, gt=0)
    is_compared: bool = True
    foreground_score: float | None = Field(None, ge=0, alias="surprise")
    masks: list[Annotated[Any, AfterValidator(Box.checked)]] = []
    unmasked: str = ""
    is_masked: bool = False

    def describe(self, frame: Frame) -> Frame:
        root, burst = public_url(self.root), frame.burst or self.original[:16]
        shot = CardShot(
            self.original, root, self.frame_rate, self.is_compared, self.foreground_score
        )
        shot = shot._replace(masks=tuple(self.masks), unmasked=self.unmasked)
        return replace(frame, card=shot, burst=burst, is_masked=self.is_masked)


class Uploads:
    """Bounds the memory of one route's uploads.

    A body takes its turn only once all of it has arrived, and only among bodies of like size. So
    neither a slow sender nor a large one holds up a small one.
    """

    def __init__(self, at_once: tuple[int, int, int]) -> None:
        """Say how many small, middling and large bodies may be in memory at once."""
        self._turns = dict(zip(SIZES, map(Semaphore, at_once), strict=True))

    async def use(
        self, request: Request, query: Form, use: Callable[[Form, bytes], Awaitable[T]]
    ) -> T:
        """Call `use` with the fields and the image. It must not keep the image."""
        with SpooledTemporaryFile(HELD_BYTES) as file:
            body = UploadFile(file, size=0)  # type: ignore[arg-type]
            with _spooling():
                await _receive(request, body)
            async with self._turns[min(size for size in SIZES if size >= (body.size or 0))]:
                return await use(*await _read(request.headers, body, query))


async def _receive(request: Request, body: UploadFile) -> None:
    """Each write to disk goes through a thread, which is too slow for every small chunk."""
    gathered = bytearray()
    async for chunk in request.stream():
        gathered += chunk
        if len(gathered) >= HELD_BYTES:
            await body.write(bytes(gathered))
            gathered.clear()
    await body.write(bytes(gathered))
    await body.seek(0)


@contextmanager
def _spooling() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnavailableError(f"cannot store the upload in TMPDIR: {error.strerror}") from None


async def _read(headers: Headers, body: UploadFile, query: Form) -> tuple[Form, bytes]:
    """Any type but a form's is the image itself: curl calls what it is not told about a form."""
    if not headers.get("Content-Type", "").lower().startswith("multipart/form-data"):
        return query, await body.read()
    try:
        with _spooling():
            form = await MultiPartParser(headers, _chunks(body)).parse()
    except MultiPartException as error:
        raise HTTPException(400, error.message) from None
    known = type(query).model_fields
    given, images, depth = query.model_dump(exclude_unset=True), [], None
    try:
        for name, part in form.multi_items():
            if not isinstance(part, UploadFile):
                given[name] = part
            elif name == "depth" and "pose" in known:
                depth = await part.read()
            elif name not in known:
                images.append((part.filename, await part.read()))
            elif (part.size or 0) <= MultiPartParser.max_part_size:
                given[name] = (await part.read()).decode("utf-8-sig", "replace")
            else:
                raise InputError(f"{name} is larger than any field may be")
    finally:
        await form.close()
    if len(images) != 1:
        raise InputError(f"a form holds one file, the image; this one has {len(images)}")
    check_known(given, known, "field")
    try:
        fields = query.model_validate(given)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
    (fields._file_name, image), fields._depth = images[0], depth
    return fields, image


async def _chunks(body: UploadFile) -> AsyncGenerator[bytes]:
    while chunk := await body.read(HELD_BYTES):
        yield chunk


def _numbers(text: str) -> object:
    """Take JSON, or numbers with commas. Other text is returned, to be refused by its reader."""
    try:
        return json.loads(f"[{text}]" if "," in text else text)
    except (ValueError, RecursionError):
        return text


def _parsed(metadata: str | None) -> Any:
    try:
        return json.loads(metadata) if metadata else None
    except (ValueError, RecursionError) as error:
        raise InputError(storable(f"metadata is not valid JSON: {error}")) from None
