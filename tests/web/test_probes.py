import errno
import re

import httpx2 as httpx
import pytest
import sqlalchemy as sa

from tests.support.servers import eventually, http_api, on_sqlite
from tests.support.watching import arrive, finish
from whatsit.services.corpus.live import seed_corpus
from whatsit.storage.store import Store
from whatsit.workers.periodic import beating


@pytest.fixture
def unready(tiny_encoder, deployment):
    """Return why a deployment with a live worker is not ready, or None."""
    seed_corpus(deployment, tiny_encoder)
    with http_api(deployment) as url, beating(deployment.database, "frames", lambda: 1):
        eventually(lambda: httpx.get(f"{url}/readyz").is_success)
        yield lambda: httpx.get(f"{url}/readyz").json().get("detail")


def test_it_is_not_ready_while_waiting_frames_make_no_progress(unready, deployment, query):
    arrive(deployment), arrive(deployment)
    assert unready() is None
    query("UPDATE frames SET received_at = '2020-01-01 00:00:00.000000'")
    assert "none has finished" in unready()
    finish(deployment, ["fox"])
    assert unready() is None
    query("UPDATE last_commit SET made_at = '2999-01-01 00:00:00.000000'")
    assert "none has finished" in unready()


@on_sqlite
def test_it_is_not_ready_with_a_full_disk_or_a_missing_segment(unready, deployment, monkeypatch):
    next(deployment.settings.home.glob("store/segments/*/*")).unlink()
    assert "corpus repair" in unready()
    monkeypatch.setattr(Store, "_disk", lambda _: (0, 100e9))
    assert "full" in unready()


def test_it_is_not_ready_while_the_database_is_read_only(unready, deployment):
    database = deployment.database
    read_only = "PRAGMA query_only = ON" if database.is_embedded else "SET TRANSACTION READ ONLY"

    def refuse_writes(db):
        db.exec_driver_sql(read_only)

    sa.event.listen(database.engine, "begin", refuse_writes)
    assert re.search("read-?only", unready())
    sa.event.remove(database.engine, "begin", refuse_writes)
    database.engine.dispose()
    assert unready() is None


@on_sqlite
def test_it_is_not_ready_while_no_file_can_be_written(unready, deployment, monkeypatch, tmp_path):
    assert not list(deployment.settings.home.glob("store/images/*/*"))
    with monkeypatch.context() as patch:
        patch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
        assert "TMPDIR" in unready()

    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr("whatsit.storage.store.write_durably", refuse)
    assert "cannot write to the store" in unready()
