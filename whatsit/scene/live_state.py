"""The state of a live source, as its events have reported it."""

from dataclasses import dataclass, field
from datetime import datetime

from whatsit.scene.event_inputs import Detected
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
