"""Connections and transactions, the same on Postgres and SQLite."""

import os
import re
import shutil
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from functools import partial

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from whatsit.domain.errors import SettingError, UnavailableError, WhatsitError
from whatsit.domain.settings import Settings
from whatsit.storage.postgres import IDLE_LIMIT, postgres_engine
from whatsit.storage.sqlite import SqliteFile
from whatsit.storage.tables import REVISION

LOCK_PAUSE = 0.1  # seconds
_READ_ONLY = "25006"  # Postgres's code, as after a failover.
_LOCK, _SHARE, _TRY = (
    sa.text(f"SELECT pg_{how}(hashtext('whatsit.' || name)) FROM unnest(:names) AS name")
    for how in ("advisory_xact_lock", "advisory_xact_lock_shared", "try_advisory_xact_lock")
)


def _url_of(settings: Settings) -> sa.URL:
    default = sa.URL.create("sqlite", database=str(settings.home / "whatsit.db"))
    return sa.make_url(settings.database_url or default)


class Database:
    def __init__(self, settings: Settings) -> None:
        self.url = _url_of(settings)
        self.is_embedded = self.url.get_backend_name() == "sqlite"
        self.file = SqliteFile(self.url) if self.is_embedded else None
        self.engine = self.file.engine if self.file else postgres_engine(self.url, settings.lease_s)
        self._writer = self.engine.execution_options(writes=True)

    @staticmethod
    def exists(settings: Settings) -> bool:
        """False if opening it would make a new SQLite file."""
        url = _url_of(settings)
        return url.get_backend_name() != "sqlite" or os.path.exists(url.database or "")

    def read(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction(self.engine, "BEGIN")

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """SQLite fails a read that turns into a write, so its lock is taken at the start."""
        turn = self.file.turn_to_write() if self.file else nullcontext()
        with turn, self._transaction(self._writer, "BEGIN IMMEDIATE") as db:
            yield db

    @contextmanager
    def exclusively(self, name: str, *, for_long: bool = True) -> Iterator[Callable[[], object]]:
        """Hold a named lock across many transactions. A process that dies lets go of it.

        Unless it is `for_long`, Postgres also takes it from one that freezes. So call the function
        that this gives before each act that needs the lock: it renews the lock, or raises.
        """
        if self.file:
            with self.file.locked(name):
                yield lambda: None
            return
        while True:  # Waiting in the server would take a connection that the holder may need.
            with self.write() as db:
                if try_lock(db, name):
                    if for_long:
                        db.exec_driver_sql(f"SET LOCAL {IDLE_LIMIT} = 0")
                    yield partial(db.exec_driver_sql, "SELECT 1")
                    return
            time.sleep(LOCK_PAUSE)

    @contextmanager
    def _transaction(self, engine: sa.Engine, sqlite_begin: str) -> Iterator[sa.Connection]:
        try:
            with engine.begin() as db:
                if self.is_embedded:
                    db.exec_driver_sql(sqlite_begin)
                yield db
        except sa.exc.TimeoutError as error:
            raise UnavailableError("every connection to the database is in use") from error
        except sa.exc.DBAPIError as error:
            if explained := self._explain(error):
                raise explained from error
            raise

    def _explain(self, error: sa.exc.DBAPIError) -> WhatsitError | None:
        cause = str(error.orig).strip().partition("\n")[0]
        place = self.url.database if self.is_embedded else "WHATSIT_DATABASE_URL"
        if self.is_embedded and re.match(r"no such (table|column)|table .* has no column", cause):
            return SettingError(f"the tables at {place} are not those of this whatsit: {cause}")
        if is_read_only := getattr(error.orig, "pgcode", None) == _READ_ONLY:
            self.engine.dispose()  # New connections may reach the new primary.
        is_away = isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError)
        is_no_database = type(error.orig) is sqlite3.DatabaseError
        if not (is_away or is_read_only or is_no_database or error.connection_invalidated):
            return None
        if self.file and "disk" in cause and shutil.disk_usage(self.file.path.parent).free < 2**20:
            cause = "its disk is full; make room on it"
        return UnavailableError(f"cannot use the database at {place}: {cause}")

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


def now(db: sa.Connection) -> datetime:
    """Return the server's time, which every worker agrees on."""
    if db.dialect.name == "sqlite":
        return datetime.now(UTC)
    moment: datetime = db.execute(sa.select(sa.func.clock_timestamp())).scalar_one()
    return moment


def upsert(db: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """Return an INSERT that takes an ON CONFLICT clause."""
    return insert_for(db.dialect.name, table)


def insert_for(dialect: str, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def lock(db: sa.Connection, *names: str) -> None:
    """Hold named locks until the transaction ends. A SQLite writer is alone already.

    They are taken in the order of their names, so that two writers cannot deadlock.
    """
    if names and db.dialect.name == "postgresql":
        db.execute(_LOCK, {"names": sorted(names)})


def lock_shared(db: sa.Connection, name: str) -> None:
    """Keep out only those who `lock` it."""
    if db.dialect.name == "postgresql":
        db.execute(_SHARE, {"names": [name]})


def try_lock(db: sa.Connection, *names: str) -> bool:
    """As `lock`, but return false if another transaction holds any of them."""
    return all(try_each_lock(db, names))


def try_each_lock(db: sa.Connection, names: Sequence[str]) -> Sequence[bool]:
    if db.dialect.name != "postgresql":
        return [True] * len(names)
    return db.scalars(_TRY, {"names": [*names]}).all()


class ContendedError(Exception):
    """Another transaction is making what this one would. Roll back, wait for it and start again."""

    def __init__(self, locks: Collection[str]) -> None:
        self.locks = locks


def lock_or_yield(db: sa.Connection, *names: str) -> None:
    """For locks that are found to be needed in no fixed order, where to wait might deadlock."""
    if not try_lock(db, *names):
        raise ContendedError(names)
