"""The database or the store goes away, or only seems to."""

import os
import signal
from contextlib import ExitStack, closing, contextmanager
from functools import partial

import filelock
import httpx2 as httpx
import psycopg2
import pytest
import sqlalchemy as sa

from tests.support.faults import image_of
from tests.support.servers import http_api, on_postgres, on_sqlite
from tests.support.watching import accept_one, stub
from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.domain.frames import Frame
from whatsit.services.connect import connect
from whatsit.services.intake import accept
from whatsit.workers import frames as frame_worker
from whatsit.workers.frames import FrameWorker

STATES = "SELECT state FROM frames ORDER BY id"


@pytest.fixture
def worker(tiny_encoder, deployment):
    """With three frames waiting."""
    accept(deployment, [Frame("gate", image_of(number)) for number in range(3)])
    return FrameWorker(deployment)


@contextmanager
def unmounted(folder):
    folder.rename(away := folder.with_name("away")), folder.mkdir()
    yield
    folder.rmdir(), away.rename(folder)  # Nothing may have been written there meanwhile.


def test_while_the_store_is_an_empty_folder_frames_wait(worker, deployment, query):
    with http_api(deployment) as url, unmounted(deployment.settings.home / "store"):
        assert httpx.post(f"{url}/v1/sources/gate/frames", content=image_of(7)).status_code == 503
        for _ in range(4):
            with pytest.raises(UnavailableError, match="mounted"):
                worker.work()
    assert worker.work() == 3
    assert query(STATES) == [("done",)] * 3


def test_an_image_that_cannot_be_read_fails_alone(worker, deployment, query):
    ((digest,),) = query("SELECT image FROM frames WHERE id = 2")
    (path,) = deployment.settings.home.glob(f"store/images/*/{digest}")
    path.unlink(), path.symlink_to(path)
    worker.work()
    assert query(STATES) == [("done",), ("failed",), ("done",)]
    assert "symbolic links" in query("SELECT reason FROM failures")[0][0]
    assert query("SELECT failed FROM sources") == [(1,)]


@pytest.mark.parametrize("restarts", [False, True])
def test_an_outage_at_the_commit_is_never_an_attempt(
    worker, deployment, query, monkeypatch, restarts
):
    def away():
        raise UnavailableError("the database is away")

    def go_away(patch, *_):
        patch.setattr(deployment.database, "write", away)
        away()

    for _ in range(4):
        with monkeypatch.context() as patch:
            patch.setattr(frame_worker, "commit", partial(go_away, patch))
            with pytest.raises(UnavailableError):
                worker.work()
        query("UPDATE frames SET leased_until = NULL")
        worker = FrameWorker(deployment) if restarts else worker
    worker.work()
    assert query("SELECT state, attempts FROM frames") == [("done", 1)] * 3
    assert not list(deployment.settings.home.glob("returns*"))


@on_postgres
def test_a_read_only_database_is_an_outage_that_ends(deployment, postgres_url):
    def set_read_only(value):
        with closing(psycopg2.connect(postgres_url, dbname="postgres")) as admin:
            admin.autocommit, name = True, postgres_url.rpartition("/")[2]
            admin.cursor().execute(
                f"ALTER DATABASE {name} SET default_transaction_read_only = {value}"
            )

    set_read_only("on")
    with pytest.raises(UnavailableError, match="read-only"):
        accept_one(started := connect(), Frame("gate", stub()))
    set_read_only("off")
    assert accept_one(started, Frame("gate", stub()))


@on_postgres
def test_a_frozen_connection_is_given_up_but_a_slow_query_is_not(deployment, quick_watchdog):
    with deployment.database.read() as db:
        pid = db.scalar(sa.text("SELECT pg_backend_pid()"))
    os.kill(pid, signal.SIGSTOP)
    try:
        with (
            deployment.database.read() as db
        ):  # The pool's check of that connection gets no answer.
            assert db.scalar(sa.text("SELECT pg_backend_pid() FROM pg_sleep(1)")) != pid
    finally:
        os.kill(pid, signal.SIGCONT)


@on_postgres
def test_a_full_pool_is_an_outage(deployment):
    deployment.database.engine.pool._timeout = 0.01
    with ExitStack() as stack, pytest.raises(UnavailableError, match="in use"):
        [stack.enter_context(deployment.database.read()) for _ in range(100)]


@on_sqlite
def test_a_missing_column_is_no_outage(deployment, query):
    query("ALTER TABLE frames DROP COLUMN has_motion_box")
    with pytest.raises(SettingError, match="has_motion_box"):
        accept_one(deployment, Frame("gate", stub()))


@on_sqlite
def test_a_sqlite_writer_keeps_other_processes_out_until_it_has_committed(deployment):
    """Its checkpoint is part of that commit, and SQLite's own lock does not cover it."""
    other = filelock.FileLock(f"{deployment.database.url.database}.write.lock", timeout=0)
    with deployment.database.write(), pytest.raises(filelock.Timeout):
        other.acquire()
    with other:
        assert other.is_locked


def test_a_broken_folder_in_the_store_is_moved_aside(deployment):
    frame = Frame("gate", stub())
    (folder := deployment.settings.home / "store" / "images" / frame.digest[:2]).parent.mkdir()
    folder.symlink_to(folder)
    accept_one(deployment, frame)
    assert deployment.store.get("images", frame.digest) == frame.data
