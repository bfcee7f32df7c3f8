"""Captions from a text file, one to a line."""

from collections.abc import Iterator
from pathlib import Path

from whatsit.errors import InputError

_TABLE_SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".parquet", ".gz", ".xlsx")


def check_captions(path: Path) -> None:
    """Read the file through, so that a fault late in it stops an append before it has begun."""
    for _ in read_captions(path):
        pass


def read_captions(path: Path) -> Iterator[str]:
    if path.suffix.lower() in _TABLE_SUFFIXES:
        raise InputError(f"{path}: only plain text is read; save the captions one to a line")
    try:
        with path.open(encoding="utf-8-sig") as lines:
            yield from lines
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: the text is not UTF-8; save it again as UTF-8") from error
