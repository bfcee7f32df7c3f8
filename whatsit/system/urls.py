"""Reading a path or an fsspec URL, without letting its password out."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from urllib.parse import unquote

import fsspec
from aiohttp import (
    ClientError,
    ClientHandlerType,
    ClientRequest,
    ClientResponse,
    ClientResponseError,
    ClientTimeout,
)

from whatsit.domain.errors import InputError

FETCH_TIMEOUT = 30  # seconds
S3_TIMEOUT = 3  # Seconds of silence that end one try. s3fs makes five.
# s3fs gives S3's own refusals these numbers too.
_LASTING = {
    errno.EACCES,
    errno.EINVAL,
    errno.EISDIR,
    errno.ELOOP,
    errno.ENAMETOOLONG,
    errno.ENOTDIR,
}


class FetchOutageError(InputError):
    """A URL's server gave no answer, or said to come back later."""


def storage_options(url: str) -> dict[str, Any]:
    """Return what to give fsspec with `url`, so that S3 answers afresh or fails within seconds."""
    if not url.startswith(("s3://", "s3a://")):
        return {}
    # botocore would otherwise repeat each of s3fs's tries five times.
    config = {"connect_timeout": S3_TIMEOUT, "read_timeout": S3_TIMEOUT}
    return {
        "use_listings_cache": False,
        "config_kwargs": config | {"retries": {"total_max_attempts": 1}},
    }


@contextmanager
def open_url(
    url: str, *, total_s: float | None = None, redirects: bool = True
) -> Iterator[IO[bytes]]:
    """HTTP fails after `total_s`, or when the server falls silent."""
    timeout = ClientTimeout(total_s, connect=FETCH_TIMEOUT, sock_read=FETCH_TIMEOUT)
    # With no block size, HTTP is read as one stream, which every camera's server can give.
    is_http = url.startswith(("http://", "https://"))
    client = {"timeout": timeout, "middlewares": () if redirects else (_refuse_redirect,)}
    options = {"block_size": 0, "client_kwargs": client} if is_http else storage_options(url)
    try:
        plain = unquote(url) if url.startswith("file://") else url
        files, path = fsspec.url_to_fs(plain, **options)
        with files.open(path, "rb") as file:
            yield file
    except InputError:
        raise
    except Exception as error:  # Each of fsspec's file systems has errors of its own.
        what = "the url" if "://" in url else "the file"
        kind = FetchOutageError if _may_pass(error) else InputError
        raise kind(f"cannot read {what}: {_cause(error.__cause__ or error)}") from None


def _may_pass(error: Exception) -> bool:
    """fsspec reports any HTTP fault as a missing file, with the real one as its cause."""
    cause = error.__cause__ or error
    if isinstance(cause, ClientResponseError):
        return cause.status >= 500 or cause.status in (408, 429)
    if isinstance(cause, ImportError | InputError | ValueError):
        return False
    if isinstance(cause, ClientError | TimeoutError):
        return True
    is_refused = isinstance(error, FileNotFoundError | PermissionError)
    return not is_refused and getattr(error, "errno", None) not in _LASTING


async def _refuse_redirect(request: ClientRequest, send: ClientHandlerType) -> ClientResponse:
    response = await send(request)
    if 300 <= response.status < 400:
        response.close()
        raise InputError("it is redirected, which a message's url may not be")
    return response


def _cause(error: BaseException) -> str:
    """Most of these errors quote the URL, password and all."""
    if isinstance(error, ClientResponseError):
        return f"HTTP {error.status} {error.message}"
    if isinstance(error, ImportError | InputError):
        return str(error)
    return getattr(error, "strerror", None) or type(error).__name__
