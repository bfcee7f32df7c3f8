"""The scientific names that the views give to labels."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa

from whatsit.domain.traps import EVERY_TRAP
from whatsit.storage.database import upsert
from whatsit.storage.traps.tables import scientific_names

_KEY = sa.func.lower(sa.bindparam("written", type_=sa.Text))


def add_shipped_names(db: sa.Connection, names: Mapping[str, str | None]) -> None:
    _add(db, EVERY_TRAP, names, is_users=False)


def add_imported_names(db: sa.Connection, source: str, names: Mapping[str, str]) -> None:
    """For that source they outrank the shipped ones, but not a user's list."""
    _add(db, source, names, is_users=False)


def set_users_names(db: sa.Connection, source: str, names: Mapping[str, str | None]) -> None:
    """They replace those of the source's earlier list."""
    db.execute(scientific_names.delete().filter_by(source=source, is_users=True))
    _add(db, source, names, is_users=True)


def _add(
    db: sa.Connection, source: str, names: Mapping[str, str | None], *, is_users: bool
) -> None:
    insert = upsert(db, scientific_names).values(label=_KEY, source=source, is_users=is_users)
    if rows := [{"written": label, "name": name} for label, name in names.items() if name]:
        db.execute(insert.on_conflict_do_nothing(), rows)


def users_names(db: sa.Connection, source: str, labels: Collection[str]) -> dict[str, str | None]:
    """The source's own list outranks that of all traps."""
    column = scientific_names.c
    query = sa.select(column.name).where(column.is_users, column.label == _KEY)
    query = query.where(column.source.in_([source, EVERY_TRAP])).order_by(column.source.desc())
    return {label: db.scalar(query, {"written": label}) for label in labels}
