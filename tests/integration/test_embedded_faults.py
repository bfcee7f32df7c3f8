"""One process on SQLite, with a batch that hangs or a disk that is full."""

import subprocess
import time
from contextlib import suppress
from threading import Lock

import httpx2 as httpx
import pytest

from tests.support.faults import image_of
from tests.support.photos import CAT
from tests.support.servers import ROOT, eventually, program, running
from tests.support.watching import accept_one, finish, stub
from whatsit.domain.frames import Frame, Priority
from whatsit.media.decoding import decode_with_size
from whatsit.services.connect import connect
from whatsit.services.corpus.live import seed_corpus


def test_serve_ends_a_batch_that_hangs_and_still_stops_on_sigterm(tiny_encoder, query, monkeypatch):
    monkeypatch.setenv("WHATSIT_LEASE_S", "1")
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests" / "support" / "sabotage"), prepend=":")
    seed_corpus(deployment := connect(), tiny_encoder)
    accept_one(deployment, Frame("gate", image_of(0) + b"\nhang"))
    query("UPDATE frames SET attempts = 2, leased_until = '9000-01-01 00:00:00'")

    with running(
        [program("whatsit"), "serve", "--port", "0"], stderr=subprocess.PIPE, text=True
    ) as server:
        url = next(line for line in server.stderr if line.startswith("Serving")).split()[1]
        httpx.get(f"{url}/healthz", timeout=60)
        query("UPDATE frames SET leased_until = NULL")  # It hangs only once it can be seen to.
        eventually(lambda: "none has finished" in httpx.get(f"{url}/readyz").text)
        answer = httpx.post(
            f"{url}/v1/sources/gate/frames?wait=true", content=image_of(1), timeout=60
        )
        assert answer.json()["status"] == "done"
        assert httpx.get(f"{url}/readyz").is_success
        server.terminate()
        assert server.wait(60) == 0
    assert query("SELECT state FROM frames ORDER BY id") == [("failed",), ("done",)]


def test_a_batch_that_outlasts_its_lease_but_makes_progress_is_done_once(
    tiny_encoder, whatsit, query, monkeypatch, tmp_path
):
    def decode_slowly(*arguments):
        with one_at_a_time:
            time.sleep(0.5)
        return decode_with_size(*arguments)

    one_at_a_time = Lock()
    monkeypatch.setenv("WHATSIT_LEASE_S", "1")
    monkeypatch.setenv("WHATSIT_BATCH_SIZE", "12")
    monkeypatch.setattr("whatsit.vision.encoders.loaders.decode_with_size", decode_slowly)
    (photos := tmp_path / "photos").mkdir()
    for number in range(12):
        (photos / f"{number}.png").write_bytes(image_of(number))
    assert whatsit("label", photos).status == 0
    assert query("SELECT state, attempts FROM frames") == [("done", 1)] * 12


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.call(
        ["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", disk], stderr=subprocess.DEVNULL
    ):
        pytest.skip("only root can mount a small disk")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_live_images_give_way_on_a_full_disk_and_imports_do_not(
    tiny_encoder, small_disk, whatsit, query, monkeypatch
):
    monkeypatch.setenv("WHATSIT_HOME", str(small_disk / "home"))
    deployment = connect()
    for number in range(10):
        pace = Priority.BACKFILL if number < 2 else Priority.PROMPT
        accept_one(deployment, Frame("gate", stub(bytes([number]) * 2**20), priority=pace))
    finish(deployment, [None] * 10)
    deployment.database.engine.dispose()
    with suppress(OSError):
        (small_disk / "filler").write_bytes(bytes(24 << 20))

    assert whatsit("label", CAT).status == 0
    assert query("SELECT count(*) FROM observations") == [(11,)]
    kept = [*small_disk.glob("home/store/images/*/*")]
    assert {0, 1, 9} <= {path.read_bytes()[-1] for path in kept}
    assert len(kept) < 11
