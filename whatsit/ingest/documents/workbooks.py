"""A workbook's sheets, as the CSV that a spreadsheet would save."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from typing import IO

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_SHEET_BYTES
from whatsit.domain.text import without_controls

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_UNPACKED, MAX_CELLS = 16 * MAX_SHEET_BYTES, 8_000_000
_PLACE = re.compile(rb' r="([A-Z]{1,7})(\d{1,12})"[^<>]*(?<!/)>')  # Of a cell that holds something.


def sheets_as_csv(file: IO[bytes], wanted: str | None) -> Iterator[IO[str]]:
    """Yield the one that is wanted, or else each that is shown and not empty."""
    if len(data := file.read(MAX_SHEET_BYTES + 1)) > MAX_SHEET_BYTES:
        raise InputError(f"it is over the limit of {MAX_SHEET_BYTES >> 20} MiB; save it as CSV")
    try:
        _check_extent(io.BytesIO(data))
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for name in _chosen(book, wanted):
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                if rows := sheet.to_python(skip_empty_area=False):
                    csv.writer(text := io.StringIO()).writerows(map(_text, row) for row in rows)
                    text.seek(0)
                    yield text
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(f"it cannot be read as a workbook ({error}); save it as CSV") from None


def _chosen(book: CalamineWorkbook, wanted: str | None) -> list[str]:
    if not wanted:
        return [x.name for x in book.sheets_metadata if x.visible == SheetVisibleEnum.Visible]
    if not (named := [name for name in book.sheet_names if name.lower() == wanted.lower()]):
        raise InputError(f"it has no sheet {wanted!r} among {', '.join(book.sheet_names)}")
    return named


def _check_extent(file: IO[bytes]) -> None:
    """The reader makes room for every cell up to the farthest, and a stray one may be far out."""
    if not zipfile.is_zipfile(file):
        return
    with zipfile.ZipFile(file) as book:
        if sum(part.file_size for part in book.infolist()) > MAX_UNPACKED:
            raise InputError(f"it unpacks to more than {MAX_UNPACKED >> 20} MiB; save it as CSV")
        for part in filter(lambda name: "worksheets/" in name, book.namelist()):
            letters, rows = b"", 0
            for place in _PLACE.finditer(book.read(part)):
                letters, rows = max(letters, place[1].rjust(7, b"@")), max(rows, int(place[2]))
            columns = sum((letter - ord("@")) * 26**i for i, letter in enumerate(letters[::-1]))
            if columns * rows > MAX_CELLS:
                raise InputError(f"a sheet spans more than {MAX_CELLS:,} cells; save it as CSV")


def _text(cell: object) -> str:
    """A workbook keeps camera 7 as 7.0."""
    return without_controls(str(int(cell) if isinstance(cell, float) and cell % 1 == 0 else cell))
