"""The routes for following events, and for webhooks."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from whatsit.domain.events import Event, EventType, Watch
from whatsit.domain.validation import Name
from whatsit.services.queries import next_events
from whatsit.services.webhooks import Webhook, list_webhooks, remove_webhook, set_webhook
from whatsit.web.access import ADMIN, Reader, check_source
from whatsit.web.context import ABSENT, Db, Id
from whatsit.web.filters import Confidence, Limit
from whatsit.web.polling import MAX_WAIT, poll

router = APIRouter(prefix="/v1")

POLL_PAUSE = 0.2  # seconds


class EventQuery(BaseModel):
    after: Id = Field(0, description="The `cursor` of the answer before, or an event's id.")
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
    query: Annotated[EventQuery, Query()], token: Reader, database: Db
) -> Events:
    """Events in order. Here `appeared` and `left` are of people, vehicles and animals."""
    watch = Watch(source=query.source, event=query.event or list(EventType))
    for source in query.source:
        check_source(token, source, "read only")

    def is_wanted(event: Event) -> bool:
        is_sure = event.confidence is None or event.confidence >= query.min_confidence
        return is_sure and token.may_use(event.source) and watch.wants(event)

    cursor = None if query.latest else query.after

    def read() -> Events:
        nonlocal cursor
        events, cursor = next_events(database, cursor, is_wanted, query.limit)
        return Events(events=events, cursor=cursor)

    return await poll(read, lambda answer: answer.events, query.wait, POLL_PAUSE)


@router.get("/webhooks", dependencies=ADMIN)
def webhooks(database: Db) -> list[dict[str, Any]]:
    """Each with its `name`, `host` and `filters`, how far it is `behind`, and its `error`."""
    return list_webhooks(database)


@router.put("/webhooks/{name}", dependencies=ADMIN)
def put_webhook(name: Name, webhook: Webhook, database: Db) -> Secret:
    """Add or change a webhook. The answer has the secret that its posts are signed with."""
    return Secret(secret=set_webhook(database, name, webhook))


@router.delete("/webhooks/{name}", dependencies=ADMIN, status_code=204, responses=ABSENT)
def delete_webhook(name: Name, database: Db) -> None:
    remove_webhook(database, name)
