"""The state of a live source, as its events have reported it."""

from dataclasses import dataclass, field
from datetime import datetime

from whatsit.scene.answer_states import AnswerState
from whatsit.scene.event_inputs import Detected, SeenAnswer
from whatsit.scene.presence import Present


@dataclass
class TrackState:
    """A track, as its events have reported it."""

    thing_id: int
    seen: Detected
    frame_id: int
    first_seen: datetime
    last_seen: datetime
    ends_at: datetime | None = None  # While it is lost.
    misses: int = 0
    loitered: list[str] = field(default_factory=list)
    has_ended: bool = False  # A late frame may show that it went on after all.
    answers: dict[str, str] = field(default_factory=dict)
    texts: list[str] = field(default_factory=list)


@dataclass
class QuestionState:
    """A question about the whole frame or a zone."""

    state: AnswerState
    seen: SeenAnswer  # In the latest frame.
    told: str | None = None  # The last answer that was not null.


@dataclass
class ToldText:
    at: datetime  # When it was last read.
    track_id: int | None


@dataclass
class LiveState:
    """It is a stored format. Its times are capture times, but for those that say otherwise."""

    frame_id: int = 0  # The latest that has been processed.
    seen_at: datetime | None = None
    received_at: datetime | None = None  # When that frame arrived.
    live_at: datetime | None = None  # When a frame was last processed.
    is_offline: bool = False
    zones: dict[str, int] = field(default_factory=dict)  # Their ids.
    tracks: dict[int, TrackState] = field(default_factory=dict)
    ended: dict[int, TrackState] = field(default_factory=dict)  # While late frames may come.
    untold: dict[int, TrackState] = field(default_factory=dict)  # Only late frames have shown them.
    late_span: tuple[datetime, datetime] | None = None  # When those frames were processed.
    present: dict[str, list[Present]] = field(default_factory=dict)  # For each receiver.
    finished_at: datetime | None = None  # When the latest frame was committed.
    questions: dict[str, QuestionState] = field(default_factory=dict)
    texts: dict[str, ToldText] = field(default_factory=dict)  # By a hash of each.
