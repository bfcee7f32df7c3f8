"""A folder of images whose true things are listed in its `truth.jsonl`."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ValidationError

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box
from whatsit.domain.text import checked_name, without_controls


class TrueThing(BaseModel):
    label: Annotated[
        str, AfterValidator(lambda text: checked_name("a label", without_controls(text)))
    ]
    box: Annotated[Any, AfterValidator(Box.checked)]


class BoxedImage(BaseModel):
    image: Path
    things: list[TrueThing]


def read_boxed(folder: Path) -> list[BoxedImage]:
    listing, images = folder / "truth.jsonl", []
    try:
        text = listing.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{listing}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{listing}: save it in UTF-8 ({error})") from error
    for number, line in enumerate(text.split("\n"), 1):
        try:
            images += [_image(folder, line)] if line.strip() else []
        except InputError as error:
            raise InputError(f"{listing}, line {number}: {error}") from None
    if not any(image.things for image in images):
        raise InputError(f"{listing}: it lists no things")
    return images


def _image(folder: Path, line: str) -> BoxedImage:
    try:
        row = BoxedImage.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{'.'.join(map(str, first['loc'])) or 'JSON'}: {first['msg']}") from None
    if not (path := folder / row.image).is_file():
        raise InputError(f"there is no image {row.image}")
    return row.model_copy(update={"image": path})
