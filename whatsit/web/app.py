"""The application, and how errors become HTTP statuses."""

import logging
from collections.abc import Mapping
from functools import partial
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from whatsit.domain.errors import BusyError, ConflictError, InputError, NotFoundError, WhatsitError
from whatsit.domain.limits import MAX_GROUP, MAX_JSON_BYTES
from whatsit.domain.text import storable
from whatsit.services.posted import take_frames
from whatsit.services.tokens import find_tokens
from whatsit.web import (
    attributes,
    boxes,
    captions,
    coco,
    events,
    frames,
    learning,
    lessons,
    objects,
    pictures,
    probes,
    search,
    shapes,
    things,
)
from whatsit.web.batches import Grouped
from whatsit.web.context import AppContext, Problem
from whatsit.web.page import browse, edits, files, review, sources
from whatsit.web.parameters import refuse_unknown
from whatsit.web.upload import Uploads

log = logging.getLogger(__name__)

RETRY_AFTER = 2  # seconds
_PUBLIC = (
    *(frames, things, objects, boxes, lessons, shapes, attributes),
    *(events, pictures, search, captions, coco, learning),
)
_STATUSES = {
    NotFoundError: 404,
    ConflictError: 409,
    InputError: 422,
    BusyError: 429,
    WhatsitError: 503,
}


def create_app(context: AppContext) -> FastAPI:
    app = FastAPI(
        title="whatsit",
        version=version("whatsit"),
        summary="Find, name and caption whatever your cameras see.",
        docs_url=None,  # These two pages would load scripts from the internet.
        redoc_url=None,
        max_body_size=MAX_JSON_BYTES,
        exception_handlers={
            WhatsitError: _refused,
            HTTPException: _refused_by_route,
            RequestValidationError: _malformed,
        },
        responses={422: {"model": Problem, "description": "The request cannot be used."}},
    )
    app.state.context = context
    app.state.frame_uploads = Uploads(at_once=(MAX_GROUP, 4, 1))
    app.state.find_token = Grouped(partial(find_tokens, context.deployment.database))
    app.state.take_frame = Grouped(partial(take_frames, context.deployment, context.wake_frames))
    # A search keeps its thread while it waits to decode, and frames need those threads too.
    app.state.search_uploads = Uploads(at_once=(4, 2, 1))
    app.state.import_uploads = Uploads(at_once=(1, 1, 1))
    strict = [Depends(refuse_unknown)]
    for public in _PUBLIC:
        app.include_router(public.router, dependencies=strict)
    app.include_router(probes.router)  # Monitors add parameters of their own, to get past caches.
    for private in (browse, edits, review, sources):
        app.include_router(private.router, dependencies=strict, include_in_schema=False)
    app.include_router(files.router, include_in_schema=False)  # A link to it may gain a query.
    return app


async def _refused(request: Request, error: WhatsitError) -> JSONResponse:
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    headers = {} if isinstance(error, InputError) else {"Retry-After": str(RETRY_AFTER)}
    return _problem(request, status, str(error), headers)


async def _refused_by_route(request: Request, error: HTTPException) -> JSONResponse:
    return _problem(request, error.status_code, error.detail, error.headers)


async def _malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    """FastAPI's own answer quotes the input, which may be an image."""
    first = error.errors()[0]
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "request")
    cause = "there is no such field" if first["type"] == "extra_forbidden" else first["msg"]
    return _problem(request, 422, f"{field[:60]}: {cause.removeprefix('Value error, ')}")


def _problem(
    request: Request, status: int, cause: str, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    """A camera seldom shows the answer to anyone, so a refused POST is logged too."""
    if request.method == "POST" and status != _STATUSES[BusyError]:
        sender, path = request.client and request.client.host, request.scope["path"][:300]
        log.warning("Refused a POST from %r to %r with %d: %r", sender, path, status, cause)
    return JSONResponse({"detail": storable(cause)}, status, headers)
