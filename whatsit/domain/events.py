"""Events, and the watches that say which of them a receiver wants."""

import re
from collections.abc import Collection
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from whatsit.domain.filters import is_within
from whatsit.domain.frames import EMPTY, Box
from whatsit.domain.texts import keys_in, text_key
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
    ANSWERED = auto()
    READ = auto()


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
    question: str | None = None
    answer: str | None = None
    previous: str | None = Field(default=None, description="The answer before that.")
    answers: dict[str, str] = Field(default={}, description="Its track's, by question.")
    text: str | None = Field(default=None, description="It is not to be trusted.")
    format: str | None = None
    texts: list[str] = Field(default=[], description="All that has been read on its track.")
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
    question: Names = []
    answer: Names = []
    text: Names = []
    each_zone: bool = Field(default=False, description="Tell of the picture and of every zone.")
    event: Annotated[list[EventType], BeforeValidator(_types)] = [*OF_PRESENCE, *OF_SOURCES]
    confidence: float = Field(default=CONFIDENCE, ge=0, le=1)
    patience: float = Field(default=PATIENCE, ge=0, le=10**9)

    @model_validator(mode="before")
    @classmethod
    def _filters_choose_the_events(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        asks, reads = given.get("question") or given.get("answer"), given.get("text")
        zone, line = given.get("zone"), given.get("line")
        if not (asks or reads or line):
            return given
        types = {
            EventType.CROSSED: line,
            EventType.ENTERED: zone and (asks or reads),
            **dict.fromkeys(OF_PRESENCE, zone and not (asks or reads)),
            EventType.ANSWERED: asks and not line,
            EventType.READ: reads and not (zone or line),
        }
        return {"event": [*(each for each in types if types[each]), *OF_SOURCES]} | given

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if not all(map(text_key, self.text)):
            raise ValueError("a text to wait for needs a letter or a digit")
        if self._asks_for_attributes and {*self.event} <= {*OF_PRESENCE, *OF_SOURCES}:
            raise ValueError("appeared and left have no text or answer; leave out the events")
        return self

    @property
    def _asks_for_attributes(self) -> bool:
        return bool(self.question or self.answer or self.text)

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
        if event.event in OF_SOURCES:
            return True
        if self._asks_for_attributes and not (self._has_answer(event) and self._has_text(event)):
            return False
        if event.event in OF_PRESENCE:
            return True
        is_there = event.zone in self.zone or event.line in self.line
        is_anywhere = not self.zone and not self.line
        return (is_there or is_anywhere) and bool(self.asked_for(event.label or "", event.kinds))

    def _has_answer(self, event: Event) -> bool:
        """An answer that has just changed is the only one that its event stands for."""
        answers = {event.question: event.answer or ""} if event.question else event.answers
        return not (self.question or self.answer) or any(
            _is_among(question, self.question) and _is_among(answer, self.answer)
            for question, answer in answers.items()
        )

    def _has_text(self, event: Event) -> bool:
        texts = [event.text] if event.text else event.texts
        return not self.text or any(text_key(x) in keys_in(y) for x in self.text for y in texts)


def _is_among(name: str, wanted: Collection[str]) -> bool:
    return not wanted or name.casefold() in map(str.casefold, wanted)


USUAL_KINDS = ["person", "vehicle", "animal"]


def receiver_label(name: str) -> str:
    """Return what people see of a receiver's name. An MQTT rule's is a hash."""
    return f"alert rule {name[:8]}" if re.fullmatch(r"[0-9a-f]{64}", name) else name
