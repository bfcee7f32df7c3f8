"""Real processes on the pretend GPU, which fails under them."""

import subprocess
import sys
from contextlib import closing, suppress

import httpx2 as httpx
import pytest

from tests.support.corpora import record
from tests.support.faults import image_of
from tests.support.pretend_gpu import use_pretend_gpu
from tests.support.servers import eventually, free_port, program, running
from whatsit.domain.frames import Frame
from whatsit.services.connect import connect
from whatsit.services.corpus.live import seed_corpus
from whatsit.services.intake import accept
from whatsit.tasks.broker import Role, Sender

FRAMES = "SELECT state, attempts, count(*) FROM frames GROUP BY 1, 2 ORDER BY 1"
ALIVE = "SELECT role FROM workers ORDER BY role"
# The command, with less time between its checks of the GPU, and less patience with a hung one.
IMPATIENT_WHATSIT = """
from datetime import timedelta
from whatsit.cli.app import main
from whatsit.system import gpus
from whatsit.workers import periodic

periodic.HEARTBEAT, gpus.ANSWER_GRACE = timedelta(seconds=1), 0
main()
"""


@pytest.fixture
def card(tiny_encoder, monkeypatch, tmp_path):
    seed_corpus(connect(), tiny_encoder)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    card = use_pretend_gpu(monkeypatch, tmp_path / "card", capability=7)
    yield card
    assert card.take_violations() == []


def test_a_worker_outlasts_its_gpus_failures_and_stops_when_told(card, broker_url, query, capfd):
    def send(numbers):
        accept(deployment, [Frame("gate", image_of(number)) for number in numbers])
        sender.wake(Role.FRAMES)

    def finish(count):
        eventually(lambda: not query("SELECT 1 FROM frames WHERE state = 'pending'"))
        assert query(FRAMES) == [("done", 1, count)]

    deployment, command = connect(), [program("whatsit"), "worker", "--roles", "frames,corpus"]
    with closing(Sender(broker_url)) as sender, running(command) as worker:
        send(range(6))
        finish(6)

        card.break_down("convolution")  # It still passes for a card, until it meets a picture.
        send(range(6, 12))
        eventually(lambda: len(card.failed_processes) >= 3)
        assert query(FRAMES) == [("done", 1, 6), ("pending", 0, 6)]
        assert query(ALIVE) == [("corpus",)]
        card.repair()
        finish(12)

        failures = len(card.failed_processes)
        card.fail_once("embedding")
        record(deployment, ["a fox"])
        sender.wake(Role.CORPUS)
        eventually(lambda: not query("SELECT 1 FROM batches WHERE segment_id IS NULL"))
        assert len(card.failed_processes) == failures + 1

        eventually(lambda: query(ALIVE) == [("corpus",), ("frames",)])
        worker.terminate()
        assert worker.wait(60) == 0
    assert ("Killing" in capfd.readouterr().err, query(ALIVE)) == (False, [])


def test_serve_starts_again_after_its_gpu_fails_or_hangs_and_ends_if_it_stays_broken(
    card, query, monkeypatch
):
    def is_ready():
        with suppress(httpx.HTTPError):
            return httpx.get(f"http://127.0.0.1:{port}/readyz").is_success

    monkeypatch.setenv("WHATSIT_LEASE_S", "5")
    command = [sys.executable, "-c", IMPATIENT_WHATSIT, "serve", "--port", str(port := free_port())]
    with running(command, stderr=subprocess.PIPE, text=True) as server:
        eventually(is_ready)
        card.fail_once("convolution")
        accept(connect(), [Frame("gate", image_of(number)) for number in range(6)])
        eventually(lambda: not query("SELECT 1 FROM frames WHERE state = 'pending'"))
        assert (query(FRAMES), card.failed_processes) == ([("done", 1, 6)], [server.pid])

        card.hang(server.pid)
        accept(connect(), [Frame("gate", image_of(6))])
        assert any("has not answered" in line for line in server.stderr)
        assert any("Restarting." in line for line in server.stderr)
        card.recover(server.pid)
        eventually(lambda: query("SELECT count(*) FROM frames WHERE state = 'done'") == [(7,)])

        card.break_down()  # While it is idle.
        assert "cannot use cuda:0" in server.communicate(timeout=120)[1]
        assert (server.returncode, query(ALIVE)) == (2, [])
