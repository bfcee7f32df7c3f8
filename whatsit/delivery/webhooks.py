"""Posting events to the stored webhooks, signed as Standard Webhooks."""

import asyncio
import base64
import hashlib
import hmac
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache

import httpx2 as httpx

from whatsit.delivery.courier import (
    SEND_TIMEOUT,
    GoneError,
    RefusedError,
    UndeliveredError,
    deliver,
    polling,
)
from whatsit.domain.events import Event
from whatsit.domain.limits import MAX_WEBHOOKS
from whatsit.services.webhooks import SECRET_PREFIX
from whatsit.storage.database import Database
from whatsit.storage.events.receivers import Receiver, read_receivers

MAX_REST_S = 60
POLL_PAUSE = 0.3  # seconds
# These are about one event. Any other status is about the receiver, whose events then wait.
REFUSALS = (400, 409, 413, 422)


def signed_headers(secret: str, event_id: int, body: bytes) -> dict[str, str]:
    key, timestamp = base64.b64decode(secret.removeprefix(SECRET_PREFIX)), int(time.time())
    digest = hmac.digest(key, f"{event_id}.{timestamp}.".encode() + body, hashlib.sha256)
    return {
        "webhook-id": str(event_id),
        "webhook-timestamp": str(timestamp),
        "webhook-signature": f"v1,{base64.b64encode(digest).decode()}",
    }


def post(receiver: Receiver, event: Event) -> None:
    body = event.model_dump_json().encode()
    headers = signed_headers(receiver.secret or "", event.id, body)
    try:
        status = asyncio.run(_status_of(receiver.url or "", body, headers))
    except (httpx.HTTPError, TimeoutError) as error:
        cause = str(error) or "it timed out"
        raise UndeliveredError(f"cannot reach the {receiver.name}: {cause}") from None
    if status == httpx.codes.GONE:
        raise GoneError(
            f"the {receiver.name} answered 410, so it is disabled; add it again to go on"
        )
    if not httpx.codes.is_success(status):
        fault = RefusedError if status in REFUSALS else UndeliveredError
        raise fault(f"the {receiver.name} answered HTTP {status}")


async def _status_of(url: str, body: bytes, headers: dict[str, str]) -> int:
    """No redirect is followed, and no body read. httpx's own timeout is only for each read."""
    async with (
        asyncio.timeout(SEND_TIMEOUT),
        httpx.AsyncClient(
            headers={"content-type": "application/json"}, timeout=None, verify=_tls()
        ) as client,
        client.stream("POST", url, content=body, headers=headers) as answer,
    ):
        return answer.status_code


_tls = cache(httpx.create_ssl_context)  # Loading the authorities takes longer than a post.


@contextmanager
def posting(database: Database) -> Iterator[None]:
    """Each webhook that has events waiting gets a thread, so none holds up another."""
    turns: dict[str, Future[bool]] = {}

    def begin_turns() -> None:
        for name in [name for name, turn in turns.items() if turn.done()]:
            turns.pop(name).result()
        with database.read() as db:
            due = {x.name for x in read_receivers(db).values() if x.url and x.is_due(db)}
        for name in due - turns.keys():
            turns[name] = pool.submit(deliver, database, name, post, MAX_REST_S)

    with ThreadPoolExecutor(MAX_WEBHOOKS, "webhook") as pool, polling(begin_turns, POLL_PAUSE):
        yield
