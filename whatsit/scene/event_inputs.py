"""What one live frame shows, as the input of the event state machine."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from whatsit.domain.frames import Box


@dataclass
class Detected:
    """A frame's subject, a thing, or a track."""

    label: str
    kinds: list[str]
    confidence: float
    box: Box | None
    zones: dict[str, datetime] = field(default_factory=dict)  # With the time that it entered each.


@dataclass(frozen=True)
class SeenTrack:
    thing_id: int  # Its latest.
    first_seen: datetime
    seen: Detected | None  # If this frame has a thing of it.
    zones: dict[str, datetime]  # Those that it is in, with the time that it entered each.
    exits: dict[str, datetime]  # Those that it has left.
    answers: dict[str, str]  # By question.
    texts: list[str]
    is_there: bool  # Also by a weak box, or because it stands where something now hides it.
    is_settled: bool
    patience_s: float


@dataclass(frozen=True)
class Crossing:
    track_id: int
    label: str
    kinds: list[str]
    line: str
    direction: str
    at: datetime


@dataclass(frozen=True)
class SeenAnswer:
    """About the whole frame, or a zone."""

    question: str
    zone: str | None
    answer: str | None
    confidence: float
    is_hidden: bool


@dataclass(frozen=True)
class SeenText:
    text: str
    format: str
    confidence: float
    box: Box
    track_id: int | None
    label: str | None  # Of the thing that it is on.
    kinds: list[str]


@dataclass(frozen=True)
class EventInput:
    frame_id: int
    seen_at: datetime
    received_at: datetime
    finished_at: datetime
    caption: str | None
    subject: Detected | None
    is_gated: bool  # While the subject stays, its box is then exactly the same.
    tracks: Mapping[int, SeenTrack] = field(default_factory=dict)
    # Untracked things, when frames are too far apart to confirm a track. They count at once.
    lone: list[Detected] = field(default_factory=list)
    crossings: list[Crossing] = field(default_factory=list)
    answers: list[SeenAnswer] = field(default_factory=list)
    texts: list[SeenText] = field(default_factory=list)
