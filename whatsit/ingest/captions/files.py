"""Captions, in whichever format people keep them."""

import json
import logging
from collections.abc import Iterator
from typing import IO, Any

import ijson

from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.text import printable
from whatsit.ingest.captions.tables import Column, read_delimited
from whatsit.ingest.documents.document import FENCE, Document, Layout, lines_of, open_document

log = logging.getLogger(__name__)

MAX_DEPTH = 64  # Of JSON's lists and objects, inside one another.
CHUNK = 2048
_DEEPER = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
# Where COCO's and Karpathy's files, and a plain list of strings, have their captions.
_JSON_PLACES = ("annotations.item.caption", "images.item.sentences.item.raw", "item")


def read_captions(location: str, layout: Layout | None = None) -> Iterator[str]:
    with open_document(location, layout := layout or Layout()) as document:
        yield from strings_in(document, Column(layout.column))


def strings_in(document: Document, column: Column) -> Iterator[str]:
    """Yield its lines, or the cells of one column."""
    if document.format == "parquet":
        yield from read_parquet(document.file, column)
        return
    if document.format == "text" and column.given:
        raise InputError("plain text has no columns; leave out --column, or give --format csv")
    for number, text in enumerate(document.texts()):
        if number:
            name = printable(document.name)
            log.warning("%s: only its first sheet was read; --sheet chooses another.", name)
            return
        if document.format == "json":
            yield from _read_json(text, column)
        elif document.format == "jsonl":
            for where, value in read_json_lines(text):
                yield from _field(where, value, column)
        elif document.format == "text":
            yield from lines_of(text)
        else:
            yield from read_delimited(lines_of(text), document.delimiter, column)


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


def read_json_lines(text: IO[str]) -> Iterator[tuple[str, Any]]:
    """Yield each line's place, for messages, and its value."""
    for number, line in enumerate(lines_of(text), 1):
        try:
            yield f"line {number}", json.loads(line.strip() or "null")
        except ValueError as error:
            raise InputError(f"line {number} is not JSON: {getattr(error, 'msg', error)}") from None
        except RecursionError:
            raise InputError(f"line {number} is nested too deeply") from None


def _field(where: str, value: Any, column: Column) -> list[str]:
    try:
        name = column.among(list(value)) if isinstance(value, dict) else None
        return _strings(value[name], name) if name else _strings(value, "it")
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def _read_json(text: IO[str], column: Column) -> Iterator[str]:
    """It is read twice: to find the best place for captions, and to take them from there."""
    fields = [f"item.{header}" for header in column.headers]
    if column.given:
        ranked = [f"annotations.{fields[0]}", *fields, *column.headers]
    else:
        ranked = [*_JSON_PLACES, *fields, *column.headers]
    ranked = [place + ending for place in ranked for ending in ("", ".item")]
    present = {place for place, _ in _json_strings(text, column) if place in ranked}
    if not present:
        raise InputError("no captions were found; expected COCO's JSON, or a list of captions")
    best = min(present, key=lambda place: (place in column.headers, ranked.index(place)))
    text.seek(0)
    yield from (value for place, value in _json_strings(text, column) if place == best)


def _json_strings(text: IO[str], column: Column) -> Iterator[tuple[str, str]]:
    # A little at a time, since each event has its whole path, and a chunk's are all made at once.
    chunks = (x.encode() for x in iter(lambda: text.readline(CHUNK), "") if not FENCE.fullmatch(x))
    events, depth = ijson.parse(ijson.from_iter(chunks), buf_size=CHUNK), 0
    try:
        for place, event, value in events:
            if event == "string":
                yield ".".join(map(column.key, place.split("."))), value
            elif (depth := depth + _DEEPER.get(event, 0)) > MAX_DEPTH:
                raise InputError(f"the JSON is nested deeper than the limit of {MAX_DEPTH}")
    except ijson.JSONError as error:
        raise InputError(f"this is not JSON ({str(error).splitlines()[0]})") from None


def _strings(value: Any, name: str) -> list[str]:
    values = value if isinstance(value, list) else [value]
    if others := [each for each in values if not isinstance(each, str | None)]:
        raise InputError(f"{name} holds {str(others[0])[:40]}, which is not text")
    return [each or "" for each in values]
