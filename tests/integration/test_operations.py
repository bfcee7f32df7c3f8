"""Status, retry, probes and logs."""

import json
import shutil
import subprocess
import sys
import threading

import botocore.exceptions
import httpx2 as httpx
import pytest
from fsspec.implementations.memory import MemoryFileSystem
from prometheus_client.parser import text_string_to_metric_families

from tests.support.faults import image_of
from tests.support.photos import CAT
from tests.support.servers import eventually, http_api, on_sqlite, program, running
from tests.support.watching import accept_one, arrive, see, stub
from whatsit.domain.errors import UnavailableError
from whatsit.domain.frames import Frame, Refusal
from whatsit.domain.reports import Report
from whatsit.services.connect import connect
from whatsit.services.corpus.live import seed_corpus
from whatsit.services.intake import accept
from whatsit.services.sources import record_report
from whatsit.storage.store import Store
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import open_runner
from whatsit.workers.periodic import beating


@pytest.fixture
def busy(deployment):
    see(deployment, "fox")
    arrive(deployment), arrive(deployment)
    accept(deployment, [Refusal("gate", "a.jpg", "not an image")])
    record_report(deployment.database, 'do"or', Report(error="unplugged", dropped=4))
    return deployment


def test_status_tells_the_backlog_workers_silent_sources_and_failures(busy, whatsit):
    with beating(busy.database, "frames", lambda: 7):
        (worker,) = eventually(lambda: whatsit("status", "--json").rows[0]["workers"])
        text = whatsit("status").out
    assert (worker["role"], worker["corpus_version"]) == ("frames", 7)
    for told in ("waiting: 2", "version 7", 'do"or: no frame yet; unplugged', "gate: not an image"):
        assert told in text
    assert "Silent sources: 1 of 2" in text
    assert whatsit("status", "--json").rows[0]["workers"] == []


@on_sqlite
def test_work_with_no_broker_is_listed_with_its_corpus_version(tiny_encoder, deployment, whatsit):
    with open_runner(deployment, [Role.FRAMES], threading.Event()):
        (worker,) = eventually(lambda: whatsit("status", "--json").rows[0]["workers"])
    assert (worker["role"], worker["corpus_version"]) == ("frames", 1)
    assert worker["runs_on"] == tiny_encoder.runs_on
    assert worker["runs_on"].startswith("cpu in ")


@on_sqlite
def test_prometheus_can_read_the_metrics(busy):
    with http_api(busy) as url:
        families = text_string_to_metric_families(httpx.get(f"{url}/metrics").text)
    values = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
    assert values["whatsit_frames_accepted_total", "gate"] == 3
    assert values["whatsit_frames_waiting", "gate"] == 2
    assert values["whatsit_frames_dropped_total", 'do"or'] == 4
    assert values["whatsit_workers", "frames"] == 0


def test_it_is_ready_only_with_a_worker_and_the_store(deployment):
    with http_api(deployment) as url, httpx.Client(base_url=url) as api:
        assert (api.get("/healthz").status_code, api.get("/readyz").status_code) == (200, 503)
        with beating(deployment.database, "frames", lambda: 1):
            eventually(lambda: api.get("/readyz").status_code == 200)
            shutil.rmtree(deployment.settings.home / "store")
            assert "store" in api.get("/readyz").json()["detail"]


def test_retry_finishes_what_can_be_finished(tiny_encoder, deployment, whatsit, query):
    unlucky, broken = (accept_one(deployment, Frame("gate", x)) for x in (CAT.read_bytes(), stub()))
    query("UPDATE frames SET state = 'failed', attempts = 3, reason = 'a worker stopped'")
    never_read = accept(deployment, [Refusal("gate", "a.jpg", "no such file")])[0].frame_id
    assert whatsit("retry", unlucky, never_read).status == 1
    assert whatsit("retry", "--source", "door", "--json").rows == [{"done": 0, "failed": 0}]
    run = whatsit("retry", "--json")
    assert (run.status, run.rows) == (1, [{"done": 1, "failed": 1}])
    assert query("SELECT frame_id FROM observations") == [(unlucky,)]
    assert query("SELECT frame_id FROM failures ORDER BY 1") == [(broken,), (never_read,)]


def test_retry_leaves_a_failure_whose_image_has_expired(tiny_encoder, deployment, whatsit, query):
    accept_one(deployment, Frame("gate", stub()))
    query("UPDATE frames SET state = 'failed', reason = 'the first reason'")
    query("DELETE FROM images")
    assert whatsit("retry", "--json").rows == [{"done": 0, "failed": 0}]
    assert query("SELECT reason FROM failures") == [("the first reason",)]


def test_any_backends_error_means_that_the_store_is_away(monkeypatch):
    def refuse(*_):
        raise botocore.exceptions.EndpointConnectionError(endpoint_url="the bucket")

    monkeypatch.setattr(MemoryFileSystem, "pipe_file", refuse)
    with pytest.raises(UnavailableError, match="cannot write to the store"):
        Store("memory://frames").put("images", b"x")


def test_label_logs_each_frame_as_json_and_finishes_its_batch_when_told_to_stop(
    tiny_encoder, query, monkeypatch, tmp_path
):
    seed_corpus(connect(), tiny_encoder)
    monkeypatch.setenv("WHATSIT_BATCH_SIZE", "2")
    monkeypatch.setenv("WHATSIT_LOG_FORMAT", "json")
    (photos := tmp_path / "photos").mkdir()
    for number in range(1000):
        (photos / f"{number:03}.png").write_bytes(image_of(50 * number))
    command, path = [program("whatsit"), "label", photos, "--json"], tmp_path / "log"
    with path.open("w") as log, running(command, stdout=subprocess.PIPE, stderr=log) as label:
        first = json.loads(label.stdout.readline())
        label.terminate()
        label.communicate()
    assert (label.returncode, query("SELECT sum(waiting) FROM sources")) == (130, [(0,)])
    done = {"frame_id": 1, "label": first["label"], "message": "Done."}
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    assert any(done.items() <= line.items() for line in lines)


@pytest.mark.parametrize("as_json", [False, True])
def test_a_url_that_a_library_logs_loses_its_secrets(as_json):
    script = f"""
import logging
from whatsit.system.logs import log_to_stderr
log_to_stderr(as_json={as_json})
try:
    raise OSError("cannot reach amqp://me:" + "hunter2@broker//")
except OSError:
    logging.getLogger("celery").exception("Got %r", dict(url="http://cam/a.jpg?key=hunter2"))
"""
    log = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert "amqp://broker" in log
    assert "http://cam/a.jpg" in log
    assert "hunter2" not in log
