"""A COCO file and its pictures in one zip file, as annotation tools export them."""

import errno
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from whatsit.domain.errors import InputError, UnavailableError
from whatsit.domain.limits import MAX_COCO_IMAGES, MAX_UNPACKED_BYTES
from whatsit.ingest.coco.dataset import Dataset, read_dataset

MAX_MEMBERS = 3 * MAX_COCO_IMAGES  # macOS adds a file for each, and other subsets may be there.
NAMES_SHOWN = 10


@contextmanager
def unpacked_dataset(data: bytes, name: str | None) -> Iterator[Dataset]:
    """`name` is that of the COCO file in it, if it has several. Its files last until the exit."""
    with TemporaryDirectory() as temporary:
        _unpack(data, root := Path(temporary, "unpacked"))
        files = {str(path.relative_to(root)): path for path in sorted(root.rglob("[!.]*.json"))}
        if name is None and len(files) == 1:
            (name,) = files
        if name not in files:
            listed = ", ".join([*files][:NAMES_SHOWN]) or "none"
            raise InputError(f"give one of the zip file's JSON files as `file`; it has {listed}")
        dataset = read_dataset(files[name])
        for picture in dataset.pictures.values():
            picture.name = str(picture.path.relative_to(root))
        yield dataset


def _unpack(data: bytes, root: Path) -> None:
    """`extractall` keeps inside `root`, makes no links, and stops at each file's stated size."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            sizes = [member.file_size for member in archive.infolist()]
            if sum(sizes) > MAX_UNPACKED_BYTES or len(sizes) > MAX_MEMBERS:
                limit = f"{MAX_UNPACKED_BYTES >> 30} GiB or {MAX_MEMBERS:,} files"
                raise InputError(f"it holds more than the limit of {limit}")
            archive.extractall(root)
    except Exception as error:  # Each kind of compression has errors of its own.
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise UnavailableError("TMPDIR has no room to unpack the zip file") from None
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"the body cannot be unpacked as a zip file: {cause}") from None
