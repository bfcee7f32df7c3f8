"""The lists of names that sources are limited to. Each is kept as the bytes of a segment."""

from collections.abc import Collection

import sqlalchemy as sa

from whatsit.storage.tables import name_lists


def set_list(db: sa.Connection, source: str, segment: bytes) -> None:
    """A list never changes under its id, so workers can keep what they have loaded."""
    drop_list(db, source)
    db.execute(name_lists.insert().values(source=source, segment=segment))


def drop_list(db: sa.Connection, source: str) -> None:
    db.execute(name_lists.delete().filter_by(source=source))


def list_ids(db: sa.Connection, sources: Collection[str] | None = None) -> dict[str, int]:
    query = sa.select(name_lists.c.source, name_lists.c.id)
    if sources is not None:
        query = query.where(name_lists.c.source.in_(sources))
    return dict(db.execute(query).all())


def read_list(db: sa.Connection, source: str) -> bytes | None:
    return db.scalars(sa.select(name_lists.c.segment).filter_by(source=source)).first()
