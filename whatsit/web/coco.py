"""Importing pictures and their boxes over HTTP."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from whatsit.domain.text import checked_name
from whatsit.ingest.coco.archives import unpacked_dataset
from whatsit.ingest.coco.imports import check_source, import_dataset
from whatsit.services.learning.progress import learn_now
from whatsit.tasks.runner import Runner
from whatsit.web.access import ADMIN
from whatsit.web.context import AppContext, Context
from whatsit.web.upload import MAX_BODY, NoFields

router = APIRouter(prefix="/v1")

_BODY_SCHEMA = {
    "description": "A COCO file and its pictures.",
    "required": True,
    "content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}},
}


class ImportFields(NoFields):
    file: str | None = Field(None, description="The COCO file, if the zip has several JSON files.")
    share: bool = Field(False, description="Let every source learn from this one.")


@router.post(
    "/sources/{source:path}/coco",
    dependencies=ADMIN,
    max_body_size=MAX_BODY,
    responses={413: {"description": "The body is over the limit."}},
    openapi_extra={"requestBody": _BODY_SCHEMA},
)
async def import_coco(
    source: str, query: Annotated[ImportFields, Query()], request: Request, context: Context
) -> dict[str, Any]:
    """Store pictures with their boxes, and learn to find their categories. It answers when done."""
    source = checked_name("source", source)

    async def take(fields: ImportFields, data: bytes) -> dict[str, Any]:
        return await run_in_threadpool(_import, context, source, fields, data)

    counts: dict[str, Any] = await request.app.state.import_uploads.use(request, query, take)
    return counts


def _import(context: AppContext, source: str, fields: ImportFields, data: bytes) -> dict[str, Any]:
    deployment, runner = context.deployment, Runner(context.wake)
    with unpacked_dataset(data, fields.file) as dataset:
        check_source(deployment, source, dataset)
        counts = import_dataset(deployment, runner, source, dataset, share=fields.share)
    return learn_now(deployment.database, context.models, source).model_dump() | counts
