"""Tokens for the HTTP API. Each is 256 random bits, so one round of SHA-256 hides it."""

import hashlib
import secrets
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.tokens import Scope, Token
from whatsit.storage.database import now, upsert
from whatsit.storage.tables import tokens

_LIVE = tokens.c.revoked_at.is_(None)


def create_token(
    db: sa.Connection, name: str, scopes: Collection[Scope], sources: Collection[str] = ()
) -> str:
    """A revoked token's name may be used again."""
    secret = f"whatsit_{secrets.token_urlsafe(32)}"
    row = {"digest": _digest(secret), "scopes": ",".join(sorted(set(scopes)))}
    fresh = {**row, "created_at": now(db), "revoked_at": None, "sources": sorted(sources) or None}
    insert = upsert(db, tokens).values(name=name, **fresh)
    unless_live = insert.on_conflict_do_update(index_elements=["name"], set_=fresh, where=~_LIVE)
    if not db.scalar(unless_live.returning(tokens.c.name)):
        raise InputError(f"there is a token named {name!r}; revoke it, or choose another name")
    return secret


def revoke_token(db: sa.Connection, name: str) -> None:
    revoke = tokens.update().where(tokens.c.name == name, _LIVE).values(revoked_at=now(db))
    if not db.execute(revoke).rowcount:
        raise InputError(f"no token in use is named {name!r}; see `whatsit tokens list`")


def list_tokens(db: sa.Connection) -> sa.CursorResult[Any]:
    shown = (
        tokens.c.name,
        tokens.c.scopes,
        tokens.c.created_at,
        tokens.c.revoked_at,
        tokens.c.sources,
    )
    return db.execute(sa.select(*shown).order_by(tokens.c.name))


def uses_tokens(db: sa.Connection) -> bool:
    """Revoked ones count, so that revoking the last one does not open the door."""
    return bool(db.scalar(sa.select(sa.exists().select_from(tokens))))


def find_token(db: sa.Connection, secret: str) -> Token | None:
    if not (
        row := db.execute(
            sa.select(tokens).where(tokens.c.digest == _digest(secret), _LIVE)
        ).first()
    ):
        return None
    scopes = frozenset(map(Scope, row.scopes.split(",")))
    return Token(
        row.name, frozenset(Scope) if Scope.ADMIN in scopes else scopes, tuple(row.sources or ())
    )


def is_in_use(db: sa.Connection, name: str) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(tokens.c.name == name, _LIVE))))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
