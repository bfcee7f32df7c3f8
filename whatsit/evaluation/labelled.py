"""A folder of images whose true classes are listed in its `labels.csv`."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from whatsit.domain.errors import InputError
from whatsit.ingest.documents.document import Layout, open_document
from whatsit.ingest.sheets.rows import NoHeaderError, read_sheet

COLUMNS = {"image": "image", "label": "label"}


@dataclass(frozen=True)
class LabelledImage:
    path: Path
    truth: str


def read_labelled(folder: Path) -> list[LabelledImage]:
    with open_document(str(folder / "labels.csv"), Layout()) as document:
        rows = {}
        with suppress(NoHeaderError):  # A class may be called "none".
            rows = read_sheet(document, COLUMNS, lambda found: len(found) == 2, blanks=()).rows
        if not rows:
            raise InputError("expected the header `image,label`, then a row for each image")
        for number, cells in rows.items():
            if not ("label" in cells and (folder / cells.get("image", "")).is_file()):
                raise InputError(f"row {number}: expected an image that exists, and one label")
    return [LabelledImage(folder / cells["image"], cells["label"]) for cells in rows.values()]
