"""Reading a path or an fsspec URL, without letting its password out.

aiohttp is imported only when it is needed, since every command that has a store imports this.
"""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from urllib.parse import unquote

import fsspec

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
    from aiohttp import ClientTimeout

    timeout = ClientTimeout(total_s, connect=FETCH_TIMEOUT, sock_read=FETCH_TIMEOUT)
    client = {"timeout": timeout, "middlewares": () if redirects else (_refuse_redirect,)}
    is_http = url.startswith(("http://", "https://"))
    # With no block size, HTTP is read as one stream, which every camera's server can give.
    options = {"block_size": 0, "client_kwargs": client} if is_http else storage_options(url)
    try:
        plain = unquote(url) if url.startswith("file://") else url
        files, path = fsspec.url_to_fs(plain, **options)
        with files.open(path, "rb") as file:
            yield file
    except InputError:
        raise
    except Exception as error:  # Each of fsspec's file systems has errors of its own.
        cause, may_pass = _explain(error)
        kind = FetchOutageError if may_pass else InputError
        raise kind(f"cannot read the {'url' if '://' in url else 'file'}: {cause}") from None


def _explain(error: Exception) -> tuple[str, bool]:
    """Return its cause, less the URL that most errors quote, and whether it may be transient."""
    from aiohttp import ClientError, ClientResponseError

    cause = error.__cause__ or error  # fsspec wraps any HTTP fault in a FileNotFoundError.
    if isinstance(cause, ClientResponseError):
        may_pass = cause.status >= 500 or cause.status in (408, 429)
        return f"HTTP {cause.status} {cause.message}", may_pass
    if isinstance(cause, ImportError | InputError):
        return str(cause), False
    is_refused = isinstance(error, FileNotFoundError | PermissionError)
    is_lasting = is_refused or getattr(error, "errno", None) in _LASTING
    may_pass = isinstance(cause, ClientError | TimeoutError) or not is_lasting
    text = getattr(cause, "strerror", None) or type(cause).__name__
    return text, may_pass and not isinstance(cause, ValueError)


async def _refuse_redirect(request: Any, send: Any) -> Any:
    """An aiohttp middleware."""
    response = await send(request)
    if 300 <= response.status < 400:
        response.close()
        raise InputError("it is redirected, which a message's url may not be")
    return response
