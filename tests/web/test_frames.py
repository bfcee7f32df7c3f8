import json
import resource
import subprocess
from pathlib import Path

import httpx2 as httpx
import pytest
from PIL import Image

from tests.support.photos import CAT, COFFEE, GROUND, MOTORCYCLE, dated, saved
from tests.support.servers import eventually, http_api, on_sqlite, program, running
from tests.support.watching import finish, with_settings
from whatsit.domain.limits import MAX_IMAGE_BYTES, MAX_JSON_BYTES

IMAGE = saved(GROUND, "JPEG")
FRAMES = "/v1/sources/robot/frames"


@pytest.fixture
def api(deployment):
    small = with_settings(deployment, backlog=3)
    with http_api(small) as url, httpx.Client(base_url=url, timeout=60) as client:
        yield client


def test_a_frame_is_accepted_and_its_result_can_be_fetched(api, deployment):
    answer = api.post(FRAMES, content=IMAGE)
    assert (answer.status_code, answer.json()["status"]) == (202, "pending")
    assert finish(deployment, ["fox"]) == [answer.json()["id"]]
    assert api.get(answer.headers["Location"]).json()["label"] == "fox"
    assert api.get("/v1/frames/99").status_code == 404


def test_a_query_and_a_form_say_the_same(api, deployment, query):
    fields = {"captured_at": "2026-03-02T23:30-05:00", "metadata": '{"pose": {"x": 1.5}}'}
    api.post(FRAMES, params=fields | {"key": "raw"}, content=IMAGE)
    api.post(FRAMES, data=fields | {"key": "form"}, files={"image": IMAGE})
    finish(deployment, ["fox"] * 2)
    sql = "SELECT key, utc_offset_s, CAST(metadata -> 'pose' ->> 'x' AS float) FROM observations"
    assert sorted(query(sql)) == [("form", -18_000, 1.5), ("raw", -18_000, 1.5)]


@on_sqlite
def test_an_unescaped_plus_and_exif_both_give_the_time(api, deployment, query):
    api.post(f"{FRAMES}?captured_at=2026-03-02T12:00:00+01:00", content=IMAGE)
    api.post(FRAMES, content=dated(GROUND, "2026:03:02 12:00:00", "+01:00"))
    finish(deployment, ["fox"] * 2)
    assert query("SELECT count(DISTINCT captured_at), count(*) FROM observations") == [(1, 2)]


def test_a_retry_is_one_frame_and_a_reused_key_is_refused(api, query):
    def send(content):
        return api.post(FRAMES, content=content, headers={"Idempotency-Key": "7"})

    assert send(IMAGE).json()["id"] == send(IMAGE).json()["id"]
    assert send(CAT.read_bytes()).status_code == 409
    assert query("SELECT name FROM failures") == [("7",)]


@on_sqlite
def test_a_sender_is_told_to_wait_while_workers_are_behind(api, deployment, caplog):
    answers = [api.post(FRAMES, params={"key": key}, content=IMAGE) for key in "abcd"]
    assert [answer.status_code for answer in answers] == [202, 202, 202, 429]
    assert int(answers[-1].headers["Retry-After"]) > 0
    finish(deployment, ["fox"])
    assert api.post(FRAMES, params={"key": "d"}, content=IMAGE).status_code == 202
    assert "Refused" not in caplog.text


@on_sqlite
def test_what_is_sent_in_vain_is_logged_without_its_token(api, whatsit, caplog):
    token = whatsit("tokens", "add", "viewer", "--scope", "read").out.strip()
    api.post(FRAMES, content=IMAGE, headers={"Authorization": f"Bearer {token}"})
    api.get("/v1/frames/1")
    (line,) = (r.getMessage() for r in caplog.records if r.name == "whatsit.web.app")
    assert all(told in line for told in (FRAMES, "403", "scope send"))
    assert token not in caplog.text


@on_sqlite
@pytest.mark.parametrize(
    ("path", "size", "status"), [(FRAMES[:-1], 1, 404), (FRAMES, 2 * MAX_IMAGE_BYTES, 413)]
)
def test_a_camera_that_is_set_up_wrongly_is_logged(api, caplog, path, size, status):
    assert api.post(path, content=bytes(size)).status_code == status
    assert f"from '127.0.0.1' to '{path}' with {status}" in caplog.text


@on_sqlite
def test_a_bad_field_is_refused_with_its_cause(api):
    for fields, cause in [
        ({"captured_at": "yesterday"}, "ISO 8601"),
        ({"metadata": "{pose"}, "not valid JSON"),
        ({"metadata": json.dumps({"scan": "x" * 70_000})}, "64 KiB"),
        ({"box": "10,10,200,200"}, "fraction"),
        ({"camera": "front"}, "camera: there is no such field"),
    ]:
        answer = api.post(FRAMES, data=fields, files={"image": IMAGE})
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), cause


@on_sqlite
def test_what_is_no_image_or_too_large_is_refused_at_once(api, query):
    for body in (b"<html>502</html>", saved(Image.new("1", (20_000, 10_000)))):
        assert api.post(FRAMES, content=body).status_code == 422
    first, second = query("SELECT reason FROM failures ORDER BY frame_id")
    assert ("not an image" in first[0], "120,000,000 pixels" in second[0]) == (True, True)
    assert api.post(FRAMES, content=bytes(MAX_IMAGE_BYTES + 2**21)).status_code == 413
    assert api.post(FRAMES, content=IMAGE + bytes(MAX_JSON_BYTES)).status_code == 202
    assert api.post("/v1/captions", json={"captions": [" " * MAX_JSON_BYTES]}).status_code == 413


@on_sqlite
def test_a_source_may_have_slashes_and_quotes(api, query):
    api.post("/v1/sources/site%201/o'cam%3F/frames", content=IMAGE)
    assert query("SELECT source FROM sources") == [("site 1/o'cam?",)]


@on_sqlite
def test_openapi_lists_the_routes(api):
    paths = api.get("/openapi.json").json()["paths"]
    assert {"/v1/sources/{source}/frames", "/v1/captions", "/healthz"} <= paths.keys()


def test_curl_is_enough():
    def curl(route, *options):
        command = [program("curl"), "--silent", "--fail", "--noproxy", "*", *options, url + route]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    def label(*options):
        return curl(f"{FRAMES}?wait=true", *options)["label"]

    command = [program("whatsit"), "serve", "--port", "0"]
    with running(command, stderr=subprocess.PIPE, text=True) as server:
        url = next(line for line in server.stderr if line.startswith("Serving")).split()[1]
        assert curl("/healthz") == {"status": "ok"}
        assert label("--data-binary", f"@{CAT}") == "cat"
        assert label("--form", f"image=@{COFFEE}", "--form", 'metadata={"aisle": 4}') == "espresso"
        assert curl("/v1/captions", "--json", '{"names": ["red Yamaha"]}')["added"] == 1
        keys = iter(range(1000))
        again = "--form", f"image=@{MOTORCYCLE}", "--form"
        eventually(lambda: label(*again, f"key={next(keys)}") == "red Yamaha", seconds=60)
    assert server.returncode == 0


def test_an_endless_body_is_refused_under_a_memory_cap(broker_url):
    def endless():
        yield b'--b\r\nContent-Disposition: form-data; name="image"; filename="a"\r\n\r\n'
        yield from (b"x" * 2**20 for _ in range(2000))

    command = [program("whatsit"), "serve", "--port", "0"]
    with running(command, stderr=subprocess.PIPE, text=True) as server:
        url = server.stderr.readline().split()[1] + FRAMES
        held = (
            int(Path(f"/proc/{server.pid}/statm").read_text().split()[5]) * resource.getpagesize()
        )
        for limit in (resource.RLIMIT_DATA, resource.RLIMIT_FSIZE):
            resource.prlimit(server.pid, limit, (held + 3 * MAX_IMAGE_BYTES,) * 2)
        for kind in ("image/jpeg", "multipart/form-data; boundary=b"):
            answer = httpx.post(url, content=endless(), headers={"Content-Type": kind}, timeout=60)
            assert answer.status_code == 413, kind
            assert httpx.post(url, content=IMAGE).status_code == 202
