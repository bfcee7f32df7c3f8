"""Postgres behind PgBouncer's transaction pooling."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg2
import pytest
import sqlalchemy as sa

from tests.support.servers import pgbouncer_server
from whatsit.domain.errors import UnavailableError
from whatsit.domain.settings import Settings
from whatsit.services.sql import run_query
from whatsit.storage import postgres
from whatsit.storage.database import Database

SETTINGS = f"SELECT current_setting('TimeZone'), current_setting('{postgres.IDLE_LIMIT}')"


@pytest.fixture
def pooled(postgres_url):
    """Both backends are started, so one transaction gets another than the last."""
    with pgbouncer_server(postgres_url, backends=2) as url:
        with closing(psycopg2.connect(url)) as one, closing(psycopg2.connect(url)) as other:
            for each in (one, other):
                each.cursor().execute("SELECT 1")
            one.rollback(), other.rollback()
        yield (database := Database(Settings(database_url=url, lease_s=60)))
        database.engine.dispose()


def row_of(database, sql):
    with database.read() as db:
        return tuple(db.execute(sa.text(sql)).one())


def test_each_transaction_has_our_settings_and_leaves_none_behind(pooled):
    assert {row_of(pooled, SETTINGS) for _ in range(4)} == {("UTC", "30s")}
    with run_query(pooled, f"{SETTINGS}, set_config('TimeZone', 'EST5EDT', false)") as (_, rows):
        assert next(rows)[:2] == ("UTC", "0")
    with closing(psycopg2.connect(str(pooled.url.set(drivername="postgresql")))) as neighbour:
        for _ in range(2):
            (cursor := neighbour.cursor()).execute(SETTINGS)
            assert cursor.fetchone() == ("Asia/Tokyo", "0")
            neighbour.rollback()


@pytest.mark.usefixtures("quick_watchdog")
def test_slow_queries_and_those_that_queue_for_a_backend_are_not_ended(pooled):
    slow = "SELECT 1 FROM pg_sleep(0.6)"
    assert row_of(pooled, slow) == (1,)
    with ThreadPoolExecutor(5) as pool:
        assert {*pool.map(row_of, [pooled] * 5, [slow] * 5)} == {(1,)}


@pytest.mark.usefixtures("quick_watchdog")
def test_a_frozen_backend_is_given_up(pooled):
    def ask_a_frozen_backend():
        with pooled.read() as db:
            frozen.append(db.scalar(sa.text("SELECT pg_backend_pid()")))
            os.kill(frozen[0], signal.SIGSTOP)
            db.execute(sa.text("SELECT 1"))

    frozen = []
    try:
        with pytest.raises(UnavailableError):
            ask_a_frozen_backend()
    finally:
        os.kill(frozen[0], signal.SIGCONT)
