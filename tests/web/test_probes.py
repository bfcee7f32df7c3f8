import httpx2 as httpx
import pytest

from tests.support.servers import eventually, http_api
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


def test_it_is_not_ready_with_a_full_disk_or_a_missing_segment(unready, deployment, monkeypatch):
    next(deployment.settings.home.glob("store/segments/*/*")).unlink()
    assert "corpus repair" in unready()
    monkeypatch.setattr(Store, "_disk", lambda _: (0, 100e9))
    assert "full" in unready()
