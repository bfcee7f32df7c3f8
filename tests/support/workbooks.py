"""The least xlsx file that a reader takes."""

import io
import zipfile
from xml.sax.saxutils import escape

_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def workbook(**sheets):
    """A sheet is a list of rows, or a dict from places such as "B2" to their cells."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        numbered = list(enumerate(sheets, 1))
        listed = "".join(f'<sheet name="{x}" sheetId="{n}" r:id="r{n}"/>' for n, x in numbered)
        book.writestr(
            "xl/workbook.xml",
            f'<workbook xmlns:r="{_RELATION}"><sheets>{listed}</sheets></workbook>',
        )
        parts = {f"r{n}": ("worksheet", f"worksheets/{n}.xml") for n, _ in numbered}
        book.writestr("xl/_rels/workbook.xml.rels", _relations(parts))
        book.writestr("_rels/.rels", _relations({"r": ("officeDocument", "xl/workbook.xml")}))
        for number, name in numbered:
            cells = "".join(_cell(*each) for each in _by_place(sheets[name]).items())
            sheet = f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"
            book.writestr(f"xl/worksheets/{number}.xml", sheet)
    return file.getvalue()


def _relations(parts):
    each = (
        f'<Relationship Id="{name}" Type="{_RELATION}/{kind}" Target="{target}"/>'
        for name, (kind, target) in parts.items()
    )
    return f"<Relationships>{''.join(each)}</Relationships>"


def _by_place(rows):
    if isinstance(rows, dict):
        return rows
    return {
        f"{x}{y}": c for y, row in enumerate(rows, 1) for x, c in zip("ABCDEF", row, strict=False)
    }


def _cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'
