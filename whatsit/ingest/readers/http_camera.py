"""Snapshots and MJPEG over HTTP. FFmpeg's own client fails on too many small cameras."""

import socket
import ssl
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain
from urllib.parse import unquote, urlsplit

import httpx2 as httpx

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_IMAGE_BYTES
from whatsit.media.image_file import JPEG_START
from whatsit.media.mjpeg import jpegs_in

UNTRUSTED = (
    "the camera's certificate is not trusted ({}); to accept it all the same, give --insecure, "
    "or `insecure = true` in its [[source]]"
)


class ForFfmpegError(Exception):
    """The URL gives no snapshot or MJPEG that can be read here."""


def http_images(url: str, timeout: float, *, is_insecure: bool) -> Generator[bytes]:
    """Yield a snapshot's one image, or each of an MJPEG stream's."""
    kind = None
    try:
        with _answer(url, timeout, is_insecure) as response:
            kind, chunks = response.headers.get("content-type", "").lower(), response.iter_bytes()
            chunks = chain([first := next(chunks, b"")], chunks)
            if kind.startswith("multipart/") or first.lstrip().startswith((b"--", b"Content-")):
                yield from jpegs_in(chunks)
            elif first.startswith(JPEG_START):  # One JPEG, or one after another with no boundaries.
                yield from jpegs_in(chain(chunks, [JPEG_START]))
            elif kind.startswith("image/"):
                yield _whole(chunks)
            elif kind.startswith("text/html") and first.lstrip().startswith(b"<"):
                raise InputError("the URL gives a web page; give that of the stream or a snapshot")
            else:
                raise ForFfmpegError
    except httpx.TimeoutException:
        raise TimeoutError from None
    except httpx.RemoteProtocolError:
        if kind is None:  # Its header breaks the rules, which FFmpeg forgives.
            raise ForFfmpegError from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:  # These do not quote a password.
        check_certificate(url, timeout, is_insecure=is_insecure)
        raise InputError(f"cannot read the camera: {error or type(error).__name__}") from None


def check_certificate(url: str, timeout: float, *, is_insecure: bool) -> None:
    """After a failure, raise `InputError` if the certificate is its cause. FFmpeg does not say."""
    parts = urlsplit(url)
    if is_insecure or not (usual_port := {"https": 443, "rtsps": 322}.get(parts.scheme)):
        return
    address = parts.hostname, parts.port or usual_port
    with suppress(OSError, UnicodeError), socket.create_connection(address, timeout) as link:
        try:
            _trust().wrap_socket(link, server_hostname=parts.hostname).close()
        except ssl.SSLCertVerificationError as error:
            raise InputError(UNTRUSTED.format(error.verify_message)) from None


@contextmanager
def _answer(url: str, timeout: float, is_insecure: bool) -> Iterator[httpx.Response]:
    """The password is sent only in the way that the camera asks for it."""
    parts = urlsplit(url)
    plain = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    login = unquote(parts.username or ""), unquote(parts.password or "")
    verify = False if is_insecure else _trust()
    with httpx.Client(verify=verify, timeout=timeout, follow_redirects=True) as client:
        response = client.send(client.build_request("GET", plain), stream=True)
        if response.status_code == 401 and any(login):
            response.close()
            asks = response.headers.get("www-authenticate", "").lower()
            auth = (httpx.DigestAuth if "digest" in asks else httpx.BasicAuth)(*login)
            try:
                response = client.send(client.build_request("GET", plain), stream=True, auth=auth)
            except (KeyError, NotImplementedError, ValueError):
                raise InputError(f"cannot log in as the camera asks: {asks[:120]}") from None
        if not response.is_success:
            advice = "; check the user and password" if response.status_code in (401, 403) else ""
            status = f"{response.status_code} {response.reason_phrase}"
            raise InputError(f"cannot read the camera: it answered {status}{advice}")
        yield response


def _whole(chunks: Iterator[bytes]) -> bytes:
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > MAX_IMAGE_BYTES:
            raise InputError(
                f"the snapshot is larger than the limit of {MAX_IMAGE_BYTES >> 20} MiB"
            )
    return bytes(data)


@cache
def _trust() -> ssl.SSLContext:
    return ssl.create_default_context()
