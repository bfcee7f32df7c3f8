"""Connections to Postgres, and ending those whose server has stopped answering."""

import os
import socket
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from threading import Event, Lock
from typing import Any
from weakref import WeakKeyDictionary

import psycopg2.extensions
import sqlalchemy as sa

from whatsit.domain.errors import SettingError
from whatsit.system.threads import Repeater

IDLE_LIMIT = "idle_in_transaction_session_timeout"
MIN_IDLE = 5  # seconds
WATCH_EVERY, PROBE_TIMEOUT = 4, 4  # seconds
# By default a connection to a machine that has vanished is noticed after two hours.
_SOCKET: dict[str, Any] = {
    "connect_timeout": 10,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
}
# A writer joins a few rows by an index. Statistics lag behind a queue, and would have it scan.
_BY_LOOKUP = "SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin = off;"
_IS_AT_WORK = """
    SELECT FROM pg_stat_activity
    WHERE pid = %s AND (state NOT LIKE 'idle%%' OR state_change > now() - make_interval(secs => %s))
"""


@dataclass(frozen=True, eq=False)
class _Backend:
    """The server process that last served a connection. Each transaction has a new instance."""

    pid: int
    parameters: dict[str, Any]  # For another connection to its server.


_watched: WeakKeyDictionary[Any, _Backend] = WeakKeyDictionary()
_watched_lock = Lock()


def postgres_engine(url: sa.URL, lease_s: float) -> sa.Engine:
    try:
        psycopg2.extensions.make_dsn("", **dict.fromkeys(url.query, ""))
    except psycopg2.ProgrammingError as error:
        raise SettingError(f"WHATSIT_DATABASE_URL is wrong: {str(error).strip()}") from None
    engine = sa.create_engine(url, pool_pre_ping=True)
    # A process that froze inside a transaction must not keep its locks from the rest.
    idle_ms = round(1000 * max(lease_s / 2, MIN_IDLE))
    prepare = f"SET LOCAL TIME ZONE 'UTC'; SET LOCAL {IDLE_LIMIT} = {idle_ms};"

    @sa.event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, ___: object, given: dict[str, Any]) -> Any:
        connection = psycopg2.connect(**(parameters := _SOCKET | given))
        _note(connection, _Backend(connection.get_backend_pid(), parameters))
        return connection

    @sa.event.listens_for(engine, "begin")
    def begin(db: sa.Connection) -> None:
        """A pooler gives each transaction another backend, so nothing is set for the session."""
        connection = db.connection.driver_connection
        _note(connection, last := replace(_watched[connection]))  # It may queue in the pooler.
        joins = _BY_LOOKUP if db.get_execution_options().get("writes") else ""
        pid = db.exec_driver_sql(f"{prepare}{joins} SELECT pg_backend_pid()").scalar_one()
        _note(connection, replace(last, pid=pid))

    return engine


def _note(connection: Any, backend: _Backend) -> None:
    with _watched_lock:
        _watched[connection] = backend
        _watchdog()


@cache
def _watchdog() -> Repeater:
    return Repeater(partial(_end_frozen, set()), WATCH_EVERY)


def _end_frozen(waited_before: set[_Backend], _: Event) -> None:
    """A frozen server's kernel still answers keepalives, and a query may rightly take long.

    So when a connection has waited for a while, the server is asked what it is doing for it.
    """
    with _watched_lock:
        waiting = {each: about for each, about in _watched.items() if _is_waiting(each)}
    for connection, backend in waiting.items():
        is_frozen = backend in waited_before and _is_frozen(backend)
        if is_frozen and _is_waiting(connection) and _watched[connection] is backend:
            with (
                suppress(OSError, psycopg2.Error),
                socket.socket(fileno=os.dup(connection.fileno())) as copy,
            ):
                copy.shutdown(socket.SHUT_RDWR)
    waited_before.clear()
    waited_before.update(waiting.values())


def _is_waiting(connection: Any) -> bool:
    with suppress(psycopg2.Error):  # It may have been closed.
        return bool(
            connection.get_transaction_status() == psycopg2.extensions.TRANSACTION_STATUS_ACTIVE
        )
    return False


def _is_frozen(backend: _Backend) -> bool:
    hasty: dict[str, Any] = {**backend.parameters, "connect_timeout": PROBE_TIMEOUT}
    try:
        with closing(psycopg2.connect(**hasty)) as other:
            (cursor := other.cursor()).execute(_IS_AT_WORK, (backend.pid, WATCH_EVERY))
            return not cursor.rowcount
    except psycopg2.Error as error:
        return "timeout expired" in str(error)  # A server that refuses us is at least awake.
