"""Writing a file so that a crash leaves all of it or none, and only its owners can read it."""

import os
import stat
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

PRIVATE = 0o700


def private_folder(folder: Path) -> int:
    """Make a missing folder private. Return the mode for the folders that go in it.

    One that exists may be shared on purpose. The usual 755 is not a sign of that, but write access,
    the setgid bit, or access for the group alone is.
    """
    folder.mkdir(PRIVATE, parents=True, exist_ok=True)
    mode = folder.stat().st_mode
    for_group = mode & (stat.S_IWGRP | stat.S_ISGID) or not mode & stat.S_IROTH
    group = mode & (stat.S_IRWXG | stat.S_ISGID) if for_group else 0
    return PRIVATE | group | (mode & stat.S_IRWXO if mode & stat.S_IWOTH else 0)


def file_mode(folder_mode: int) -> int:
    return folder_mode & 0o666


def create_file(path: Path, mode: int) -> None:
    """Make an empty file, unless there is one."""
    with suppress(FileExistsError):
        path.touch(mode, exist_ok=False)
        _set_mode(path, mode)


def write_durably(path: Path, data: bytes, folder_mode: int | None = None) -> None:
    """With no `folder_mode`, the umask decides who may read it."""
    folder, partial = path.parent, f"{path}.{uuid.uuid4().hex}"
    if folder_mode is None:
        folder.mkdir(parents=True, exist_ok=True)
    else:
        create_folder(folder, folder_mode)
    mode = 0o666 if folder_mode is None else file_mode(folder_mode)
    try:
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if folder_mode is not None:
                _set_mode(partial, mode)
            file.write(data)
            file.flush()
            os.fsync(file)
        os.replace(partial, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(partial)
        raise
    if os.name == "posix":  # The new name is durable only once its folder is.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def create_folder(folder: Path, mode: int) -> None:
    if not folder.is_dir():
        create_folder(folder.parent, mode)
        with suppress(FileExistsError):
            folder.mkdir(mode)
            _set_mode(folder, mode)


def _set_mode(path: Path | str, mode: int) -> None:
    """The umask may have taken a group's access away. FAT and some shares have no modes to set.

    What root makes goes to the folder's owner, or one `sudo whatsit` would lock that user out.
    """
    with suppress(PermissionError):
        os.chmod(path, mode)
        if os.name == "posix" and os.geteuid() == 0:
            folder = os.stat(os.path.dirname(path) or ".")
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


@contextmanager
def replacing(path: Path) -> Iterator[IO[str]]:
    """Write text beside `path`, and then put it there. A failure leaves the old file."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        with (partial := Path(folder, path.name)).open("w", encoding="utf-8", newline="") as file:
            yield file
        partial.replace(path)
