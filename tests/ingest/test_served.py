"""Cameras that are added on the page."""

import shutil

import pytest

from tests.support.photos import CAT, picture, saved
from tests.support.servers import eventually, free_port, on_sqlite
from whatsit.domain.errors import ConflictError, InputError
from whatsit.ingest import served
from whatsit.ingest.served import add_camera, reading_cameras, remove_camera
from whatsit.storage.operations.cameras import lease_cameras, read_cameras


@pytest.fixture
def snapshot(web_server, tmp_path, monkeypatch):
    monkeypatch.setattr(served, "POLL_S", 0.05)
    (tmp_path / "now.jpg").write_bytes(saved(picture(CAT), "JPEG"))
    return f"http://admin:hunter2@{web_server}/now.jpg"


def leased(deployment, lease):
    with deployment.database.write() as db:
        return [camera.source for camera in lease_cameras(db, lease)]


def test_one_server_reads_a_camera_until_it_ends_and_the_next_goes_on(deployment, snapshot, query):
    with reading_cameras(deployment, lambda _: None):
        add_camera(deployment.database, "door", snapshot)
        ((source, path),) = eventually(lambda: query("SELECT source, path FROM frames"))
        assert (source, leased(deployment, "other")) == ("door", [])
        assert path == snapshot.replace("admin:hunter2@", "").removesuffix("/now.jpg")
    with reading_cameras(deployment, lambda _: None):
        eventually(lambda: len(query("SELECT id FROM frames")) == 2)
    assert leased(deployment, "other") == ["door"]


@on_sqlite
def test_a_camera_that_is_down_says_so_until_it_is_removed(deployment, snapshot, query, tmp_path):
    add_camera(deployment.database, "door", snapshot)
    (tmp_path / "now.jpg").unlink()
    errors = "SELECT error FROM source_states WHERE error IS NOT NULL"
    with reading_cameras(deployment, lambda _: None):
        assert "404" in eventually(lambda: query(errors))[0][0]
        remove_camera(deployment.database, "door")
        eventually(lambda: not query(errors))


@on_sqlite
def test_only_a_camera_that_sends_a_picture_is_kept(deployment, snapshot, tmp_path, whatsit):
    for url, cause in {
        str(tmp_path): "starts with",
        f"file://{tmp_path}/now.jpg": "starts with",
        "http://127.0.0.1:99999/v": "^the URL's host or port",
        snapshot.replace("now", "none"): "404",
        f"rtsp://admin:hunter2@127.0.0.1:{free_port()}/x": "refused",
    }.items():
        with pytest.raises(InputError, match=cause) as refusal:
            add_camera(deployment.database, "door", url)
        assert "hunter2" not in str(refusal.value)
    add_camera(deployment.database, "door", snapshot)
    add_camera(deployment.database, "door", renewed := snapshot.replace("hunter2", "new"))
    shutil.copy(tmp_path / "now.jpg", tmp_path / "other.jpg")
    for other in (snapshot.replace("now", "other"), f"{snapshot}?channel=2"):
        with pytest.raises(ConflictError, match="another camera"):
            add_camera(deployment.database, "door", other)
    with deployment.database.read() as db:
        assert read_cameras(db)["door"].url == renewed

    assert "first remove" in whatsit("delete", "--source", "door", "--yes").err
    remove_camera(deployment.database, "door")
    assert whatsit("delete", "--source", "door", "--yes").status == 0
