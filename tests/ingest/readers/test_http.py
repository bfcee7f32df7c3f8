"""Small cameras' web servers."""

import base64
import hashlib
import re
import ssl
import subprocess
from contextlib import ExitStack, closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count, pairwise
from threading import Event, Thread
from urllib.parse import quote, unquote, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.photos import saved
from tests.support.properties import QUICK
from tests.support.videos import CUP, KITTEN, clip, distance
from whatsit.domain.errors import SettingError
from whatsit.domain.frames import Frame
from whatsit.domain.text import public_url
from whatsit.domain.validation import checked
from whatsit.ingest.plan import Input
from whatsit.ingest.readers.choice import reader_for
from whatsit.ingest.readers.readings import SourceReport
from whatsit.media.decoding import decode
from whatsit.media.mjpeg import jpegs_in

JPEG = saved(KITTEN, "JPEG", quality=95)
WITH_THUMBNAIL = saved(KITTEN, "JPEG", exif=b"Exif\0\0" + saved(CUP.reduce(8), "JPEG"))
TINY = [
    saved(KITTEN.reduce(8), "JPEG", exif=x)
    for x in (b"", b"Exif\0\0" + saved(CUP.reduce(16), "JPEG"))
]
SEGMENT = clip("mpegts", [KITTEN] * 20)
MULTIPART = "multipart/x-mixed-replace;boundary=edge"
PART = b"--edge\r\nContent-Type: image/jpeg\r\n\r\n" + JPEG + b"\r\n"


def answer(body, kind="image/jpeg", status="200 OK", more=""):
    return f"HTTP/1.1 {status}\r\nContent-Type: {kind}\r\n{more}\r\n".encode() + body


def in_chunks(body, kind="image/jpeg"):
    parts = [body[i : i + 999] for i in range(0, len(body), 999)]
    chunks = b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in [*parts, b""])
    return answer(chunks, kind, more="Transfer-Encoding: chunked\r\n")


@pytest.fixture
def serve(tmp_path):
    """Take a function from a request to the whole answer, and return the server's address."""

    def start(reply, is_tls=False):
        class Camera(BaseHTTPRequestHandler):
            def do_GET(self):
                with suppress(OSError):
                    self.wfile.write(reply(self))

        server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Camera))
        if is_tls:
            request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=cam -keyout k -out c"
            subprocess.run(request.split(), cwd=tmp_path, check=True, capture_output=True)
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(tmp_path / "c", tmp_path / "k")
            server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=[0.02]).start()
        stack.callback(server.shutdown)
        return f"127.0.0.1:{server.server_port}"

    with ExitStack() as stack:
        yield start


def first(url, count=1, **options):
    """Return the first frames, or the first error."""
    given = checked(Input, {"from": url, "heartbeat": 0, "fps": 50} | options)
    frames = []
    with closing(reader_for(given)(None, Event())) as readings:
        for reading in readings:
            if isinstance(reading, SourceReport) and reading.report.error:
                return reading.report.error
            frames += [reading] if isinstance(reading, Frame) else []
            if len(frames) == count:
                return frames
    return None


def are_kittens(frames):
    assert not isinstance(frames, str), frames
    return all(distance(decode(frame.data), KITTEN) < 5 for frame in frames)


@pytest.mark.parametrize(
    "whole",
    [
        in_chunks(JPEG),
        in_chunks(saved(KITTEN), "image/png"),
        answer(WITH_THUMBNAIL, "application/octet-stream"),
        answer(JPEG[:-2]),
        answer((b"Content-Type: image/jpeg\r\n\r\n" + JPEG + b"\r\n--edge\r\n") * 3, MULTIPART),
        in_chunks((b"--other\nContent-Length: 7\n\n" + WITH_THUMBNAIL) * 3, MULTIPART),
        answer(PART * 3),
    ],
    ids=count(),
)
def test_snapshots_and_streams_are_read_however_they_are_sent(serve, whole):
    assert are_kittens(first(f"http://{serve(lambda _: whole)}/snapshot.jpg", 2))


@QUICK
@given(
    st.lists(st.tuples(st.sampled_from(TINY), st.text(max_size=60)), max_size=4),
    st.sampled_from([3, 7, 100, 1000, 10**6]),
)
def test_jpegs_are_found_whatever_lies_between_and_however_they_are_cut(parts, size):
    stream = b"".join(between.encode() + jpeg for jpeg, between in parts)
    chunks = (stream[i : i + size] for i in range(0, len(stream), size))
    assert [*jpegs_in(chunks)] == [jpeg for jpeg, _ in parts]


@pytest.mark.parametrize("url", ["rtsp:/me:hunter2@127.0.0.1/a", "me:hunter2@127.0.0.1/a"])
def test_a_mistyped_url_is_not_shown(whatsit, url):
    run = whatsit("ingest", "--check", url)
    assert (run.status, "hunter2" in run.out + run.err) == (2, False)


@pytest.mark.parametrize(
    "whole",
    [
        answer(clip("flv", [KITTEN] * 10), "video/x-flv"),
        answer(PART * 9, MULTIPART, more="X-Frame rate : 5\r\n"),
    ],
    ids=["video", "a header that breaks the rules"],
)
def test_what_is_left_to_ffmpeg_is_read(serve, whole):
    assert are_kittens(first(f"http://{serve(lambda _: whole)}/video"))


def test_a_web_page_is_called_one(serve):
    assert "web page" in first(f"http://{serve(lambda _: answer(b'<html>', 'text/html'))}/")


@pytest.mark.parametrize("password", ["a#b", "a?b", "a@b", "a/b", "12#3?", "50% +:x", "a%23b"])
def test_a_password_may_be_typed_as_it_is(serve, password):
    right = "Basic " + base64.b64encode(f"admin:{unquote(password)}".encode()).decode()
    refusal = answer(b"", status="401 No", more='WWW-Authenticate: Basic realm="cam"\r\n')
    address = serve(lambda x: answer(JPEG) if x.headers["Authorization"] == right else refusal)
    (frame,) = first(f"http://admin:{password}@{address}/now.jpg")
    assert (frame.source, frame.path) == (f"{address}/now.jpg", f"http://{address}/now.jpg")
    assert "check the user and password" in first(f"http://admin:wrong@{address}/now.jpg")


@QUICK
@given(
    st.text("ab12#?@/:.&= ", min_size=1),
    st.sampled_from(["10.0.0.5", "cam.local:554", "[::1]:8554"]),
    st.sampled_from(["", "/main", "/live?channel=1"]),
)
def test_any_password_is_understood_or_advised_on_and_never_shown(password, host, path):
    def place(typed):
        return checked(Input, {"from": f"rtsp://admin:{typed}@{host}{path}"}).place

    try:
        url = place(password)
    except SettingError as error:
        assert "%2F" in str(error)  # noqa: PT017
        url = place(quote(password, safe=""))
    assert unquote(urlsplit(url).password) == password
    assert public_url(url) == f"rtsp://{host}{path.partition('?')[0]}"


@pytest.mark.parametrize(
    "url", ["http://cam/snap?user=a@b.org", "http://me:pw@10.0.0.5:81/snap?user=a@b.org"]
)
def test_an_at_sign_after_the_host_is_no_password(url):
    assert checked(Input, {"from": url}).place == url


@pytest.mark.parametrize("algorithm", ["MD5", "SHA-256"])
def test_a_digest_is_answered(serve, algorithm):
    def digest(*parts):
        return hashlib.new(algorithm.replace("-", ""), ":".join(parts).encode()).hexdigest()

    def reply(request):
        said = dict(re.findall(r'(\w+)="?([^",]*)', request.headers["Authorization"] or ""))
        middle = "abc", said.get("nc", ""), said.get("cnonce", ""), "auth"
        if said.get("response") == digest(digest("me", "cam", "pw"), *middle, digest("GET", "/a")):
            return answer(JPEG)
        ask = (
            f'WWW-Authenticate: Digest realm="cam", qop="auth", nonce="abc", algorithm={algorithm}'
        )
        return answer(b"", status="401 No", more=f"{ask}\r\n")

    assert are_kittens(first(f"http://me:pw@{serve(reply)}/a"))


def hls(request):
    if request.path.endswith(".ts"):
        return answer(SEGMENT, "video/mp2t", more=f"Content-Length: {len(SEGMENT)}\r\n")
    playlist = b"#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n0.ts\n#EXT-X-ENDLIST\n"
    return answer(
        playlist, "application/vnd.apple.mpegurl", more=f"Content-Length: {len(playlist)}\r\n"
    )


def test_hls_is_sampled_by_its_own_time(serve):
    frames = first(f"http://{serve(hls)}/live.m3u8", 4, fps=2)
    steps = [(b.captured_at - a.captured_at).total_seconds() for a, b in pairwise(frames)]
    assert are_kittens(frames)
    assert steps[1:] == pytest.approx([0.5, 0.5], abs=0.15)


@pytest.mark.parametrize("reply", [lambda _: answer(JPEG), hls], ids=["snapshot", "hls"])
def test_a_self_signed_certificate_needs_the_setting_that_the_error_names(serve, reply):
    url = f"https://{serve(reply, is_tls=True)}/live.m3u8"
    assert "--insecure" in first(url)
    assert are_kittens(first(url, insecure=True))
