"""A path, a URL or standard input, opened as the format that it is in."""

import csv
import gzip
import io
import re
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, Any, get_args

from whatsit.domain.choices import FileFormat
from whatsit.domain.errors import InputError
from whatsit.domain.text import public_url
from whatsit.ingest.documents.workbooks import WORKBOOKS, sheets_as_csv
from whatsit.system.urls import open_url

STDIN = "-"
MAX_LINE = 16 << 20  # Characters, in a line or in a cell.
FENCE = re.compile(r"\s*(```|~~~)[`~]*[\w-]*\s*")  # Of Markdown.
_COLOUR_CODE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\(B)")
_BY_ENDING: dict[str, FileFormat] = {
    **{f".{name}": name for name in get_args(FileFormat)},
    **dict.fromkeys(WORKBOOKS, "workbook"),
    ".ndjson": "jsonl",
}

csv.field_size_limit(MAX_LINE)


@dataclass(frozen=True)
class Layout:
    """What the user said about a file. The rest is told from its name and its header."""

    format: FileFormat | None = None
    column: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Document:
    """It can be read more than once."""

    name: str
    format: FileFormat
    layout: Layout
    file: IO[bytes]

    @property
    def delimiter(self) -> str:
        """The usual one for its format."""
        return "\t" if self.format == "tsv" else ","

    def texts(self) -> Iterator[IO[str]]:
        """Yield its text. A workbook has one for each sheet, as CSV."""
        self.file.seek(0)
        if self.format == "workbook":
            yield from sheets_as_csv(self.file, self.layout.sheet)
        else:  # Closing the text leaves the file open.
            with open(self.file.fileno(), encoding="utf-8-sig", newline="", closefd=False) as text:
                text.seek(0)
                yield text

    @property
    def size(self) -> int:
        return self.file.seek(0, io.SEEK_END)


def name_of(location: str) -> str:
    return "stdin" if location == STDIN else public_url(location)


@contextmanager
def open_document(location: str, layout: Layout) -> Iterator[Document]:
    """A fault, now or as it is read, raises an `InputError` that names it."""
    path = PurePosixPath((name := name_of(location)).lower().removesuffix(".gz"))
    kind = layout.format or _BY_ENDING.get(path.suffix, "csv" if layout.column else "text")
    try:
        if path.suffix == ".zip" and not layout.format:
            raise InputError("zip files are not read; unpack it")
        if layout.sheet and kind != "workbook":
            raise InputError("only a workbook has sheets; leave out --sheet")
        with ExitStack() as stack:
            with nullcontext(sys.stdin.buffer) if location == STDIN else open_url(location) as file:
                copy = stack.enter_context(_copied(file))
            if name.lower().endswith(".gz"):
                copy = stack.enter_context(_copied(gzip.GzipFile(fileobj=copy, mode="r")))
            yield Document(name, kind, layout, copy)
    except UnicodeDecodeError:
        raise InputError(f"{name}: the text is not UTF-8; save it as UTF-8, or as xlsx") from None
    except (InputError, OSError, EOFError, csv.Error, zlib.error) as error:
        raise InputError(f"{name}: {error}") from None


@contextmanager
def _copied(original: Any) -> Iterator[IO[bytes]]:
    """Some formats cannot be read from start to end."""
    with tempfile.TemporaryFile(buffering=0) as copy:
        shutil.copyfileobj(original, copy)
        copy.seek(0)
        yield copy


def lines_of(text: IO[str], *, keep_fences: bool = False) -> Iterator[str]:
    """Text that was copied from a terminal or a chat brings colour codes and fences with it."""
    while line := text.readline(MAX_LINE):
        if len(line) == MAX_LINE:
            raise InputError(f"a line is longer than the limit of {MAX_LINE:,} characters")
        line = _COLOUR_CODE.sub("", line)
        yield "\n" if not keep_fences and FENCE.fullmatch(line) else line
