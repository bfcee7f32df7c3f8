"""Tokens for the HTTP API, by the digests of their secrets."""

from collections.abc import Collection

import sqlalchemy as sa

from whatsit.domain.tokens import Scope, Token
from whatsit.storage.database import now, upsert
from whatsit.storage.tables import tokens
from whatsit.storage.views import Row, rows_of

_LIVE = tokens.c.revoked_at.is_(None)


def add_token(
    db: sa.Connection, name: str, digest: str, scopes: Collection[Scope], sources: Collection[str]
) -> bool:
    """Return false if the name is in use. A revoked token's may be used again."""
    row = {"digest": digest, "scopes": ",".join(sorted(set(scopes)))}
    fresh = {**row, "created_at": now(db), "revoked_at": None, "sources": sorted(sources) or None}
    insert = upsert(db, tokens).values(name=name, **fresh)
    unless_live = insert.on_conflict_do_update(index_elements=["name"], set_=fresh, where=~_LIVE)
    return bool(db.scalar(unless_live.returning(tokens.c.name)))


def mark_revoked(db: sa.Connection, name: str) -> bool:
    revoke = tokens.update().where(tokens.c.name == name, _LIVE).values(revoked_at=now(db))
    return bool(db.execute(revoke).rowcount)


def read_tokens(db: sa.Connection, columns: tuple[str, ...]) -> list[Row]:
    return rows_of(db, sa.select(*tokens.c[columns]).order_by(tokens.c.name))


def uses_tokens(db: sa.Connection) -> bool:
    """Revoked ones count, so that revoking the last one does not open the door."""
    return bool(db.scalar(sa.select(sa.exists().select_from(tokens))))


def find_token(db: sa.Connection, digest: str) -> Token | None:
    if not (row := db.execute(sa.select(tokens).filter_by(digest=digest).where(_LIVE)).first()):
        return None
    given = frozenset(map(Scope, row.scopes.split(",")))
    scopes = frozenset(Scope) if Scope.ADMIN in given else given
    return Token(row.name, scopes, tuple(row.sources or ()))


def is_in_use(db: sa.Connection, name: str) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(tokens.c.name == name, _LIVE))))
