"""Images with their captions, from Karpathy's JSON, COCO's JSON or JSON Lines."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from whatsit.domain.errors import InputError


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
    try:
        text = file.read_text(encoding="utf-8-sig")
        rows = (
            _lines(text) if file.suffix.lower() != ".json" else _document(json.loads(text), split)
        )
        found = [_checked(where, row, images or file.parent) for where, row in rows]
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{file}: the text is not UTF-8; save it again as UTF-8") from error
    except ValueError as error:
        raise InputError(f"{file}: {error}") from error
    except RecursionError:
        raise InputError(f"{file}: the JSON is nested too deeply") from None
    except (KeyError, TypeError) as error:
        raise InputError(
            f"{file}: not Karpathy's or COCO's JSON ({error!r}); name JSON Lines *.jsonl"
        ) from error
    if not found:
        raise InputError(f"{file}: there are no captions in it, or none in the split {split!r}")
    return found


def _lines(text: str) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                yield f"line {number}", json.loads(line)
            except json.JSONDecodeError as error:
                raise ValueError(f"line {number} is not JSON: {error.msg}") from error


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
            raise ValueError(f'{where}: expected {{"image": "a.jpg", "captions": ["a fox", ...]}}')
    if not (captions := [caption for caption in captions if any(map(str.isalnum, caption))]):
        raise ValueError(f"{where} has no caption")
    path = None if image is None else folder / str(image)
    if path and not path.is_file():
        raise ValueError(f"{where}: there is no image at {path}; --images sets the folder")
    return Captioned(path, captions, row.get("image_id", image or where))
