"""A list of names, each with its scientific name if the list gives one."""

import csv
import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_LISTED_NAMES, MAX_SHEET_BYTES
from whatsit.domain.text import checked_name, printable, without_controls
from whatsit.ingest.captions.files import strings_in
from whatsit.ingest.captions.tables import Column
from whatsit.ingest.documents.document import Document, Layout, lines_of, name_of, open_document
from whatsit.ingest.sheets.rows import TABLES, NoHeaderError, read_sheet
from whatsit.ingest.sheets.typed_lists import is_total, plain_names, typed_names
from whatsit.language.taxa import load_taxa

log = logging.getLogger(__name__)

Named = tuple[str, str | None]  # A name, and its scientific name.
MAX_SHOWN = 5
COLUMNS = {
    "common": "(common|english|vernacular|local)(name)?s? (common|vernacular)names?eng? "
    "speciesnames? names? labels? species",
    "scientific": "(scientific|latin|sci)(name)?s? binomial(name)? taxon(name)? species",
    "genus": "genus",
}
_BINOMIAL = r"[A-Z][a-z]+ [a-z]{3,}(?: [a-z]{3,})?"
_TAXON = re.compile(r"(?!Un(known|ident))[A-Z][a-z]+( .*)?")
_CELLS = re.compile(r"\t|[,;] ?\d+$")  # A comma alone may be part of a name, as in "Fox, red".
_WITH_BINOMIAL = re.compile(rf"(.+?) \(({_BINOMIAL})\)")


def read_species(location: str, layout: Layout | None = None) -> dict[str, str | None]:
    """Return a list that is short enough to limit a source to."""
    names: dict[str, str | None] = {}
    for name, taxon in read_names(location, layout or Layout()):
        names[checked_name(f"{name_of(location)}: a name", name)] = taxon
        if len(names) > MAX_LISTED_NAMES:
            raise InputError(f"{name_of(location)} has more than {MAX_LISTED_NAMES:,} names")
    if not names:
        raise InputError(f"{name_of(location)} has no names")
    return names


def read_names(location: str, layout: Layout) -> Iterator[Named]:
    """At the end it logs what was taken for names, and what was not."""
    left_out: list[str] = []
    taken, count = list[str](), 0
    with open_document(location, layout) as document:
        for named in _names(document, left_out):
            taken, count = [*taken[: MAX_SHOWN - 1], named[0]], count + 1
            yield named
    if taken:
        log.warning("%s", printable(f"{document.name}: took {_some(taken, count)}."))
    if left_out:
        message = f"left out {_some(left_out, len(left_out))}; `--format text` takes every line"
        log.warning("%s", printable(f"{document.name}: {message}."))


def _some(texts: list[str], count: int) -> str:
    """Show the first few, and the last."""
    shown = [repr(text[:40]) for text in (*texts[:-1][: MAX_SHOWN - 1], texts[-1])]
    if count > len(shown):
        shown.insert(-1, f"{count - len(shown):,} more")
    return ", ".join(shown)


def _names(document: Document, left_out: list[str]) -> Iterator[Named]:
    column = Column(document.layout.column, names=True)
    if document.layout.format == "text":
        return map(_split, filter(None, map(without_controls, strings_in(document, column))))
    if document.format in TABLES and not column.given and document.size <= MAX_SHEET_BYTES:
        with suppress(NoHeaderError):
            return iter(_from_sheet(document, left_out))
        if (lines := _one_column(document)) is not None:
            return map(_split, typed_names(lines, left_out))
        document = replace(document, format="csv") if document.format == "text" else document
    return map(_split, plain_names(strings_in(document, column), left_out))


def _from_sheet(document: Document, left_out: list[str]) -> list[Named]:
    """For a table of several columns, with a header that is known."""
    sheet = read_sheet(document, COLUMNS, lambda fields: bool(fields - {"genus"}), min_cells=2)
    is_one, found = sheet.headers.get("common") == sheet.headers.get("scientific"), []
    if is_one and "genus" in sheet.headers and sheet.headers["common"].lower() == "species":
        is_one = any(" " in row.get("common", "") for row in sheet.rows.values())  # No epithets.
    for number, row in sheet.rows.items():
        if any(map(is_total, (sheet.firsts[number], *row.values()))):
            left_out.append(sheet.firsts[number] or " ".join(row.values()))
        elif pair := _pair(row, is_one):
            found += [(name, pair[1]) for name in plain_names([pair[0]], left_out)]
    return found


def _one_column(document: Document) -> list[str] | None:
    """Return the lines of a list that is no table. A spreadsheet may have padded or quoted them."""
    lines = next(([*lines_of(text, keep_fences=True)] for text in document.texts()), [])
    filled = [line for line in lines if line.strip(",;\t\r\n ")]
    if document.format == "text":
        is_table = len(filled) > 1 and all(_CELLS.search(x.strip()) for x in filled[-2:])
        return None if is_table else [line.strip().rstrip(",;") for line in lines]
    if len(filled) == 1:
        return filled
    rows = [[*filter(str.strip, row)] for row in csv.reader(lines, delimiter=document.delimiter)]
    is_divided = any(all(mark in x.strip(",;| \r\n\t") for x in filled[-2:]) for mark in ";\t|")
    if is_divided or any(len(row) > 1 and not is_total(" ".join(row)) for row in rows):
        return None
    return [" ".join(row).strip(";") for row in rows]


def _pair(row: dict[str, str], is_one_column: bool) -> Named | None:
    taxon = None if is_one_column else row.get("scientific")
    if taxon and taxon.islower() and (" " in taxon or "genus" in row):
        taxon = (taxon if " " in taxon else f"{row['genus']} {taxon}").capitalize()
    if taxon and not _TAXON.fullmatch(taxon):
        if "common" not in row:
            return taxon, None
        log.warning("%s", printable(f"{taxon[:60]!r} is no scientific name, and is left out."))
        taxon = None
    if taxon:
        return taxon if row.get("common") in (None, row["scientific"]) else row["common"], taxon
    return _split(row["common"]) if "common" in row else None


def _split(line: str) -> Named:
    """Take "Red fox (Vulpes vulpes)" apart, but not "Pallet truck (Acme brand)"."""
    match = _WITH_BINOMIAL.fullmatch(line)
    return (match[1], match[2]) if match and load_taxa().has_genus(match[2]) else (line, None)
