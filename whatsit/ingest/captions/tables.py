"""Finding the captions in a table."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from whatsit.domain.errors import InputError
from whatsit.ingest.documents.tables import DELIMITERS, MAX_TITLE_ROWS, header_key, read_rows

CAPTION_HEADERS = ("caption", "captions", "text", "sentence", "description")
NAME_HEADERS = (
    *("commonname", "vernacularname", "englishname", "name", "names", "species"),
    *("scientificname", "label", "labels", "class", "classes"),
)
# A table's dialect, the rows above its captions, its width, and the captions' column.
_Found = tuple[dict[str, Any], int, int, int]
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
    """Yield the cells of one column. `usual` is the delimiter that its format suggests."""
    if sample := list(islice(filter(str.strip, text), SAMPLE_LINES)):
        found = _by_header(sample, usual, column) or _by_content(sample, usual, column)
        dialect, skip, width, place = found
        for row in read_rows(chain(sample, text), skip, width, strict=True, **dialect):
            yield from row[place : place + 1]


def _by_header(sample: Sequence[str], usual: str, column: Column) -> _Found | None:
    """Whatever is above the header is a title."""
    for delimiter in dict.fromkeys((usual, ",", *DELIMITERS)):
        rows = list(csv.reader(sample, **(dialect := _dialect(sample, delimiter, has_header=True))))
        if (above := _rows_above_header(rows, column)) is not None:
            header = rows[above]
            return dialect, above + 1, len(header), header.index(column.among(header))
    return None


def _by_content(sample: Sequence[str], usual: str, column: Column) -> _Found:
    """With no header, take the one column of prose."""
    tail = sample[(len(sample) - 1) // 2 :]  # Below any title.
    delimiter = next((d for d in (usual, *DELIMITERS) if all(d in x for x in tail)), usual)
    rows = list(csv.reader(sample, **(dialect := _dialect(sample, delimiter, has_header=False))))
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    is_wide = min(filled[len(filled) // 2 :]) > 1
    above = next(i for i, cells in enumerate(filled) if cells > 1) if is_wide else 0
    return dialect, above, len(rows[above]), _prose_place(rows[above:], column)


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


def _dialect(sample: Sequence[str], delimiter: str, *, has_header: bool) -> dict[str, Any]:
    """Many TSV files, such as Conceptual Captions, take quotes as plain characters."""
    starts = [cell for line in sample for cell in line.split("\t") if cell.startswith('"')]
    may_quote = has_header or any(map(_QUOTED_CELL.fullmatch, starts))
    # If all lines have as many tabs, no cell runs over them, and a quote left open is stray.
    is_even = len({line.count("\t") for line in sample}) == 1 and "\t" in sample[0]
    is_left_open = is_even and not all(map(_QUOTED_CELL.fullmatch, starts))
    is_raw = not may_quote or is_left_open or any(map(_STRAY_QUOTE.match, starts))
    return {"delimiter": delimiter, "quotechar": None if delimiter == "\t" and is_raw else '"'}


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
