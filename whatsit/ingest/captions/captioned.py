"""Images with their captions, from Karpathy's JSON, COCO's JSON or JSON Lines."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from whatsit.domain.errors import InputError
from whatsit.ingest.captions.files import read_json_lines
from whatsit.ingest.documents.document import Layout, open_document


@dataclass(frozen=True)
class Captioned:
    path: Path | None  # None for captions that come without their image.
    captions: list[str]
    image_id: int | str

    def read(self) -> bytes:
        if self.path is None:
            raise InputError(f"the captions {self.image_id!r} have no image")
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise InputError(f"{self.path}: {error.strerror}") from error


def read_captioned(file: Path, images: Path | None = None, split: str = "train") -> list[Captioned]:
    """Paths start from `images`, or else the file's folder. Only Karpathy's JSON has splits."""
    is_json = file.suffix.lower() == ".json"
    with open_document(str(file), Layout("json" if is_json else "jsonl")) as document:
        for text in document.texts():
            rows = _read_json(text.read(), split) if is_json else read_json_lines(text)
            folder = images or file.parent
            if found := [_checked(where, row, folder) for where, row in rows if row is not None]:
                return found
        raise InputError(f"there are no captions in it, or none in the split {split!r}")


def _read_json(text: str, split: str) -> Iterator[tuple[str, Any]]:
    try:
        yield from _document(json.loads(text), split)
    except (ValueError, RecursionError, KeyError, TypeError) as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(
            f"not Karpathy's or COCO's JSON ({cause}); name JSON Lines *.jsonl"
        ) from None


def _document(document: Any, split: str) -> Iterator[tuple[str, Any]]:
    if "annotations" in document:
        captions = defaultdict(list)
        for annotation in document["annotations"]:
            captions[annotation["image_id"]].append(annotation["caption"])
        for image in document["images"]:
            if said := captions.get(image["id"]):
                name = image["file_name"]
                yield name, {"image": name, "captions": said, "image_id": image["id"]}
        return
    splits = ("train", "restval") if split == "train" else (split,)
    for image in document["images"]:
        if image["split"] in splits:
            name = str(Path(image.get("filepath", ""), image["filename"]))
            said = [sentence["raw"] for sentence in image["sentences"]]
            yield name, {"image": name, "captions": said, "image_id": image.get("cocoid", name)}


def _checked(where: str, row: Any, folder: Path) -> Captioned:
    match row:
        case {"captions": [*captions]} if all(isinstance(caption, str) for caption in captions):
            image = row.get("image")
        case _:
            raise InputError(f'{where}: expected {{"image": "a.jpg", "captions": ["a fox", ...]}}')
    if not (captions := [caption for caption in captions if any(map(str.isalnum, caption))]):
        raise InputError(f"{where} has no caption")
    path = None if image is None else folder / str(image)
    if path and not path.is_file():
        raise InputError(f"{where}: there is no image at {path}; --images sets the folder")
    return Captioned(path, captions, row.get("image_id", image or where))
