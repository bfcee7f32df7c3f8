"""A folder of images whose true classes are listed in its `labels.csv`."""

import csv
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

from whatsit.domain.errors import InputError
from whatsit.domain.text import without_controls


@dataclass(frozen=True)
class LabelledImage:
    path: Path
    truth: str
    set_name: str


def read_labelled(folder: Path) -> list[LabelledImage]:
    listing = folder / "labels.csv"
    try:
        text = listing.read_text(encoding="utf-8-sig")
        delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
        reader = csv.reader(StringIO(text), delimiter=delimiter)
        rows = [[cell.strip() for cell in row] for row in reader]
    except OSError as error:
        raise InputError(f"{listing}: {error.strerror}") from error
    except (UnicodeDecodeError, csv.Error) as error:
        raise InputError(f"{listing}: save it as CSV in UTF-8 ({error})") from error
    numbered = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
    header = [cell.lower() for cell in numbered[0][1]] if numbered else []
    if not {"image", "label"} <= set(header) or len(numbered) < 2:
        raise InputError(f"{listing}: expected the header `image,label`, then a row for each image")
    images = []
    for number, row in numbered[1:]:
        cells = dict(zip(header, row, strict=False))
        path = folder / cells.get("image", "")
        if not cells.get("label") or any(row[len(header) :]) or not path.is_file():
            raise InputError(
                f"{listing}, row {number}: expected an image that exists, and one label"
            )
        images.append(LabelledImage(path, without_controls(cells["label"]), folder.resolve().name))
    return images
