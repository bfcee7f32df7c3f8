import base64
import shutil
from datetime import UTC, datetime
from functools import partial

import pytest

from tests.support.photos import CAT
from tests.support.watching import accept_one, stub
from whatsit.domain.errors import InputError
from whatsit.domain.text import public_url
from whatsit.tasks import messages

GOOD = {"source": "robot", "image_b64": base64.b64encode(stub()).decode()}
frame_from_message = partial(messages.frame_from_message, ["/"])


@pytest.fixture
def camera(web_server, tmp_path):
    shutil.copy(CAT, tmp_path)
    return web_server


@pytest.mark.parametrize("given", ["2026-03-01T12:00:00Z", "2026-03-01 13:00+01:00", 1772366400])
def test_capture_times_are_read_as_senders_write_them(given):
    frame = frame_from_message(**GOOD, captured_at=given)
    assert frame.captured_at == datetime(2026, 3, 1, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"source": " "}, "source"),
        ({"source": "s" * 201}, "limit of 200"),
        ({"image_b64": None}, "exactly one"),
        ({"url": "/a.jpg"}, "exactly one"),
        ({"image_b64": "abcde"}, "base64"),
        ({"image_b64": None, "url": "/no/such.jpg"}, "No such file"),
        ({"captured_at": "yesterday"}, "yesterday"),
        ({"captured_at": 1772366400000}, "seconds since 1970"),
        ({"metadata": [1]}, "JSON object"),
        ({"metadata": {"scan": "x" * 70_000}}, "64 KiB"),
        ({"box": [10, 10, 200, 200]}, "fraction"),
        ({"box": [0, 0, 1, 10**400]}, "fraction"),
        ({"camera": "front"}, "camera"),
    ],
)
def test_a_bad_message_is_refused_with_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        messages.Call(messages.IMAGE_ARRIVED, "1", [], GOOD | change).apply(frame_from_message)


def test_metadata_that_sql_cannot_hold_is_still_stored(deployment, query):
    metadata = {"lat": float("nan"), "note": "a\0b\ud800", "zone": "é"}
    accept_one(deployment, frame_from_message(**GOOD, metadata=metadata))
    stored = query(
        "SELECT metadata ->> 'lat', metadata ->> 'note', metadata ->> 'zone' FROM frames"
    )
    assert stored == [(None, r"a\x00b\ud800", "é")]


def test_a_url_is_fetched_and_its_secrets_are_not_kept(camera):
    frame = messages.frame_from_message(
        [f"http://{camera}"], "gate", f"http://admin:hunter2@{camera}/{CAT.name}?token=hunter2"
    )
    assert (frame.data, frame.path) == (CAT.read_bytes(), f"http://{camera}/{CAT.name}")


def test_a_failed_fetch_gives_the_status_and_no_secret(camera):
    with pytest.raises(InputError, match="404") as refused:
        messages.frame_from_message(
            [f"http://{camera}"], "gate", f"http://admin:hunter2@{camera}/gone.jpg?token=hunter2"
        )
    assert "hunter2" not in str(refused.value)


def test_a_slash_in_a_password_is_told_from_an_at_sign_in_a_path():
    assert public_url("http://admin:hun/ter2@cam/x.jpg") == "http://cam/x.jpg"
    assert public_url("http://cam:80/x@2x.jpg") == "http://cam:80/x@2x.jpg"


def test_a_password_in_a_cameras_path_is_dropped():
    url = "rtsp://cam/user=admin_password=hun_ter_2_channel=1.sdp"
    assert public_url(url) == "rtsp://cam/user=admin_password=_channel=1.sdp"


def test_a_file_url_is_unescaped(tmp_path):
    (path := tmp_path / "front door.png").write_bytes(b"bytes")
    assert frame_from_message("gate", path.as_uri()).data == b"bytes"
