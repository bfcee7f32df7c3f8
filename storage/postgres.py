"""Connections to Postgres, and ending those whose server has stopped answering."""

import os
import socket
import time
from contextlib import closing, suppress
from functools import cache
from threading import Lock, Thread
from typing import Any
from weakref import WeakKeyDictionary

import psycopg2.extensions
import sqlalchemy as sa

from whatsit.domain.errors import SettingError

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
_IS_AT_WORK = """
    SELECT FROM pg_stat_activity
    WHERE pid = %s AND (state NOT LIKE 'idle%%' OR state_change > now() - make_interval(secs => %s))
"""

_watched: WeakKeyDictionary[Any, tuple[int, dict[str, Any]]] = WeakKeyDictionary()
_watched_lock = Lock()


def postgres_engine(url: sa.URL, lease_s: float) -> sa.Engine:
    try:
        psycopg2.extensions.make_dsn("", **dict.fromkeys(url.query, ""))
    except psycopg2.ProgrammingError as error:
        raise SettingError(f"WHATSIT_DATABASE_URL is wrong: {str(error).strip()}") from None
    engine = sa.create_engine(url, pool_pre_ping=True)

    @sa.event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, ___: object, given: dict[str, Any]) -> Any:
        """A process that froze inside a transaction must not keep its locks from the rest."""
        connection = psycopg2.connect(**(parameters := _SOCKET | given))
        idle_ms, cursor = round(1000 * max(lease_s / 2, MIN_IDLE)), connection.cursor()
        cursor.execute(
            f"SET TIME ZONE 'UTC'; SET {IDLE_LIMIT} = {idle_ms}; SELECT pg_backend_pid()"
        )
        ((pid,),) = cursor.fetchall()
        connection.commit()
        with _watched_lock:
            _watched[connection] = pid, parameters
            _start_watching()
        return connection

    return engine


@cache
def _start_watching() -> None:
    Thread(target=_watch, name="postgres watch", daemon=True).start()


def _watch() -> None:
    """A frozen server's kernel still answers keepalives, and a query may rightly take long.

    So when a connection has waited for a while, the server is asked what it is doing for it.
    """
    before: set[int] = set()
    while True:
        time.sleep(WATCH_EVERY)
        before = _end_frozen(before)


def _end_frozen(waited_before: set[int]) -> set[int]:
    with _watched_lock:
        waiting = {each: about for each, about in _watched.items() if _is_waiting(each)}
    for connection, (pid, parameters) in waiting.items():
        if pid in waited_before and _is_frozen(pid, parameters) and _is_waiting(connection):
            with (
                suppress(OSError, psycopg2.Error),
                socket.socket(fileno=os.dup(connection.fileno())) as copy,
            ):
                copy.shutdown(socket.SHUT_RDWR)
    return {pid for pid, _ in waiting.values()}


def _is_waiting(connection: Any) -> bool:
    with suppress(psycopg2.Error):  # It may have been closed.
        return bool(
            connection.get_transaction_status() == psycopg2.extensions.TRANSACTION_STATUS_ACTIVE
        )
    return False


def _is_frozen(pid: int, parameters: dict[str, Any]) -> bool:
    hasty: dict[str, Any] = {**parameters, "connect_timeout": PROBE_TIMEOUT}
    try:
        with closing(psycopg2.connect(**hasty)) as other:
            (cursor := other.cursor()).execute(_IS_AT_WORK, (pid, WATCH_EVERY))
            return not cursor.rowcount
    except psycopg2.Error as error:
        return "timeout expired" in str(error)  # A server that refuses us is at least awake.
