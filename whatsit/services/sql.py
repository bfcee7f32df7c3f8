"""Running a user's SQL so that it cannot write."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

import psycopg2

from whatsit.domain.errors import InputError
from whatsit.storage.database import Database
from whatsit.storage.postgres import IDLE_LIMIT

_SQLITE_READS = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_SIGNS_OF_A_WRITE = ("not authorized", "read-only", "cannot open", "view")
# A superuser's functions, such as those for replication, work even in a read-only transaction.
_STEP_DOWN = """
    SELECT set_config('role', 'pg_read_all_data', true) WHERE current_setting('is_superuser') = 'on'
"""
# A cursor takes exactly one statement, so the text cannot end the read-only transaction.
_OPEN_CURSOR = """
    DO $$ DECLARE answer refcursor := 'answer';
    BEGIN OPEN answer FOR EXECUTE current_setting('whatsit.query'); END $$
"""


@contextmanager
def run_query(database: Database, sql: str) -> Iterator[tuple[list[str], Iterator[Sequence[Any]]]]:
    """Give the column names and the rows, which are fetched as they are used."""
    with database.engine.connect() as db:
        db.begin()  # It is never committed, so no setting that the query makes outlasts it.
        connection: Any = db.connection.driver_connection
        db.detach()  # It is about to be restricted, so nothing else may reuse it.
        try:
            cursor = (_on_sqlite if database.is_embedded else _on_postgres)(connection, sql)
            first = cursor.fetchmany(1)  # Postgres describes a cursor only once it is fetched from.
            yield [column[0] for column in cursor.description or []], chain(first, cursor)
        except (sqlite3.Error, psycopg2.Error) as error:
            cause = str(error).splitlines()[0]
            if any(sign in cause for sign in _SIGNS_OF_A_WRITE):
                cause += "; `whatsit sql` runs one query, and only reads"
            raise InputError(f"the query failed: {cause}") from error


def _on_sqlite(connection: sqlite3.Connection, sql: str) -> Any:
    def authorise(action: int, table: str | None, *_: object) -> int:
        # SQLite asks to update its schema table when a query first uses json_each and the like.
        is_schema = action == sqlite3.SQLITE_UPDATE and table == "sqlite_master"
        return sqlite3.SQLITE_OK if action in _SQLITE_READS or is_schema else sqlite3.SQLITE_DENY

    connection.execute("PRAGMA query_only = ON")
    connection.set_authorizer(authorise)
    return connection.execute(sql)


def _on_postgres(connection: Any, sql: str) -> Any:
    with connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION READ ONLY")
        cursor.execute(f"SET LOCAL {IDLE_LIMIT} = 0")  # A person may be paging through the rows.
        cursor.execute(_STEP_DOWN)
        cursor.execute("SELECT set_config('whatsit.query', %s, true)", (sql,))
        cursor.execute(_OPEN_CURSOR)
    return connection.cursor("answer")
