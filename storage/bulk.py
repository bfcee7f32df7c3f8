"""Inserting many rows in one statement.

Postgres is sent them as one JSON document. A list of VALUES costs several times as much to build
and to parse.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

import sqlalchemy as sa
from pydantic_core import to_json

from whatsit.storage.database import insert_for

Rows = Sequence[dict[str, Any]]  # Each has the same columns.
OnConflict = Literal["fail", "skip", "replace"]


def insert_rows(db: sa.Connection, table: sa.Table, rows: Rows, taken: OnConflict = "fail") -> None:
    """`taken` says what becomes of a row whose key is in use."""
    if rows:
        db.execute(
            _insert(db.dialect.name, table, tuple(rows[0]), taken), _parameters(db, table, rows)
        )


def replace_rows(db: sa.Connection, table: sa.Table, rows: Rows) -> None:
    """Where a key is taken, the columns that the rows give are overwritten."""
    insert_rows(db, table, rows, "replace")


def insert_numbered(db: sa.Connection, table: sa.Table, rows: Rows) -> list[int]:
    """Return their new ids, which rise in the rows' order."""
    insert = _insert(db.dialect.name, table, tuple(rows[0]), "fail").returning(table.c.id)
    return sorted(db.scalars(insert, _parameters(db, table, rows)))


@cache
def _insert(
    dialect: str, table: sa.Table, columns: tuple[str, ...], taken: OnConflict
) -> sa.Insert:
    """Building it takes longer than running it."""
    insert = insert_for(dialect, table)
    if dialect == "postgresql":
        kind = sa.text(f"NULL::{table.name}")
        given = sa.func.json_populate_recordset(kind, sa.bindparam("rows", type_=sa.Text))
        insert = insert.from_select(columns, sa.select(given.table_valued(*columns)))
    if taken == "replace":
        new = {name: insert.excluded[name] for name in columns if name not in table.primary_key.c}
        return insert.on_conflict_do_update(index_elements=table.primary_key, set_=new)
    return insert.on_conflict_do_nothing() if taken == "skip" else insert


def _parameters(db: sa.Connection, table: sa.Table, rows: Rows) -> Rows | dict[str, str]:
    if db.dialect.name != "postgresql":
        return rows
    for name in (name for name in rows[0] if isinstance(table.c[name].type, sa.LargeBinary)):
        rows = [row if row[name] is None else row | {name: rf"\x{row[name].hex()}"} for row in rows]
    return {"rows": to_json(rows).decode()}


@cache
def adding(dialect: str, total: sa.Column[int]) -> sa.Executable:
    """Return an INSERT that adds to this column where a row's key is taken."""
    insert = insert_for(dialect, total.table)
    summed = {total.name: total + insert.excluded[total.name]}
    upsert = insert.on_conflict_do_update(index_elements=total.table.primary_key, set_=summed)
    return upsert.returning(total)  # So that its rows go in one statement.
