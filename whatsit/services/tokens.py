"""Tokens for the HTTP API. Each is 256 random bits, so one round of SHA-256 hides it."""

import hashlib
from collections.abc import Collection, Sequence
from secrets import token_urlsafe

from whatsit.domain.errors import InputError
from whatsit.domain.tokens import ANYONE, Scope, Token
from whatsit.storage.database import Database
from whatsit.storage.operations import tokens as rows
from whatsit.storage.views import Row

COLUMNS = ("name", "scopes", "created_at", "revoked_at", "sources")


def create_token(
    database: Database, name: str, scopes: Collection[Scope], sources: Collection[str] = ()
) -> str:
    """Return its secret, which is not stored."""
    secret = f"whatsit_{token_urlsafe(32)}"
    with database.write() as db:
        if not rows.add_token(db, name, _digest(secret), scopes, sources):
            raise InputError(f"there is a token named {name!r}; revoke it, or choose another name")
    return secret


def revoke_token(database: Database, name: str) -> None:
    with database.write() as db:
        if not rows.mark_revoked(db, name):
            raise InputError(f"no token in use is named {name!r}; see `whatsit tokens list`")


def list_tokens(database: Database) -> list[Row]:
    with database.read() as db:
        return rows.read_tokens(db, COLUMNS)


def find_tokens(database: Database, secrets: Sequence[str | None]) -> list[Token | None]:
    """Each is `ANYONE` until the first token is made. Nothing is cached, so revoking is instant."""
    with database.read() as db:
        if not rows.uses_tokens(db):
            return [ANYONE] * len(secrets)
        found = {secret: rows.find_token(db, _digest(secret)) for secret in set(secrets) if secret}
    return [found.get(secret or "") for secret in secrets]


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
