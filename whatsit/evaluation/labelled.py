"""A folder of images whose true classes are listed in its `labels.csv`."""

import csv
from dataclasses import dataclass
from pathlib import Path

from whatsit.domain.errors import InputError
from whatsit.domain.text import without_controls
from whatsit.ingest.documents.document import Layout, open_document


@dataclass(frozen=True)
class LabelledImage:
    path: Path
    truth: str


def read_labelled(folder: Path) -> list[LabelledImage]:
    with open_document(str(folder / "labels.csv"), Layout()) as document:
        lines = [line for text in document.texts() for line in text]
        delimiter = max(",;\t", key=next(filter(str.strip, lines), "").count)
        rows = ([cell.strip() for cell in row] for row in csv.reader(lines, delimiter=delimiter))
        numbered = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
        header = [cell.lower() for cell in numbered[0][1]] if numbered else []
        if not {"image", "label"} <= set(header) or len(numbered) < 2:
            raise InputError("expected the header `image,label`, then a row for each image")
        images = []
        for number, row in numbered[1:]:
            cells = dict(zip(header, row, strict=False))
            path = folder / cells.get("image", "")
            if not cells.get("label") or any(row[len(header) :]) or not path.is_file():
                raise InputError(f"row {number}: expected an image that exists, and one label")
            images.append(LabelledImage(path, without_controls(cells["label"])))
    return images
