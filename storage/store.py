"""The store: images and segments, each under the SHA-256 digest of its bytes."""

import hashlib
import os
import uuid
from pathlib import Path
from typing import Literal

import fsspec
from fsspec.implementations.local import LocalFileSystem

from whatsit.errors import SettingError, UnavailableError

Shelf = Literal["images", "segments", "markers"]


class Store:
    def __init__(self, url: str) -> None:
        try:
            self._files, self._root = fsspec.url_to_fs(url)
        except (ValueError, ImportError) as error:
            raise SettingError(f"WHATSIT_STORE_URL is wrong: {error}") from error

    def put(self, shelf: Shelf, data: bytes) -> str:
        """Keep `data` durably, and return its digest."""
        digest = hashlib.sha256(data).hexdigest()
        path = self._path(shelf, digest)
        try:
            if not isinstance(self._files, LocalFileSystem):
                self._files.pipe_file(path, data)  # An object store shows all of it or none.
            elif not os.path.exists(path):
                _write_durably(Path(path), data)
        except OSError as error:
            raise UnavailableError(f"cannot write to the store: {error}") from error
        return digest

    def get(self, shelf: Shelf, digest: str) -> bytes | None:
        """Return the bytes, or None if they are missing or have been altered."""
        try:
            data: bytes = self._files.cat_file(self._path(shelf, digest))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise UnavailableError(f"cannot read from the store: {error}") from error
        return data if hashlib.sha256(data).hexdigest() == digest else None

    def _path(self, shelf: Shelf, digest: str) -> str:
        return f"{self._root}/{shelf}/{digest[:2]}/{digest}"


def _write_durably(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{uuid.uuid4().hex}")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    if os.name == "posix":  # The new name is durable only once its folder is.
        folder = os.open(path.parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)
