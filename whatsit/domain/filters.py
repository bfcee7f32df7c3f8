"""The filters that people put on frames and sightings."""

from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate


@dataclass(frozen=True)
class Filters:
    """A field that is empty lets everything through. Times are capture times."""

    source: str | None = None
    label: str | None = None
    kind: str | None = None
    since: datetime | None = None
    until: datetime | None = None  # Not included.
    min_confidence: float = 0
    sources: tuple[str, ...] = ()  # All that the caller may read, if its token is limited.
    parts: tuple[str, ...] = ()  # Of `source`, which then pass too.


def is_within(source: str, whole: str) -> bool:
    """A source's name covers its parts, such as a bag's topics: `robot-7/front`."""
    return f"{source}/".startswith(f"{whole}/")


def wholes_of(source: str) -> list[str]:
    """Return every name that the source is within, its own included."""
    return [*accumulate(source.split("/"), lambda whole, part: f"{whole}/{part}")]
