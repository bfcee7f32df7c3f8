"""`whatsit ingest --check`."""

import os
from pathlib import Path

import pytest
from paho.mqtt.publish import single

from tests.support.photos import GROUND, MOTORCYCLE, dated, picture, saved
from tests.support.servers import free_port, mqtt_server
from whatsit.domain.reports import Report
from whatsit.ingest import check
from whatsit.services.sources import record_report


@pytest.fixture
def inbox(tmp_path):
    (folder := tmp_path / "inbox").mkdir()
    (folder / "a.jpg").write_bytes(b"<html>")
    (folder / "b.jpg").write_bytes(dated(GROUND, "2026:03:02 09:25:05"))
    return folder


def test_each_source_gives_a_frame_or_a_cause_and_nothing_is_stored(whatsit, inbox, tmp_path):
    (empty := tmp_path / "raw").mkdir()
    (empty / "a.nef").touch()
    camera = f"rtsp://admin:hunter#2@127.0.0.1:{free_port()}/cam"
    run = whatsit("ingest", "--check", inbox, empty, camera, "absent", "--timezone", "Europe/Oslo")
    assert run.status == 1
    for told in (
        "320x240",
        "2026-03-02 09:25:05+01:00",
        "Europe/Oslo",
        ".nef files (1)",
        "refused",
    ):
        assert told in run.out
    assert "there is no file or folder absent" in run.out
    assert "hunter" not in run.out + run.err
    assert not Path(os.environ["WHATSIT_HOME"]).exists()


def test_it_uses_the_zone_that_the_source_was_given_before(whatsit, deployment, query, inbox):
    record_report(deployment.database, "inbox", Report(timezone="Asia/Tokyo"))
    (row,) = whatsit("ingest", "--check", inbox, "--json").rows
    assert (row["captured_at"], row["timezone"]) == ("2026-03-02 09:25:05+09:00", "Asia/Tokyo")
    assert query("SELECT count(*) FROM frames") == [(0,)]


def test_it_suggests_the_rotation_that_makes_a_picture_upright(whatsit, tmp_path):
    picture(MOTORCYCLE).rotate(90, expand=True).save(path := tmp_path / "a.jpg")
    assert "give --rotate 90" in whatsit("ingest", "--check", path).out
    rows = (whatsit("ingest", "--check", path, "--rotate", x, "--json").rows[0] for x in (90, 180))
    assert [row["rotate"] for row in rows] == [None, 90]


def test_a_topic_gives_its_picture_or_is_called_silent(whatsit, tmp_path, monkeypatch):
    monkeypatch.setattr(check, "PATIENCE", 3)
    with mqtt_server(tmp_path, port := free_port()) as url:
        single("door", saved(GROUND), retain=True, qos=1, hostname="127.0.0.1", port=port)
        door, yard = whatsit("ingest", "--check", f"{url}/door", f"{url}/yard", "--json").rows
    assert (door["width"], yard["error"]) == (320, "it sent no picture in 3 s")
