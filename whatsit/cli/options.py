"""Checks on arguments that several commands share. A failed one is a wrong call, status 2."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from whatsit.domain.choices import FileFormat
from whatsit.domain.errors import InputError
from whatsit.domain.frame_fields import checked_rotation
from whatsit.domain.frames import Box, image_file
from whatsit.domain.text import checked_name, without_controls
from whatsit.domain.vocabulary import checked_names

T = TypeVar("T")
ID: dict[str, Any] = {"min": 1, "max": 2**63 - 1}  # The range of a row's id.
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only say what it would change.")]
ImagesFolder = Annotated[
    Path | None, typer.Option(help="Where the images' paths start, if not beside the file.")
]
Column = Annotated[
    str | None, typer.Option(help="A table's column: its header, or with none its number from 1.")
]
Format = Annotated[
    FileFormat | None, typer.Option("--format", help="If the file's name does not tell it.")
]
Sheet = Annotated[str | None, typer.Option(help="Of a workbook, by its name.")]
Heartbeat = Annotated[
    float | None,
    typer.Option(min=0, help="Seconds for which unchanged frames are skipped: 60. 0 skips none."),
]
Zone = Annotated[
    str | None, typer.Option(help="The camera's, such as Europe/Oslo or +01:00. It is remembered.")
]
Gap = Annotated[
    float | None, typer.Option(help="Seconds with no frame that end a sighting: 300 at first.")
]
Things = Annotated[
    bool | None,
    typer.Option("--things/--no-things", help="Whether to find its things. It is remembered."),
]
Find = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="Look for this in its frames. Repeatable, and remembered."),
]
FindEveryday = Annotated[
    bool | None,
    typer.Option(
        "--find-everyday/--no-find-everyday",
        help="Whether to look for every everyday name too. It is remembered.",
    ),
]
Read = Annotated[
    bool | None,
    typer.Option("--read/--no-read", help="Whether to read text and codes. It is remembered."),
]
Share = Annotated[
    bool | None,
    typer.Option(
        "--share/--no-share",
        help="Whether its names to find and its corrections hold for all sources.",
    ),
]


def _parser(parse: Callable[[str], T]) -> Callable[[str], T]:
    @wraps(parse)
    def checked(text: str) -> T:
        try:
            return parse(text)
        except (InputError, ValueError, OverflowError) as error:
            raise typer.BadParameter(str(error)) from None

    return checked


@_parser
def source(text: str) -> str:
    return checked_name("a source", text)


@_parser
def name(text: str) -> str:
    return checked_name("a name", text)


@_parser
def origin(text: str) -> str:
    return checked_name("an origin", text)


@_parser
def label(text: str) -> str:
    return checked_name("a label", without_controls(text))


@_parser
def box(text: str) -> Box:
    return Box.checked(text.split(","))


@_parser
def output(text: str) -> Path:
    """A file that will be written only after long work."""
    if (path := Path(text)).is_dir() or not os.access(path.parent, os.W_OK):
        raise InputError(f"cannot write a file at {path}")
    return path


def names_to_find(given: list[str] | None) -> list[str] | None:
    try:
        return [*checked_names(given)] if given else None
    except InputError as error:
        raise typer.BadParameter(str(error)) from None


def text_or_image(text: str | None, image: Path | None) -> AbstractContextManager[str | bytes]:
    if bool(text and text.strip()) == bool(image):
        raise typer.BadParameter("give either a text or --image")
    return image_file(image) if image else nullcontext(text or "")


def made_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise typer.BadParameter(f"cannot make the folder {path}: {error.strerror}") from None
    return path


@_parser
def time(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)


Source = Annotated[str, typer.Argument(parser=source, metavar="SOURCE")]
Label = Annotated[str, typer.Argument(parser=label)]
Output = Annotated[Path, typer.Argument(parser=output, metavar="FILE")]
Name = Annotated[str, typer.Argument(parser=name, metavar="NAME")]
Rotate = Annotated[
    int | None,
    typer.Option(
        parser=_parser(checked_rotation),
        metavar="DEGREES",
        help="Turn each picture clockwise by 90, 180 or 270, for a camera that is not upright.",
    ),
]
OnlyLabel = Annotated[str | None, typer.Option(parser=label)]
MinConfidence = Annotated[float, typer.Option(min=0, max=1, help="Leave out less sure labels.")]
OnlyKind = Annotated[str | None, typer.Option(parser=label, help="Such as bird.")]
OnlySource = Annotated[str | None, typer.Option(parser=source, help="Only this source's frames.")]
Time = Annotated[
    datetime | None,
    typer.Option(parser=time, help="A capture time in ISO 8601; UTC unless it says."),
]
