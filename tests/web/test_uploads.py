"""What uploads may cost the server."""

import json
import socket
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from threading import Event
from types import SimpleNamespace

import httpx2 as httpx
import pytest

from tests.support.photos import GROUND, saved
from tests.support.servers import eventually, http_api, on_sqlite
from tests.support.watching import finish, see
from whatsit.cli.serve import _listening
from whatsit.domain.limits import MAX_METADATA_DEPTH

pytestmark = on_sqlite

IMAGE, MIB = saved(GROUND, "JPEG"), 2**20
FRAMES = "/v1/sources/robot/frames"
FORM = b'--b\r\nContent-Disposition: form-data; name="image"; filename="a"\r\n\r\n', b"\r\n--b--"


def post_large(url, is_form=False):
    start, end = FORM if is_form else (b"", b"")
    kind = "multipart/form-data; boundary=b" if is_form else "image/jpeg"
    parts = [start + IMAGE, *[bytes(MIB // 16)] * 16 * 20, end]
    with closing(HTTPConnection(httpx.URL(url).netloc.decode(), timeout=60)) as connection:
        connection.request("POST", httpx.URL(url).raw_path.decode(), parts, {"Content-Type": kind})
        return connection.getresponse().status


@pytest.mark.parametrize("route", [FRAMES, "/v1/search"])
@pytest.mark.parametrize("is_form", [False, True])
def test_large_uploads_are_in_memory_one_at_a_time(deployment, route, is_form):
    models = SimpleNamespace(frames=SimpleNamespace(search=lambda *_: []))
    with http_api(deployment, models=models) as url, ThreadPoolExecutor(6) as pool:
        httpx.post(url + route, content=IMAGE)
        tracemalloc.start()
        try:
            statuses = set(pool.map(post_large, [url + route] * 6, [is_form] * 6))
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
    assert statuses == {202 if route == FRAMES else 200}
    assert peak < 50 * MIB


def test_neither_slow_nor_large_senders_hold_up_a_small_one(deployment):
    is_in, go = Event(), Event()

    def search_slowly(data, *_):
        if len(data) > 16 * MIB:
            is_in.set()
            go.wait()
        return []

    models = SimpleNamespace(frames=SimpleNamespace(search=search_slowly))
    with http_api(deployment, models=models) as url, ExitStack() as stack:
        pool = stack.enter_context(ThreadPoolExecutor(2))
        stack.callback(go.set)
        for _ in range(50):
            slow = stack.enter_context(socket.create_connection(("127.0.0.1", httpx.URL(url).port)))
            head = f"POST {FRAMES} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n1"
            slow.sendall(head.encode())
        large = [pool.submit(post_large, f"{url}/v1/search") for _ in range(2)]
        assert is_in.wait(30)
        assert httpx.post(url + FRAMES, content=IMAGE, timeout=30).status_code == 202
        assert httpx.post(f"{url}/v1/search", content=IMAGE, timeout=30).status_code == 200
    assert [each.result() for each in large] == [200, 200]


def test_a_large_frame_that_waits_for_its_result_holds_no_turn(deployment, query):
    with http_api(deployment) as url, ThreadPoolExecutor(2) as pool:
        answers = [pool.submit(post_large, f"{url}{FRAMES}?wait=true&key={key}") for key in "ab"]
        eventually(lambda: len(query("SELECT 1 FROM frames")) == 2)
        finish(deployment, ["fox"] * 2)
        assert [each.result() for each in answers] == [200, 200]


def test_a_broken_form_and_a_temporary_folder_that_is_gone_are_told(deployment, monkeypatch):
    with http_api(deployment) as url:
        kind = {"Content-Type": "multipart/form-data"}
        assert httpx.post(url + FRAMES, content=IMAGE, headers=kind).status_code == 400
        monkeypatch.setattr("tempfile.tempdir", "/no/such/folder")
        assert httpx.post(url + FRAMES, content=IMAGE + bytes(MIB)).status_code == 503


def nested(depth):
    return '{"a":' * depth + "1" + "}" * depth


def test_metadata_is_refused_past_its_depth_and_deeper_rows_can_be_read(deployment):
    def send(depth):
        return httpx.post(url + FRAMES, data={"metadata": nested(depth)}, files={"image": IMAGE})

    stored = json.loads(nested(480))
    frame_id = see(deployment, "fox", metadata=stored)
    with http_api(deployment) as url:
        assert httpx.get(f"{url}/page/frames/{frame_id}").json()["metadata"] == stored
        assert send(MAX_METADATA_DEPTH).status_code == 202
        assert "limit of 64" in send(MAX_METADATA_DEPTH + 1).json()["detail"]
        assert {send(depth).status_code for depth in (300, 980, 5000)} == {422}


def test_connections_to_our_socket_send_without_delay(deployment):
    with (
        _listening("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
