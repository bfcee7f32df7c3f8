"""Finding the captions in a table."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Literal

from whatsit.domain.errors import InputError
from whatsit.ingest.documents.tables import DELIMITERS, MAX_TITLE_ROWS, header_key

CAPTION_HEADERS = ("caption", "captions", "text", "sentence", "description")
NAME_HEADERS = (
    *("commonname", "vernacularname", "englishname", "name", "names", "species"),
    *("scientificname", "label", "labels", "class", "classes"),
)
Quoting = Literal[0, 3]  # csv.QUOTE_MINIMAL or csv.QUOTE_NONE
SAMPLE_LINES = 50
_QUOTED_CELL = re.compile(r'"([^"]|"")*"\s*')
_STRAY_QUOTE = re.compile(r'"([^"]|"")*+"\s*\S')
_NOT_PROSE = re.compile(r"\w+://\S*|[\d.,_\s-]*|\S+\.\w{3,4}(#\d+)?")  # A URL, number or file.


@dataclass(frozen=True)
class Column:
    """The column that was asked for, by its header or its number, else one with a usual header."""

    given: str | None = None
    names: bool = False

    @property
    def headers(self) -> tuple[str, ...]:
        if self.given:
            return (self.given.strip().lower(),)
        return NAME_HEADERS + CAPTION_HEADERS if self.names else CAPTION_HEADERS

    def matches(self, header: str) -> bool:
        return self.key(header) in self.headers

    def key(self, header: str) -> str:
        return header.strip().lower() if self.given or not self.names else header_key(header)

    def among(self, headers: Sequence[str]) -> str:
        if found := [header for header in headers if self.matches(header)]:
            return min(found, key=lambda header: self.headers.index(self.key(header)))
        listed = ", ".join(headers)[:200]
        raise InputError(f"there is no column {self.headers[0]!r} among {listed}; give --column")


def read_delimited(text: Iterator[str], usual: str, column: Column) -> Iterator[str]:
    """Whatever is above the header is a title. With no header, take the one column of prose."""
    sample = list(islice(filter(str.strip, text), SAMPLE_LINES))
    lines = chain(sample, text)
    for delimiter in dict.fromkeys((usual, ",", *DELIMITERS)):
        quoting = _quoting(sample, delimiter, has_header=True)
        rows = list(csv.reader(sample, delimiter=delimiter, quoting=quoting))
        if (above := _rows_above_header(rows, column)) is not None:
            header = rows[above]
            place = header.index(column.among(header))
            yield from _cells(lines, place, len(header), above + 1, delimiter, quoting)
            return
    if sample:
        yield from _read_headless(sample, lines, usual, column)


def _read_headless(
    sample: Sequence[str], lines: Iterator[str], usual: str, column: Column
) -> Iterator[str]:
    tail = sample[(len(sample) - 1) // 2 :]  # Below any title.
    delimiter = next((d for d in (usual, *DELIMITERS) if all(d in x for x in tail)), usual)
    quoting = _quoting(sample, delimiter, has_header=False)
    rows = list(csv.reader(sample, delimiter=delimiter, quoting=quoting))
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    is_wide = min(filled[len(filled) // 2 :]) > 1
    above = next(i for i, cells in enumerate(filled) if cells > 1) if is_wide else 0
    place = _prose_place(rows[above:], column)
    yield from _cells(lines, place, len(rows[above]), above, delimiter, quoting)


def _rows_above_header(rows: Sequence[list[str]], column: Column) -> int | None:
    """A title may say "Captions" too, and so may a caption. The header has the most cells."""
    ranks = {}
    for above, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        filled = sum(bool(cell.strip()) for cell in row)
        is_data = any(cell.strip().startswith(("http://", "https://")) for cell in row)
        if any(map(column.matches, row)) and not is_data and not (column.given or "").isdecimal():
            widths = [len(later) for later in rows[above + 1 :]]
            if filled > 1 or min(widths, default=0) <= len(row):
                ranks[above] = -filled, column.headers.index(column.key(column.among(row)))
    best = min(ranks, key=ranks.__getitem__, default=None)
    if best and len(rows[best]) == 1 and (column.names or best > 1):
        raise InputError(
            f"line {best + 1}, {rows[best][0]!r}, may be a header or not; delete the lines above "
            "it, or give --format text"
        )
    return best


def _quoting(sample: Sequence[str], delimiter: str, *, has_header: bool) -> Quoting:
    """Many TSV files, such as Conceptual Captions, take quotes as plain characters."""
    starts = [cell for line in sample for cell in line.split("\t") if cell.startswith('"')]
    may_quote = has_header or any(map(_QUOTED_CELL.fullmatch, starts))
    # If all lines have as many tabs, no cell runs over them, and a quote left open is stray.
    is_even = len({line.count("\t") for line in sample}) == 1 and "\t" in sample[0]
    is_left_open = is_even and not all(map(_QUOTED_CELL.fullmatch, starts))
    is_raw = not may_quote or is_left_open or any(map(_STRAY_QUOTE.match, starts))
    return csv.QUOTE_NONE if delimiter == "\t" and is_raw else csv.QUOTE_MINIMAL


def _prose_place(rows: Sequence[list[str]], column: Column) -> int:
    width = len(rows[0])
    if column.given:
        if not (column.given.isdecimal() and 0 < int(column.given) <= width):
            column.among(rows[0])
        return int(column.given) - 1

    def is_prose(cells: Sequence[str]) -> bool:
        return 2 * sum(not _NOT_PROSE.fullmatch(cell.strip(' "')) for cell in cells) > len(cells)

    places = [i for i in range(width) if is_prose([row[i] for row in rows if len(row) > i])]
    # A first row with words above the URLs or numbers is a header, though not one that is known.
    if width > 1 and (len(places) != 1 or sum(is_prose([cell]) for cell in rows[0]) > 1):
        column.among(rows[0])
    if not places and is_prose(rows[0][:1]):
        column.among(rows[0])
    return places[0] if places else 0


def _cells(
    lines: Iterator[str], place: int, width: int, skip: int, delimiter: str, quoting: Quoting
) -> Iterator[str]:
    rows = csv.reader(lines, delimiter=delimiter, quoting=quoting, strict=True)
    try:
        for row in islice(rows, skip, None):
            if any(cell.strip() for cell in row[width:]):
                raise InputError(
                    f"the row {delimiter.join(row)[:60]!r} has more cells than the first; "
                    f"put a caption that holds {delimiter!r} in quotes, or give --format text"
                )
            yield from row[place : place + 1]
    except csv.Error as error:
        raise InputError(
            f"a quotation mark is unmatched by line {rows.line_num} ({error})"
        ) from None
