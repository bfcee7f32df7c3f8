"""What a reader of a source yields. It is resumed only once its last frame is stored."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias

from whatsit.domain.frames import Frame, Refusal, Skip
from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.reports import Report
from whatsit.domain.text import storable

LACKING = "lacking"


@dataclass(frozen=True)
class SourceReport:
    source: str
    report: Report


@dataclass(frozen=True)
class LeftOut:
    """What a folder or a bag holds besides its photographs and videos."""

    source: str
    count: int
    message: str


@dataclass(frozen=True)
class GeometryFound:
    """Where a bag has a camera's pose, intrinsics and depth."""

    source: str
    origins: dict[str, str]


Reading: TypeAlias = Frame | Refusal | Skip | SourceReport | LeftOut | GeometryFound
Readings: TypeAlias = Generator[Reading]


def part_name(whole: str, part: str) -> str:
    """Name the source of a bag's topic or a card's folder. `whole` is the user's name, or empty."""
    return storable(f"{whole}/{part.lstrip('/')}" if whole else part)[-MAX_NAME_LENGTH:]
