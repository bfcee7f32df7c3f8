"""A folder of images, or with a video, whose truth is listed in its `truth.jsonl`."""

from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box
from whatsit.domain.text import checked_name, without_controls
from whatsit.ingest.captions.files import read_captions, read_json_lines
from whatsit.ingest.documents.document import Layout, open_document
from whatsit.ingest.readers.listing import find_files
from whatsit.media.formats import is_video

Label = Annotated[str, AfterValidator(lambda text: checked_name("a label", without_controls(text)))]


class TrueThing(BaseModel):
    label: Label
    box: Annotated[Any, AfterValidator(Box.checked)]


class BoxedImage(BaseModel):
    image: Path
    things: list[TrueThing]


class TrackedThing(TrueThing):
    track: str = Field(coerce_numbers_to_str=True)


class BoxedMoment(BaseModel):
    offset_s: float = Field(ge=0, allow_inf_nan=False)
    things: list[TrackedThing]
    ignored: list[TrueThing] = []  # To find one of these is neither right nor wrong.


class TrapImage(BaseModel):
    image: Path
    label: Label
    visible: bool = True  # False if it carries its visit's species, and shows no animal.


Listed = TypeVar("Listed", BoxedImage, BoxedMoment, TrapImage)


def read_boxed(folder: Path) -> list[BoxedImage]:
    return _read(folder, BoxedImage)


def read_trapped(folder: Path) -> list[TrapImage]:
    return _read(folder, TrapImage)


def with_unseen(images: list[TrapImage], listing: Path | None) -> list[TrapImage]:
    """The listing has the names of the files that show no animal."""
    hidden = {line.strip() for line in read_captions(str(listing))} if listing else set()
    for each in images:
        each.visible &= each.image.name not in hidden
    return images


def read_tracked(folder: Path) -> list[BoxedMoment]:
    return _read(folder, BoxedMoment)


def video_in(folder: Path) -> Path:
    if len(videos := [*filter(is_video, find_files([folder]))]) != 1:
        raise InputError(f"{folder} holds {len(videos)} videos, and should hold one")
    return videos[0]


def _checked(folder: Path, row: Listed) -> Listed:
    if isinstance(row, BoxedMoment):
        if len({thing.track for thing in row.things}) < len(row.things):
            raise InputError("two things have the same track")
    elif (path := folder / row.image).is_file():
        row.image = path
    else:
        raise InputError(f"there is no image {row.image}")
    return row


def _read(folder: Path, model: type[Listed]) -> list[Listed]:
    with open_document(str(folder / "truth.jsonl"), Layout()) as document:
        rows = []
        for where, value in (x for text in document.texts() for x in read_json_lines(text)):
            try:
                rows += [_checked(folder, model.model_validate(value))] if value is not None else []
            except ValidationError as error:
                first = error.errors()[0]
                field = ".".join(map(str, first["loc"])) or "JSON"
                raise InputError(f"{where}: {field}: {first['msg']}") from None
            except InputError as error:
                raise InputError(f"{where}: {error}") from None
        if not any(isinstance(row, TrapImage) or row.things for row in rows):
            raise InputError(f"it lists no {'images' if model is TrapImage else 'things'}")
    return rows
