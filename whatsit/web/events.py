"""The routes for following events, and for webhooks."""

import asyncio
import time
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from whatsit.domain.events import Event, EventType, Watch
from whatsit.domain.tokens import Scope
from whatsit.domain.validation import Name
from whatsit.services.tracks.events import ANYONE
from whatsit.services.webhooks import Webhook, list_webhooks, remove_webhook, set_webhook
from whatsit.storage.events.outbox import latest_event, read_events
from whatsit.web.access import Reader, check_source, needs
from whatsit.web.context import Context, FrameId, Problem
from whatsit.web.filters import Confidence, Limit

router = APIRouter(prefix="/v1")

MAX_WAIT, POLL_PAUSE = 30, 0.2  # seconds
MAX_PAGES, PAGE = 20, 500  # Of events that one request looks through at a time.


class EventQuery(BaseModel):
    after: FrameId = Field(0, description="The `cursor` of the answer before, or an event's id.")
    latest: bool = Field(False, description="Start from now, in place of `after`.")
    wait: float = Field(0, ge=0, le=MAX_WAIT, description="Seconds to wait for a first event.")
    limit: Limit = 100
    source: list[Name] = []
    event: list[EventType] = []
    min_confidence: Confidence = Field(0, description="An event with no confidence passes.")


class Events(BaseModel):
    events: list[Event]
    cursor: int = Field(description="Give it as `after` to get what follows.")


class Secret(BaseModel):
    secret: str


@router.get("/events")
async def follow_events(
    query: Annotated[EventQuery, Query()], token: Reader, context: Context
) -> Events:
    """Events in order. Here `appeared` and `left` are of people, vehicles and animals."""
    watch = Watch(source=query.source, event=query.event or list(EventType))
    for source in query.source:
        check_source(token, source, "read only")

    def is_wanted(event: Event) -> bool:
        is_sure = event.confidence is None or event.confidence >= query.min_confidence
        return is_sure and token.may_use(event.source) and watch.wants(event)

    def read(after: int | None) -> Events:
        with context.deployment.database.read() as db:
            cursor = latest_event(db) if after is None else after
            for _ in range(MAX_PAGES):
                page, last = read_events(db, ANYONE, cursor, PAGE)
                found = [*filter(is_wanted, page)]
                is_end, cursor = last == cursor, last
                if found or is_end:
                    break
        is_cut = len(found) > query.limit
        return Events(
            events=found[: query.limit], cursor=found[query.limit - 1].id if is_cut else cursor
        )

    deadline = time.monotonic() + query.wait
    answer = await run_in_threadpool(read, None if query.latest else query.after)
    while not answer.events and time.monotonic() < deadline:
        await asyncio.sleep(POLL_PAUSE)
        answer = await run_in_threadpool(read, answer.cursor)
    return answer


@router.get("/webhooks", dependencies=[needs(Scope.ADMIN)])
def webhooks(context: Context) -> list[dict[str, Any]]:
    """Each with its `name`, `host` and `filters`, how far it is `behind`, and its `error`."""
    return list_webhooks(context.deployment.database)


@router.put("/webhooks/{name}", dependencies=[needs(Scope.ADMIN)])
def put_webhook(name: Name, webhook: Webhook, context: Context) -> Secret:
    """Add or change a webhook. The answer has the secret that its posts are signed with."""
    return Secret(secret=set_webhook(context.deployment.database, name, webhook))


@router.delete(
    "/webhooks/{name}",
    dependencies=[needs(Scope.ADMIN)],
    status_code=204,
    responses={404: {"model": Problem}},
)
def delete_webhook(name: Name, context: Context) -> None:
    remove_webhook(context.deployment.database, name)
