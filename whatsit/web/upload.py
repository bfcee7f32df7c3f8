"""A frame as HTTP brings it: the image as the body or in a form, and fields that describe it."""

import json
import re
from dataclasses import replace
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.datastructures import UploadFile

from whatsit.domain.errors import InputError
from whatsit.domain.frame_fields import described_frame
from whatsit.domain.frames import Frame, Priority, TimeOrigin
from whatsit.domain.limits import MAX_IMAGE_BYTES
from whatsit.domain.text import checked_name, public_url, storable

MAX_BODY = MAX_IMAGE_BYTES + 2**20  # With room for a form's other fields.
_BINARY = {"type": "string", "format": "binary"}
BODY_SCHEMA = {
    "description": "The image. A form may carry the parameters too.",
    "required": True,
    "content": {
        "image/*": {"schema": _BINARY},
        "multipart/form-data": {"schema": {"type": "object", "properties": {"image": _BINARY}}},
    },
}


class Fields(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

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
    empty: bool = Field(False, description="It shows only its camera's background.")

    def frame(self, source: str, data: bytes) -> Frame:
        # In a query, the + of an offset arrives as a space.
        time = self.captured_at and re.sub(
            r"(:\d\d[.\d]*) (\d\d:?\d\d)$", r"\1+\2", self.captured_at
        )
        box, metadata = self.box and self.box.strip("[] ").split(","), _parsed(self.metadata)
        return replace(
            described_frame(source, time or None, self.key or None, metadata, box or None),
            data=data,
            priority=Priority.BACKFILL if self.backfill else Priority.PROMPT,
            path=self.path and public_url(self.path),
            offset_s=self.offset_s,
            time_origin=self.time_origin,
            time_suspect=self.time_suspect,
            burst=checked_name("burst", self.burst) if self.burst else None,
            is_tracked=self.tracked,
            is_empty=self.empty,
        )


async def read_upload(request: Request, query: Fields) -> tuple[Fields, bytes]:
    """Any type but a form's is the image itself: curl calls what it is not told about a form."""
    if not request.headers.get("Content-Type", "").lower().startswith("multipart/form-data"):
        return query, await request.body()
    given, images = query.model_dump(exclude_unset=True), []
    async with request.form() as form:
        for name, part in form.multi_items():
            if not isinstance(part, UploadFile):
                given[name] = part
            elif name in Fields.model_fields:
                given[name] = (await part.read()).decode("utf-8-sig", "replace")
            else:
                images.append(await part.read())
    if len(images) != 1:
        raise InputError(f"a form holds one file, the image; this one has {len(images)}")
    try:
        return Fields.model_validate(given), images[0]
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


def _parsed(metadata: str | None) -> Any:
    try:
        return json.loads(metadata) if metadata else None
    except (ValueError, RecursionError) as error:
        raise InputError(storable(f"metadata is not valid JSON: {error}")) from None
