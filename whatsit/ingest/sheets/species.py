"""A list of names, each with its scientific name if the list gives one."""

import logging
import re
from contextlib import suppress
from pathlib import Path

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_LISTED_NAMES
from whatsit.domain.text import checked_name, printable, without_controls
from whatsit.ingest.captions.files import Layout, name_of, read_captions
from whatsit.ingest.sheets.rows import WORKBOOKS, NoHeaderError, read_sheet
from whatsit.language.taxa import load_taxa

log = logging.getLogger(__name__)

COLUMNS = {
    "common": "(common|english|vernacular|local)(name)?s? names? labels? species",
    "scientific": "(scientific|latin|sci)(name)?s? binomial(name)? taxon(name)? species",
    "genus": "genus",
}
_BINOMIAL = r"[A-Z][a-z]+ [a-z]{3,}(?: [a-z]{3,})?"
_TAXON = re.compile(r"(?!Un(known|ident))[A-Z][a-z]+( .*)?")
_WITH_BINOMIAL = re.compile(rf"(.+?) \(({_BINOMIAL})\)")


def read_species(file: str, column: str | None = None) -> dict[str, str | None]:
    """`file` is anything that `corpus add --names` reads, or a workbook."""
    pairs = _from_sheet(Path(file)) if not column and Path(file).is_file() else None
    if pairs is None:
        lines = filter(None, map(without_controls, read_captions(file, Layout(None, column, True))))
        pairs = [*map(_split, lines)]
    names = {checked_name(f"{name_of(file)}: a name", name): taxon for name, taxon in pairs}
    if not 0 < len(names) <= MAX_LISTED_NAMES:
        raise InputError(f"{name_of(file)} has {len(names)} names; give 1 to {MAX_LISTED_NAMES}")
    return names


def _from_sheet(path: Path) -> list[tuple[str, str | None]] | None:
    """Return None for any other file, and for a text file with no column of scientific names."""
    is_workbook = path.suffix.lower() in WORKBOOKS
    if not is_workbook and path.suffix.lower() not in (".csv", ".tsv", ".txt"):
        return None
    try:
        with suppress(NoHeaderError):
            sheet = read_sheet(
                path,
                COLUMNS,
                lambda fields: bool(fields - {"genus"}) if is_workbook else "scientific" in fields,
            )
            is_one = sheet.headers.get("common") == sheet.headers.get("scientific")
            if is_workbook or not is_one:
                return [*filter(None, (_pair(row, is_one) for row in sheet.rows.values()))]
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if is_workbook:
        raise InputError(
            f"{path}: it needs a column headed species, common name or scientific name"
        )
    return None


def _pair(row: dict[str, str], is_one_column: bool) -> tuple[str, str | None] | None:
    taxon = None if is_one_column else row.get("scientific")
    if taxon and taxon.islower() and (" " in taxon or "genus" in row):
        taxon = taxon.capitalize() if " " in taxon else f"{row['genus']} {taxon}"
    if taxon and not _TAXON.fullmatch(taxon):
        log.warning("%s", printable(f"{taxon[:60]!r} is no scientific name, and is left out."))
        taxon = None
    if taxon:
        return row.get("common", taxon), taxon
    return _split(row["common"]) if "common" in row else None


def _split(line: str) -> tuple[str, str | None]:
    """Take "Red fox (Vulpes vulpes)" apart, but not "Pallet truck (Acme brand)"."""
    match = _WITH_BINOMIAL.fullmatch(line)
    return (match[1], match[2]) if match and load_taxa().has_genus(match[2]) else (line, None)
