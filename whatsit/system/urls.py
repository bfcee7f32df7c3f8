"""Reading a path or an fsspec URL, without letting its password out."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from urllib.parse import unquote

import fsspec
from aiohttp import (
    ClientHandlerType,
    ClientRequest,
    ClientResponse,
    ClientResponseError,
    ClientTimeout,
)

from whatsit.domain.errors import InputError

FETCH_TIMEOUT = 30  # seconds
S3_TIMEOUT = 3  # Seconds of silence that end one try. s3fs makes five.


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
        raise InputError(f"cannot read {what}: {_cause(error.__cause__ or error)}") from None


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
