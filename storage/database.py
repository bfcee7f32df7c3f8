"""Connections and transactions, the same on Postgres and SQLite."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

import filelock
import psycopg2.extensions
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.domain.settings import Settings
from whatsit.storage.tables import REVISION

IDLE_LIMIT = "idle_in_transaction_session_timeout"
MIN_IDLE = 5  # seconds


class Database:
    def __init__(self, settings: Settings) -> None:
        default = sa.URL.create("sqlite", database=str(settings.home / "whatsit.db"))
        self.url = sa.make_url(settings.database_url or default)
        self.is_embedded = self.url.get_backend_name() == "sqlite"
        self.engine = (
            _sqlite_engine(self.url)
            if self.is_embedded
            else _postgres_engine(self.url, settings.lease_s)
        )

    def read(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction("BEGIN")

    def write(self) -> AbstractContextManager[sa.Connection]:
        """SQLite fails a read that turns into a write, so its lock is taken at the start."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def exclusively(self, name: str) -> Iterator[None]:
        """Hold a named lock across many transactions. A process that dies lets go of it."""
        if self.is_embedded:
            with filelock.FileLock(f"{self.url.database}.{name}.lock"):
                yield
        else:
            with self.write() as db:
                db.exec_driver_sql(f"SET LOCAL {IDLE_LIMIT} = 0")
                lock(db, name)
                yield

    @contextmanager
    def _transaction(self, sqlite_begin: str) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as db:
                if self.is_embedded:
                    db.exec_driver_sql(sqlite_begin)
                yield db
        except sa.exc.DBAPIError as error:
            is_away = isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError)
            is_no_database = type(error.orig) is sqlite3.DatabaseError
            if not (is_away or is_no_database or error.connection_invalidated):
                raise
            cause = str(error.orig).strip().splitlines()[0]
            place = self.url.database if self.is_embedded else "WHATSIT_DATABASE_URL"
            raise UnavailableError(f"cannot use the database at {place}: {cause}") from error

    def needs_migration(self) -> bool:
        with self.read() as db:
            if not sa.inspect(db).has_table("alembic_version"):
                return True
            revision: str = db.scalar(sa.text("SELECT version_num FROM alembic_version")) or ""
        if revision > REVISION:
            raise SettingError(
                f"the database is at revision {revision}, newer than this whatsit's {REVISION}; "
                "upgrade whatsit"
            )
        return revision < REVISION


def _postgres_engine(url: sa.URL, lease_s: float) -> sa.Engine:
    try:
        psycopg2.extensions.make_dsn("", **dict.fromkeys(url.query, ""))
    except psycopg2.ProgrammingError as error:
        raise SettingError(f"WHATSIT_DATABASE_URL is wrong: {str(error).strip()}") from None
    engine = sa.create_engine(url, pool_pre_ping=True, connect_args={"connect_timeout": 10})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sa.engine.interfaces.DBAPIConnection, _: object) -> None:
        """A process that froze inside a transaction must not keep its locks from the rest."""
        idle_ms = round(1000 * max(lease_s / 2, MIN_IDLE))
        connection.cursor().execute(f"SET TIME ZONE 'UTC'; SET {IDLE_LIMIT} = {idle_ms}")
        connection.commit()

    return engine


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    folder = Path(url.database or "").parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SettingError(f"cannot keep data in {folder}: {error.strerror}") from error
    engine = sa.create_engine(
        url,
        connect_args={"timeout": 60, "isolation_level": None},
        json_serializer=partial(json.dumps, ensure_ascii=False),  # SQLite finds no escaped key.
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def now(db: sa.Connection) -> datetime:
    """Return the server's time, which every worker agrees on."""
    if db.dialect.name == "sqlite":
        return datetime.now(UTC)
    moment: datetime = db.execute(sa.select(sa.func.clock_timestamp())).scalar_one()
    return moment


def upsert(db: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """Return an INSERT that takes an ON CONFLICT clause."""
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)


def execute_in_bulk(db: sa.Connection, insert: sa.Insert, rows: list[dict[str, Any]]) -> None:
    """SQLAlchemy sends an upsert's rows one at a time, unless it returns something."""
    db.execute(insert.returning(*insert.table.primary_key), rows)


def lock(db: sa.Connection, name: str) -> None:
    """Hold a named lock until the transaction ends. A SQLite writer is alone already."""
    if db.dialect.name == "postgresql":
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(f"whatsit.{name}"))))
