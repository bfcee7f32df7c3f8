"""Where the pictures of a COCO file lie. Nothing is read from outside their folder."""

import os
import re
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

from whatsit.domain.errors import InputError

MAX_DEPTH = 32  # Folders at the end of a file name that are tried.
_UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}(-|__)")  # Label Studio puts it before a file's name.


def folders_for(file: Path, images: Path | None) -> list[Path]:
    """CVAT and COCO itself put `annotations/instances_SUBSET.json` beside a folder for SUBSET."""
    beside = Path(os.path.abspath(file)).parent
    roots = [images] if images else [beside, beside.parent][: 1 + (beside.name == "annotations")]
    subset = file.stem.removeprefix("instances_").strip(".")
    inside = ("", f"images/{subset}", subset, "images")
    return [root / name for root in roots for name in inside if os.path.isdir(root / name)]


def find_picture(file_name: str, folders: list[Path]) -> Path:
    """Return the file that has the longest ending of the name, which may be another machine's."""
    names = file_name, unquote(file_name).replace("/?d=", "/")  # It may be Label Studio's URL.
    composed = (normalize(form, name) for name in names for form in ("NFC", "NFD"))  # As on macOS.
    for spelling in dict.fromkeys([file_name, *composed]):
        parts = re.split(r"[/\\]+", spelling)
        below = parts[len(parts) - parts[::-1].index("..") :] if ".." in parts else parts
        endings = [Path(*below[start:]) for start in range(len(below))[-MAX_DEPTH:]]
        for ending in [*endings, Path(_UPLOAD_PREFIX.sub("", parts[-1]))]:
            for folder in folders:
                if os.path.isfile(folder / ending):
                    return folder / ending
    if ".." in parts:
        raise InputError("its name climbs out of the pictures' folder, where there is no such file")
    raise InputError("the picture is missing; put it beside the file, or under --images")
