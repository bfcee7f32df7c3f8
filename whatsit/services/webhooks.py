"""Adding, listing and removing webhooks. Whoever calls these is an admin."""

import base64
import secrets
from typing import Any
from urllib.parse import urlsplit

import httpx2 as httpx
from pydantic import Field, field_validator

from whatsit.domain.errors import InputError, NotFoundError
from whatsit.domain.events import Watch
from whatsit.domain.limits import MAX_WEBHOOKS
from whatsit.storage.database import Database
from whatsit.storage.events.receivers import delete_receiver, read_receivers, register

PREFIX = "webhook "  # Of their names among the receivers.
SECRET_PREFIX = "whsec_"
_UNTRIED = {"failures": 0, "error": None, "is_disabled": False, "lease": None, "leased_until": None}
COLUMNS = ("name", "host", "filters", "behind", "refused", "lost", "failures", "error", "disabled")


class Webhook(Watch):
    url: str = Field(repr=False, max_length=2000)

    @field_validator("url")
    @classmethod
    def _is_http(cls, url: str) -> str:
        try:
            parts = httpx.URL(url)
            if parts.scheme in ("http", "https") and parts.host and 0 < (parts.port or 80) < 2**16:
                return url
        except (httpx.InvalidURL, ValueError):
            pass
        raise ValueError("a webhook's address is a URL such as https://example.org/hook")


def set_webhook(database: Database, name: str, webhook: Webhook) -> str:
    """Return its secret. A known one keeps that and its cursor, and is tried again at once."""
    with database.write() as db:
        known = {key: each for key, each in read_receivers(db).items() if each.url}
        if not (old := known.get(PREFIX + name)) and len(known) >= MAX_WEBHOOKS:
            raise InputError(f"there is the limit of {MAX_WEBHOOKS} webhooks already")
        new_secret = SECRET_PREFIX + base64.b64encode(secrets.token_bytes(32)).decode()
        secret = (old and old.secret) or new_secret
        register(db, PREFIX + name, webhook, url=webhook.url, secret=secret, **_UNTRIED)
    return secret


def list_webhooks(database: Database) -> list[dict[str, Any]]:
    """An address is shown only as far as its host, since its path is often a secret too."""
    with database.read() as db:
        webhooks = [(each, each.backlog(db)) for each in read_receivers(db).values() if each.url]
    return [
        {
            "name": each.name.removeprefix(PREFIX),
            "host": urlsplit(each.url or "").netloc.rpartition("@")[2],
            "filters": each.watch.model_dump(mode="json", exclude_defaults=True),
            "behind": backlog.events,
            "refused": each.refused,
            "lost": each.lost,
            "failures": each.failures,
            "error": each.error,
            "disabled": each.is_disabled,
        }
        for each, backlog in webhooks
    ]


def remove_webhook(database: Database, name: str) -> None:
    with database.write() as db:
        if not delete_receiver(db, PREFIX + name):
            raise NotFoundError(f"there is no webhook {name!r}; see `whatsit webhooks list`")
