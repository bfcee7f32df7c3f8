"""The store: images and segments, each under the SHA-256 digest of its bytes."""

import errno
import hashlib
import math
import shutil
import tempfile
import uuid
from collections.abc import Callable, Container, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import IO, Literal, TypeVar

import fsspec
from fsspec.implementations.local import LocalFileSystem

from whatsit.domain.errors import (
    FullError,
    SettingError,
    UnavailableError,
    UnreadableError,
    WhatsitError,
)
from whatsit.system.durable import private_folder, write_durably
from whatsit.system.urls import storage_options

Shelf = Literal["images", "segments", "markers"]
T = TypeVar("T")

MAX_RESERVE, RESERVE_SHARE = 10**9, 0.05  # Of a disk, what imports must leave free.
WRITERS = 16
PUT_TIMEOUT, MIN_PUT_RATE = 20, 2**18  # Seconds, and then bytes a second.


class Store:
    """A file counts as missing only while the store's `marker` file is there.

    Otherwise the folder is an empty mount point, and the store is unavailable.
    """

    def __init__(self, url: str, marker: str | None = None) -> None:
        try:
            self._files, self._root = fsspec.url_to_fs(url, **storage_options(url))
        except (ValueError, ImportError) as error:
            raise SettingError(f"WHATSIT_STORE_URL is wrong: {error}") from error
        self._is_local, self._marker = isinstance(self._files, LocalFileSystem), marker

    def check(self) -> None:
        """The marker is read, since a share that has frozen may still list it from a cache."""
        with _reaching("read from"):
            try:
                if self._marker:
                    self._files.cat_file(self._path("markers", self._marker))
            except FileNotFoundError:
                raise UnavailableError("the store is not there; is its disk mounted?") from None

    def has(self, shelf: Shelf, digest: str) -> bool:
        with _reaching("read from"), suppress(FileNotFoundError):
            return bool(self._files.info(self._path(shelf, digest)))
        return False

    def put(self, shelf: Shelf, data: bytes) -> str:
        """Keep `data` durably, and return its digest."""
        self.put_all(shelf, {(digest := hashlib.sha256(data).hexdigest()): data})
        return digest

    def put_all(self, shelf: Shelf, files: Mapping[str, bytes]) -> None:
        """Take each file by its digest. A disk syncs several at once in the time of one."""
        paths = [self._path(shelf, digest) for digest in files]
        with _reaching("write to"), ExitStack() as stack:
            each = stack.enter_context(ThreadPoolExecutor(WRITERS)).map if paths[1:] else map
            if self._is_local:
                self.check()
                write = partial(_write, private_folder(Path(self._root)))
                list(each(write, paths, files.values()))
                self.check()
            else:
                list(each(self._upload, paths, files.values()))

    def _upload(self, path: str, data: bytes) -> None:
        """An object store shows all of it or none."""
        self._files.pipe_file(path, data, timeout=PUT_TIMEOUT + len(data) / MIN_PUT_RATE)

    def get(self, shelf: Shelf, digest: str) -> bytes | None:
        """Return the bytes, or None if they are missing or have been altered."""
        data: bytes | None = self._on_file("read", self._files.cat_file, shelf, digest)
        return data if data is not None and hashlib.sha256(data).hexdigest() == digest else None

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
        self.check()
        return None

    def delete(self, shelf: Shelf, digest: str) -> None:
        self._on_file("delete", self._files.rm_file, shelf, digest)

    def delete_strays(self, shelf: Shelf, wanted: Container[str], age: timedelta) -> None:
        """Delete what killed processes left: files that are not wanted, and are this old."""
        with _reaching("delete from"), suppress(FileNotFoundError):
            self._files.invalidate_cache()
            for path in self._files.find(f"{self._root}/{shelf}"):
                unwanted = path.rpartition("/")[2] not in wanted
                if unwanted and self._files.modified(path) < datetime.now(UTC) - age:
                    self._files.rm_file(path)

    def free_bytes(self) -> float:
        return self._disk()[0]

    def shares_disk_with(self, path: Path) -> bool:
        with _reaching("read from"):
            return self._is_local and Path(self._root).stat().st_dev == path.stat().st_dev

    def check_room_for_import(self, size: int) -> None:
        """The rest is left for the database, live frames and whatever else is on the disk."""
        free, total = self._disk()
        if free - size < min(MAX_RESERVE, RESERVE_SHARE * total):
            raise FullError(
                f"the store's disk has only {free / 1e6:,.0f} MB left, so the import stops here. "
                "Make room, or move the store, and run it again to go on"
            )

    def _disk(self) -> tuple[float, float]:
        """Return the bytes that are free, and the total. An object store has no end."""
        if not self._is_local:
            return math.inf, math.inf
        with _reaching("read from"):
            usage = shutil.disk_usage(self._root)
        return usage.free, usage.total

    def _on_file(self, verb: str, act: Callable[[str], T], shelf: Shelf, digest: str) -> T | None:
        """A fault is the file's own only if it comes twice, with the store there in between."""
        path = self._path(shelf, digest)
        with _reaching(f"{verb} from"):
            with suppress(OSError):
                return act(path)
            self.check()
            try:
                return act(path)
            except OSError as error:
                self.check()
                if isinstance(error, FileNotFoundError):
                    return None
                if not (self._is_local or isinstance(error, PermissionError)):
                    raise
                cause = error.strerror or error
                raise UnreadableError(f"cannot {verb} {digest} in the store: {cause}") from None

    def _path(self, shelf: Shelf, digest: str) -> str:
        return f"{self._root}/{shelf}/{digest[:2]}/{digest}"


def _write(mode: int, place: str, data: bytes) -> None:
    """Something else in the place of the file or its folder is moved aside, and kept."""
    try:
        write_durably(path := Path(place), data, mode)
    except OSError as error:
        if error.errno not in (errno.ELOOP, errno.ENOTDIR, errno.EISDIR):
            raise
        obstacle = path if path.parent.is_dir() else path.parent
        obstacle.rename(obstacle.with_suffix(f".aside-{uuid.uuid4().hex}"))
        write_durably(path, data, mode)


@contextmanager
def _reaching(verb: str) -> Iterator[None]:
    try:
        yield
    except WhatsitError:
        raise
    except Exception as error:  # Each of fsspec's backends has errors of its own.
        raise UnavailableError(f"cannot {verb} the store: {error}") from error
