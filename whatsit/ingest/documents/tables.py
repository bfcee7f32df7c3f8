"""What all tables have in common: delimiters, headers that are spelled in many ways, and rows."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from whatsit.domain.errors import InputError

DELIMITERS = ("\t", ";", ",", "|")
MAX_TITLE_ROWS = 10


def header_key(header: str) -> str:
    """It makes "startdate" of "Start_date (dd/mm/yyyy)"."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", header[:200].lower())


def read_rows(lines: Iterable[str], skip: int, width: int, **dialect: Any) -> Iterator[list[str]]:
    """Yield the rows after the first `skip`. `dialect` is as for `csv.reader`."""
    rows = csv.reader(lines, **dialect)
    delimiter = rows.dialect.delimiter
    try:
        for row in islice(rows, skip, None):
            if any(cell.strip() for cell in row[width:]):
                raise InputError(
                    f"the row {delimiter.join(row)[:60]!r} has more cells than the header or first "
                    f"row; quote a cell that holds {delimiter!r}, or give --format text for a list"
                )
            yield row
    except csv.Error as error:
        where = f"by line {rows.line_num} ({error})"
        raise InputError(f"a quotation mark is unmatched {where}") from None
