"""What a reader of a source yields. It is resumed only once the last thing is safe."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias

from whatsit.domain.frames import Frame, Refusal, Skip
from whatsit.domain.reports import Report


@dataclass(frozen=True)
class News:
    source: str
    report: Report


Reading: TypeAlias = Frame | Refusal | Skip | News
Readings: TypeAlias = Generator[Reading]
