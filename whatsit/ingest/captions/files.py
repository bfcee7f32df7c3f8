"""Captions from a file, a URL or standard input, in whichever format people keep them."""

import csv
import gzip
import io
import json
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, Any, Literal, get_args

import ijson

from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.text import public_url
from whatsit.ingest.captions.tables import Column, read_delimited
from whatsit.system.urls import open_url

Format = Literal["text", "csv", "tsv", "jsonl", "json", "parquet"]
STDIN = "-"
# Where COCO's and Karpathy's files, and a plain list of strings, have their captions.
_JSON_PLACES = ("annotations.item.caption", "images.item.sentences.item.raw", "item")


@dataclass(frozen=True)
class Layout:
    """What the user said about their files. The rest is told from each file's name and header."""

    format: Format | None = None
    column: str | None = None
    names: bool = False


def name_of(location: str) -> str:
    return "stdin" if location == STDIN else public_url(location)


def read_captions(location: str, layout: Layout | None = None) -> Iterator[str]:
    layout, name = layout or Layout(), name_of(location).lower()
    ending = PurePosixPath(name.removesuffix(".gz")).suffix[1:].replace("ndjson", "jsonl")
    kind = layout.format or (ending if ending in get_args(Format) else "text")
    column = Column(layout.column, layout.names)
    try:
        if ending in ("xls", "xlsx", "ods", "zip") and not layout.format:
            raise InputError(f"{ending} files are not read; save it as CSV")
        if kind == "text" and layout.column:
            raise InputError("plain text has no columns; give --format too")
        with _fetched(location) as file:
            plain = gzip.GzipFile(fileobj=file, mode="r") if name.endswith(".gz") else file
            yield from _read(plain, kind, column)
    except UnicodeDecodeError:
        cause = "the text is not UTF-8; save it again as UTF-8"
    except ijson.JSONError as error:
        cause = f"this is not JSON ({str(error).splitlines()[0]})"
    except (InputError, OSError, EOFError, csv.Error, zlib.error) as error:
        cause = str(error)
    else:
        return
    raise InputError(f"{name_of(location)}: {cause}")


@contextmanager
def _fetched(location: str) -> Iterator[IO[bytes]]:
    """Copy it to a temporary file, since some formats cannot be read from start to end."""
    with tempfile.TemporaryFile() as copy:
        if location == STDIN:
            shutil.copyfileobj(sys.stdin.buffer, copy)
        else:
            with open_url(location) as original:
                shutil.copyfileobj(original, copy)
        copy.seek(0)
        yield copy


def _read(file: Any, kind: str, column: Column) -> Iterator[str]:
    if kind == "parquet":
        yield from read_parquet(file, column)
        return
    with io.TextIOWrapper(file, "utf-8-sig", newline="") as text:
        if kind == "json":
            yield from _read_json(text, column)
        elif kind == "jsonl":
            yield from _read_json_lines(text, column)
        elif kind == "text":
            yield from text
        else:
            yield from read_delimited(text, "\t" if kind == "tsv" else ",", column)


def read_parquet(file: IO[bytes], column: Column) -> Iterator[str]:
    """A null is an empty caption, so that rows keep their places."""
    try:
        import pyarrow.parquet
    except ImportError:
        raise SettingError("reading Parquet needs pyarrow; `pip install pyarrow`") from None
    try:
        table = pyarrow.parquet.ParquetFile(file, buffer_size=2**20, pre_buffer=False)
        name = column.among(table.schema_arrow.names)
        for batch in table.iter_batches(1024, columns=[name]):
            for value in batch[name].to_pylist():
                yield from _strings(value, name)
    except pyarrow.ArrowException as error:
        raise InputError(f"this cannot be read as Parquet ({error})") from None


def _read_json_lines(lines: IO[str], column: Column) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        try:
            value, name = json.loads(line.strip() or "null"), "it"
            if isinstance(value, dict):
                value = value[name := column.among(list(value))]
            yield from _strings(value, name)
        except json.JSONDecodeError as error:
            raise InputError(f"line {number} is not JSON: {error.msg}") from None
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None


def _read_json(text: IO[str], column: Column) -> Iterator[str]:
    """It is read twice: to find the best place for captions, and to take them from there."""
    fields = [f"item.{header}" for header in column.headers]
    if column.given:
        ranked = [f"annotations.{fields[0]}", *fields, *column.headers]
    else:
        ranked = [*_JSON_PLACES, *fields, *column.headers]
    ranked = [place + ending for place in ranked for ending in ("", ".item")]
    present = {place for place, _ in _json_strings(text) if place in ranked}
    if not present:
        raise InputError("no captions were found; expected COCO's JSON, or a list of captions")
    best = min(present, key=lambda place: (place in column.headers, ranked.index(place)))
    text.seek(0)
    yield from (value for place, value in _json_strings(text) if place == best)


def _json_strings(text: IO[str]) -> Iterator[tuple[str, str]]:
    events = ijson.parse(ijson.from_iter(_chunks(text)))
    return ((place.lower(), value) for place, event, value in events if event == "string")


def _chunks(text: IO[str]) -> Iterator[bytes]:
    while chunk := text.read(2**16):
        yield chunk.encode()


def _strings(value: object, name: str) -> Iterator[str]:
    for each in value if isinstance(value, list) else [value]:
        if not isinstance(each, str | None):
            raise InputError(f"{name} holds {str(each)[:40]}, which is not text")
        yield each or ""
