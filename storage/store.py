"""The store: images and segments, each under the SHA-256 digest of its bytes."""

import hashlib
import shutil
import tempfile
from collections.abc import Container, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, Literal

import fsspec
from fsspec.implementations.local import LocalFileSystem

from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.system.durable import write_durably

Shelf = Literal["images", "segments", "markers"]


class Store:
    def __init__(self, url: str) -> None:
        try:
            self._files, self._root = fsspec.url_to_fs(url)
        except (ValueError, ImportError) as error:
            raise SettingError(f"WHATSIT_STORE_URL is wrong: {error}") from error
        self._is_local = isinstance(self._files, LocalFileSystem)

    def put(self, shelf: Shelf, data: bytes) -> str:
        """Keep `data` durably, and return its digest."""
        digest = hashlib.sha256(data).hexdigest()
        path = self._path(shelf, digest)
        with _reaching("write to"):
            if self._is_local:
                write_durably(Path(path), data)
            else:
                self._files.pipe_file(path, data)  # An object store shows all of it or none.
        return digest

    def get(self, shelf: Shelf, digest: str) -> bytes | None:
        """Return the bytes, or None if they are missing or have been altered."""
        with _reaching("read from"), suppress(FileNotFoundError):
            data: bytes = self._files.cat_file(self._path(shelf, digest))
            if hashlib.sha256(data).hexdigest() == digest:
                return data
        return None

    def open(self, shelf: Shelf, digest: str) -> IO[bytes] | None:
        """As `get`, but a file on this machine's disk, from which small reads are cheap."""
        path = self._path(shelf, digest)
        with _reaching("read from"), suppress(FileNotFoundError), ExitStack() as closer:
            if self._is_local:
                file = closer.enter_context(open(path, "rb", buffering=0))
            else:
                file = closer.enter_context(tempfile.TemporaryFile(buffering=0))
                with self._files.open(path) as remote:
                    shutil.copyfileobj(remote, file)
                file.seek(0)
            if hashlib.file_digest(file, "sha256").hexdigest() == digest:
                file.seek(0)
                closer.pop_all()
                return file
        return None

    def delete(self, shelf: Shelf, digest: str) -> None:
        with _reaching("delete from"), suppress(FileNotFoundError):
            self._files.rm_file(self._path(shelf, digest))

    def delete_strays(self, shelf: Shelf, wanted: Container[str], age: timedelta) -> None:
        """Delete what killed processes left: files that are not wanted, and are this old."""
        with _reaching("delete from"), suppress(FileNotFoundError):
            self._files.invalidate_cache()
            for path in self._files.find(f"{self._root}/{shelf}"):
                unwanted = path.rpartition("/")[2] not in wanted
                if unwanted and self._files.modified(path) < datetime.now(UTC) - age:
                    self._files.rm_file(path)

    def _path(self, shelf: Shelf, digest: str) -> str:
        return f"{self._root}/{shelf}/{digest[:2]}/{digest}"


@contextmanager
def _reaching(verb: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Each of fsspec's backends has errors of its own.
        raise UnavailableError(f"cannot {verb} the store: {error}") from error
