"""Tokens, pages on other sites, and the roots of a message's url."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2 as httpx
import pytest

from tests.support.photos import GROUND, saved
from tests.support.servers import eventually, http_api, on_sqlite
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame
from whatsit.ingest.remote import remote_destination
from whatsit.tasks.messages import frame_from_message
from whatsit.tasks.roots import within_roots

IMAGE = saved(GROUND, "JPEG")
FRAMES = "/v1/sources/robot/frames"


@pytest.fixture
def api(deployment):
    with http_api(deployment) as url, httpx.Client(base_url=url) as client:
        yield client


@pytest.fixture
def token(whatsit):
    return lambda scope: whatsit("tokens", "add", scope, "--scope", scope).out.strip()


def statuses(api, secret=None):
    """Of sending, reading and administering."""
    headers = {"Authorization": f"Bearer {secret}"} if secret else {}
    return [
        api.post(FRAMES, content=IMAGE, headers=headers).status_code,
        api.get("/v1/frames/1", headers=headers).status_code,
        api.post("/v1/captions", json={"captions": ["a fox"]}, headers=headers).status_code,
    ]


@on_sqlite
def test_a_token_does_only_what_its_scope_allows(api, token):
    assert statuses(api) == [202, 200, 202]
    assert statuses(api, token("send")) == [202, 403, 403]
    assert statuses(api, token("read")) == [403, 200, 403]
    assert statuses(api, token("admin")) == [202, 200, 202]
    assert statuses(api) == statuses(api, "whatsit_guess") == [401] * 3


@on_sqlite
def test_every_route_but_the_probes_asks_for_a_token(api, token):
    token("admin")
    for path, methods in api.get("/openapi.json").json()["paths"].items():
        for method in methods:
            filled = path.replace("{source}", "a").replace("{frame_id}", "1")
            status = api.request(method, filled).status_code
            assert (status == 401) != (path in ("/healthz", "/readyz")), path


def test_a_token_is_not_stored_and_revoking_the_last_opens_nothing(api, token, whatsit, query):
    secret = token("admin")
    assert secret[8:] not in str(query("SELECT * FROM tokens")) + whatsit("tokens", "list").out
    assert whatsit("tokens", "add", "admin", "--scope", "read").status == 1
    assert whatsit("tokens", "revoke", "admin").status == 0
    assert statuses(api, secret) == statuses(api) == [401] * 3
    assert statuses(api, token("admin")) == [202, 200, 202]


@on_sqlite
@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "rebound.test", "Origin": "http://rebound.test"},
    ],
)
def test_a_page_on_another_site_cannot_post(api, query, headers):
    assert api.post(FRAMES, content=IMAGE, headers=headers).status_code == 403
    assert query("SELECT * FROM frames") == []
    own = {"Origin": str(api.base_url).rstrip("/"), "Sec-Fetch-Site": "same-origin"}
    assert api.post(FRAMES, content=IMAGE, headers=own).status_code == 202


def test_another_address_is_refused_without_tokens(whatsit):
    run = whatsit("serve", "--host", "0.0.0.0", "--port", "0")
    assert (run.status, "whatsit tokens add" in run.err) == (2, True)


@on_sqlite
def test_a_robot_keeps_its_frames_until_it_has_a_token(api, token, query, tmp_path, caplog):
    secret, url = token("send"), str(api.base_url)
    with remote_destination(url, tmp_path, 2**20) as remote:
        remote.put(Frame("robot", IMAGE))
        eventually(lambda: "WHATSIT_TOKEN" in caplog.text)
    with remote_destination(url, tmp_path, 2**20, secret) as remote:
        eventually(lambda: not remote.unfinished())
    assert query("SELECT source FROM frames") == [("robot",)]


def test_a_path_stays_inside_its_root(tmp_path):
    for name in ("frames", "frames-private"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.jpg").write_bytes(name.encode())
    root, private = tmp_path / "frames", tmp_path / "frames-private/a.jpg"
    (root / "link.jpg").symlink_to(private)
    assert frame_from_message([str(root)], "gate", f"{root}/a.jpg").data == b"frames"
    escapes = private, root / "link.jpg", f"{root.as_uri()}/%2E%2E/frames-private/a.jpg"
    for url in (*escapes, f"{root}/a.jpg::{private}"):
        with pytest.raises(InputError, match="WHATSIT_URL_ROOTS"):
            frame_from_message([str(root)], "gate", str(url))
    with pytest.raises(InputError, match="WHATSIT_URL_ROOTS"):
        frame_from_message([], "gate", f"{root}/a.jpg")


@pytest.mark.parametrize(
    "url",
    [
        "http://camera.test.other.test/snap/a.jpg",
        "http://camera.test@other.test/snap/a.jpg",
        "http://camera.test:81/snap/a.jpg",
        "ftp://camera.test/snap/a.jpg",
        "http://camera.test/snapshots/a.jpg",
        "http://camera.test/snap/%2e%2e/admin",
        "http://camera.test/snap/a::http://other.test/",
        "/snap/a.jpg",
    ],
)
def test_a_url_stays_inside_its_root(url):
    roots = ["http://camera.test/snap"]
    assert within_roots("http://me:secret@camera.test/snap/a.jpg?size=2", roots)
    with pytest.raises(InputError, match="WHATSIT_URL_ROOTS"):
        within_roots(url, roots)


def test_a_redirect_is_not_followed(web_server, tmp_path):
    class Redirecting(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(302)
            self.send_header("Location", f"http://{web_server}/private.jpg")
            self.end_headers()

    (tmp_path / "private.jpg").write_bytes(IMAGE)
    with ThreadingHTTPServer(("127.0.0.1", 0), Redirecting) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}"
        with pytest.raises(InputError, match="redirected"):
            frame_from_message([root], "gate", f"{root}/a.jpg")
        server.shutdown()
