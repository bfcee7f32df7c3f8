"""Noticing a folder's new and changed files, at a cost that does not grow with those it holds.

It polls, which also works on the network shares that cameras upload to. Each poll looks at the
folders and files that changed last, and at the next few of all the rest.
"""

import math
import os
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from heapq import nlargest
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from whatsit.domain.frames import FileVersion
from whatsit.ingest.readers.listing import PassedOver, is_wanted, walk

RECENT, AUDITED = 32, 200  # Folders, and files, that one poll looks at: the latest, and the rest.
CLOCK_TICK = 2.5  # Seconds. On FAT, a second change this soon leaves a folder's time as it was.


class _Listing(NamedTuple):
    modified_ns: int
    names: set[str]
    confirm_at: float  # When to list it once more, whatever its time says.


class Watch:
    def __init__(self, root: Path) -> None:
        self._root = root.absolute()
        self.passed_over = PassedOver()
        self._files: dict[Path, FileVersion] = {}
        self._folders: dict[Path, _Listing] = {}
        self._recent_files: deque[Path] = deque(maxlen=RECENT)
        self._recent_folders: deque[Path] = deque(maxlen=RECENT)
        self._file_round: Iterator[Path] = iter(())
        self._folder_round: Iterator[Path] = iter(())

    def poll(self, also: Iterable[Path] = ()) -> list[FileVersion]:
        """Return the files that have changed since they were last returned; at first, all."""
        folders = [self._root, *self._recent_folders, *self._next_folders()]
        new = [path for folder in dict.fromkeys(folders) for path in self._new_in(folder)]
        paths = dict.fromkeys([*new, *also, *self._recent_files, *self._next_files()])
        changed = {path: version for path in paths if (version := self._if_changed(path))}
        for path in nlargest(RECENT, changed, key=lambda path: changed[path][2]):
            _note(self._recent_files, path)
        return list(changed.values())

    def is_current(self, version: FileVersion) -> bool:
        return self._files.get(Path(os.fsdecode(version[0]))) == version

    def _next_folders(self) -> list[Path]:
        if len(some := list(islice(self._folder_round, AUDITED))) < AUDITED:
            self._folder_round = iter(list(self._folders))
        return some

    def _next_files(self) -> list[Path]:
        """This finds what no folder's time shows, such as a file that was written over."""
        some: list[Path] = []
        with suppress(OSError):  # A sub-folder went while it was being listed.
            some.extend(islice(self._file_round, AUDITED))
        if len(some) < AUDITED and self._root.is_dir():
            self._file_round = walk(self._root, self._root, PassedOver())
        return some

    def _new_in(self, folder: Path) -> Iterator[Path]:
        old, moment = self._folders.get(folder), time.monotonic()
        try:
            modified_ns = folder.stat().st_mtime_ns
            has_changed = not old or old.modified_ns != modified_ns
            if old and not has_changed and moment < old.confirm_at:
                return
            names = set(os.listdir(folder))
        except OSError as error:
            if isinstance(error, PermissionError):
                yield folder  # That is reported as its failure.
            else:
                self._forget(folder)
            return
        self._folders[folder] = _Listing(
            modified_ns, names, moment + CLOCK_TICK if has_changed else math.inf
        )
        if has_changed:
            _note(self._recent_folders, folder)
        before = old.names if old else set()
        for name in before - names:
            self._forget(folder / name)
        for path in (folder / name for name in sorted(names - before)):
            if is_wanted(path, self._root, self.passed_over):
                yield from self._new_in(path) if path.is_dir() else [path]

    def _forget(self, path: Path) -> None:
        self._files.pop(path, None)
        if listing := self._folders.pop(path, None):
            for name in listing.names:
                self._forget(path / name)

    def _if_changed(self, path: Path) -> FileVersion | None:
        try:
            stat = path.stat()
        except OSError:
            self._files.pop(path, None)
            return None
        version = os.fsencode(path), stat.st_size, stat.st_mtime_ns
        if self._files.get(path) == version:
            return None
        self._files[path] = version
        return version


def _note(recent: deque[Path], path: Path) -> None:
    if path in recent:
        recent.remove(path)
    recent.append(path)
