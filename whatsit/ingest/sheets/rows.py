"""A sheet's rows, under whichever of several headers each column has."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_SHEET_BYTES
from whatsit.domain.text import without_controls
from whatsit.ingest.captions.tables import DELIMITERS, MAX_TITLE_ROWS

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
BLANKS = frozenset({"na", "n/a", "#n/a", "nan", "null", "none", "-", "\u2013", "\u2014", "?"})

Columns = Mapping[str, str]  # Each field's headers as a pattern, the best first. See `_key`.
Table = Sequence[Sequence[str]]


class NoHeaderError(InputError):
    """No row has the columns that are needed."""


@dataclass(frozen=True)
class Sheet:
    headers: dict[str, str]  # Of each field that it has, as written.
    rows: dict[int, dict[str, str]]  # By their numbers. A blank cell is left out.


def read_sheet(path: Path, columns: Columns, is_header: Callable[[set[str]], bool]) -> Sheet:
    """Whatever is above the header is a title. Of a workbook, take the first sheet that has one."""
    seen: Sequence[str] = []
    for table in _tables(path):
        for above, row in enumerate(table[: MAX_TITLE_ROWS + 1]):
            if is_header({*(places := _places(row, columns))}):
                headers = {field: row[place] for field, place in places.items()}
                return Sheet(headers, dict(_rows(table, above, places)))
            seen = max(seen, [*filter(None, row)], key=len)
    raise NoHeaderError(", ".join(seen)[:200])


def _tables(path: Path) -> Iterator[Table]:
    try:
        if path.stat().st_size > MAX_SHEET_BYTES:
            raise InputError(f"it is larger than the limit of {MAX_SHEET_BYTES >> 20} MiB")
        if path.suffix.lower() in WORKBOOKS:
            with CalamineWorkbook.from_path(path) as book:
                for name in book.sheet_names:
                    rows = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                    yield [[*map(_text, row)] for row in rows]
        else:
            text = path.read_text("utf-8-sig")
            for delimiter in DELIMITERS:
                lines = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
                yield [[*map(_text, row)] for row in lines]
    except OSError as error:
        raise InputError(error.strerror or str(error)) from None
    except UnicodeError:
        raise InputError("the text is not UTF-8; save it as CSV UTF-8, or as xlsx") from None
    except (CalamineError, csv.Error) as error:
        raise InputError(f"it cannot be read as a spreadsheet ({error})") from None


def _text(cell: object) -> str:
    """A workbook keeps camera 7 as 7.0."""
    return without_controls(str(int(cell) if isinstance(cell, float) and cell % 1 == 0 else cell))


def _places(row: Sequence[str], columns: Columns) -> dict[str, int]:
    keys, places = [*map(_key, row)], {}
    for place, key in enumerate(keys):
        if place and key == "time":  # It is that of the date before it.
            keys[place] = keys[place - 1].replace("date", "") + "time"
    for field, patterns in columns.items():
        for pattern in patterns.split():
            if found := [i for i, key in enumerate(keys) if re.fullmatch(pattern, key)]:
                places[field] = found[0]
                break
    return places


def _key(header: str) -> str:
    """It makes "startdate" of "Start_date (dd/mm/yyyy)"."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", header.lower())


def _rows(table: Table, above: int, places: dict[str, int]) -> Iterator[tuple[int, dict[str, str]]]:
    header = table[above]
    for number, row in enumerate(table[above + 1 :], above + 2):
        if any(row[len(header) :]):
            raise InputError(
                f"row {number} has more cells than the header; put quotes round one with a comma"
            )
        cells = {field: row[place] for field, place in places.items() if place < len(row)}
        filled = {field: x for field, x in cells.items() if x and x.lower() not in BLANKS}
        if filled and row != header and not row[0].startswith("```"):
            yield number, filled
