"""Events, and the watches that say which of them a receiver wants."""

import re
from collections.abc import Collection
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from whatsit.domain.filters import is_within
from whatsit.domain.frames import EMPTY, Box
from whatsit.domain.validation import Name, OneOrMore, listed

CONFIDENCE = 0.3
PATIENCE = 10.0  # seconds
KEPT_FOR = timedelta(days=7)  # An event, and the place of a rule that no process runs.


class EventType(StrEnum):
    APPEARED = auto()
    LEFT = auto()
    OFFLINE = auto()
    ONLINE = auto()
    TRACK_STARTED = auto()
    TRACK_ENDED = auto()
    ENTERED = auto()
    EXITED = auto()
    LOITERING = auto()
    CROSSED = auto()
    OBJECT_NEW = auto()
    OBJECT_MISSING = auto()
    OBJECT_MOVED = auto()
    OBJECT_FOUND = auto()


OF_PRESENCE = EventType.APPEARED, EventType.LEFT  # Each watch has its own.
OF_SOURCES = EventType.OFFLINE, EventType.ONLINE


class Event(BaseModel):
    """Every event has every field. Those that do not apply are null."""

    id: int = Field(default=0, description="It rises, and is the same each time that it is sent.")
    event: EventType
    source: str
    at: datetime = Field(description="When it happened, by the source's clock where that tells.")
    label: str | None = None
    kind: str | None = Field(default=None, description="The kind that the rule asked for.")
    kinds: list[str] = Field(default=[], description="All of the label's kinds.")
    count: int | None = Field(default=None, description="How many of those asked for are there.")
    confidence: float | None = None
    caption: str | None = None
    frame_id: int | None = None
    metadata: dict[str, Any] | None = Field(
        default=None, description="That frame's, while it is kept."
    )
    box: Box | None = None
    first_seen: datetime | None = None
    last_seen: datetime | None = None
    track_id: int | None = None
    zone: str | None = None
    dwell_s: float | None = None
    line: str | None = None
    direction: str | None = None
    object_id: int | None = None
    map: str | None = None
    position: list[float] | None = Field(default=None, description="X, Y and Z, in metres.")
    moved_from: list[float] | None = None
    error: str | None = Field(
        default=None, description="Why a source is offline, if that is known."
    )


def _types(given: Any) -> Any:
    return list(EventType) if isinstance(given := listed(given), list) and "all" in given else given


Names = OneOrMore[Name]


class Watch(BaseModel):
    """A filter that is empty lets everything through."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    label: Names = []
    kind: Names = []
    source: Names = []
    zone: Names = []
    line: Names = []
    each_zone: bool = Field(default=False, description="Tell of the picture and of every zone.")
    event: Annotated[list[EventType], BeforeValidator(_types)] = [*OF_PRESENCE, *OF_SOURCES]
    confidence: float = Field(default=CONFIDENCE, ge=0, le=1)
    patience: float = Field(default=PATIENCE, ge=0, le=10**9)

    @model_validator(mode="before")
    @classmethod
    def _a_line_asks_for_crossings(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and given.get("line")):
            return given
        of_zones = OF_PRESENCE if given.get("zone") else ()
        return {"event": [EventType.CROSSED, *of_zones, *OF_SOURCES]} | given

    @property
    def is_open(self) -> bool:
        return not self.label and not self.kind

    def covers(self, source: str) -> bool:
        return not self.source or any(is_within(source, whole) for whole in self.source)

    def asked_for(self, label: str, kinds: Collection[str]) -> list[str]:
        """Return the labels and kinds of its own that a thing is. With none, that is its label."""
        if label == EMPTY or self.is_open:
            return [] if label == EMPTY else [label]
        known = {name.casefold() for name in (label, *kinds)}
        labels = [name for name in self.label if name.casefold() == label.casefold()]
        return [*dict.fromkeys(labels + [name for name in self.kind if name.casefold() in known])]

    def places_among(self, zones: Collection[str]) -> list[str | None]:
        """Return where a thing in these zones counts. None is the whole picture."""
        if self.zone:
            return [zone for zone in zones if zone in self.zone]
        return [None, *(zones if self.each_zone else ())]

    def wants(self, event: Event) -> bool:
        if event.event not in self.event or not self.covers(event.source):
            return False
        if event.event in (*OF_PRESENCE, *OF_SOURCES):
            return True
        is_there = event.zone in self.zone or event.line in self.line
        is_anywhere = not self.zone and not self.line
        return (is_there or is_anywhere) and bool(self.asked_for(event.label or "", event.kinds))


USUAL_KINDS = ["person", "vehicle", "animal"]


def receiver_label(name: str) -> str:
    """Return what people see of a receiver's name. An MQTT rule's is a hash."""
    return f"alert rule {name[:8]}" if re.fullmatch(r"[0-9a-f]{64}", name) else name
