"""A sheet's rows, under whichever of several headers each column has."""

import csv
import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_SHEET_BYTES
from whatsit.domain.text import without_controls
from whatsit.ingest.documents.document import Document, lines_of
from whatsit.ingest.documents.tables import DELIMITERS, MAX_TITLE_ROWS, header_key, read_rows

TABLES = "text", "csv", "tsv", "workbook"
BLANKS = frozenset({"na", "n/a", "#n/a", "nan", "null", "none", "-", "\u2013", "\u2014", "?"})

Columns = Mapping[str, str]  # Each field's headers as a pattern, the best first. See `header_key`.


class NoHeaderError(InputError):
    """No row has the columns that are needed."""


@dataclass(frozen=True)
class Sheet:
    headers: dict[str, str]  # Of each field that it has, as written.
    rows: dict[int, dict[str, str]]  # By their numbers. A blank cell is left out.
    firsts: dict[int, str]  # Each row's first cell, where a total is marked.


def read_sheet(
    document: Document,
    columns: Columns,
    is_header: Callable[[set[str]], bool],
    min_cells: int = 1,
    blanks: Container[str] = BLANKS,
) -> Sheet:
    """Whatever is above the header is a title. Of a workbook, take the first sheet that has one."""
    seen: Sequence[str] = []
    for lines, delimiter in _tables(document):
        dialect: dict[str, Any] = {"delimiter": delimiter, "skipinitialspace": True}
        for number, row in enumerate(islice(csv.reader(lines, **dialect), MAX_TITLE_ROWS + 1), 1):
            places = _places(header := [*map(without_controls, row)], columns)
            if is_header({*places}) and sum(map(bool, header)) >= min_cells:
                # A quotation mark that is left open would swallow the rows after it.
                may_be_open = any(line.count('"') % 2 for line in lines)
                rows = read_rows(lines, number, len(header), strict=may_be_open, **dialect)
                return _sheet(header, places, enumerate(rows, number + 1), blanks)
            seen = max(seen, [*filter(None, header)], key=len)
    raise NoHeaderError(", ".join(seen)[:200])


def _tables(document: Document) -> Iterator[tuple[list[str], str]]:
    """Yield each sheet's lines with each delimiter, the likely ones first."""
    if document.format not in TABLES:
        raise InputError(f"a table is CSV, TSV or a workbook, and not {document.format}")
    if document.size > MAX_SHEET_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_SHEET_BYTES >> 20} MiB")
    for text in document.texts():
        lines = [*lines_of(text)]
        top = "".join(lines[: MAX_TITLE_ROWS + 1])
        yield from ((lines, each) for each in sorted(DELIMITERS, key=lambda each: each not in top))


def _places(row: Sequence[str], columns: Columns) -> dict[str, int]:
    keys, places = [*map(header_key, row)], {}
    for place, key in enumerate(keys):
        if place and key == "time":  # It is that of the date before it.
            keys[place] = keys[place - 1].replace("date", "") + "time"
    for field, patterns in columns.items():
        for pattern in patterns.split():
            if found := [i for i, key in enumerate(keys) if re.fullmatch(pattern, key)]:
                places[field] = found[0]
                break
    return places


def _sheet(
    header: list[str],
    places: dict[str, int],
    rows: Iterable[tuple[int, list[str]]],
    blanks: Container[str],
) -> Sheet:
    sheet = Sheet({field: header[place] for field, place in places.items()}, {}, {})
    for number, written in rows:
        row = [*map(without_controls, written)]
        cells = {field: row[place] for field, place in places.items() if place < len(row)}
        filled = {field: x for field, x in cells.items() if x and x.lower() not in blanks}
        if any(map(str.isalnum, "".join(filled.values()))) and row != header:
            sheet.rows[number], sheet.firsts[number] = filled, row[0]
    return sheet
