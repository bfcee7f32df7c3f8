"""The scientific names that the views give to labels."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa

from whatsit.storage.database import upsert
from whatsit.storage.traps.tables import scientific_names

_KEY = sa.func.lower(sa.bindparam("written", type_=sa.Text))


def add_shipped_names(db: sa.Connection, names: Mapping[str, str | None]) -> None:
    """A label that has one keeps it."""
    if rows := [{"written": label, "name": name} for label, name in names.items() if name]:
        db.execute(upsert(db, scientific_names).values(label=_KEY).on_conflict_do_nothing(), rows)


def set_users_names(db: sa.Connection, names: Mapping[str, str | None]) -> None:
    insert = upsert(db, scientific_names).values(label=_KEY, is_users=True)
    replace = insert.on_conflict_do_update(
        index_elements=["label"], set_={"name": insert.excluded.name, "is_users": True}
    )
    for label, name in names.items():
        if name:
            db.execute(replace, {"written": label, "name": name})


def users_names(db: sa.Connection, labels: Collection[str]) -> dict[str, str | None]:
    query = sa.select(scientific_names.c.name).filter_by(is_users=True)
    query = query.where(scientific_names.c.label == _KEY)
    return {label: db.scalar(query, {"written": label}) for label in labels}
