"""The rule for sightings: frames in a row with one label, ended by another label or by a gap."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from whatsit.domain.frames import EMPTY

REACH = 2  # How many frames on each side decide whether a frame is a stray.
SURE = 0.7  # A frame with this confidence is never a stray.

Place = tuple[datetime, int]  # In a source's timeline: when a frame was seen, then its id.
BEFORE_ALL: Place = datetime.min.replace(tzinfo=UTC), 0


class TimelineFrame(NamedTuple):
    seen_at: datetime
    id: int
    local_date: date
    concept_id: int | None
    label: str | None
    is_corrected: bool
    has_box: bool
    confidence: float | None
    is_photo: bool  # It is from no sequence, so its neighbours say nothing of it.

    @property
    def place(self) -> Place:
        return self.seen_at, self.id


@dataclass(frozen=True)
class Sighting:
    concept_id: int
    first: Place
    last: Place
    local_date: date
    frames: int


def smoothed(frames: Sequence[TimelineFrame], gap: timedelta) -> list[TimelineFrame]:
    """Take the label from each empty frame, and give each stray frame its neighbours' label."""
    frames = [frame._replace(label=None) if frame.label == EMPTY else frame for frame in frames]
    return [
        frame._replace(label=frames[i - 1].label, concept_id=frames[i - 1].concept_id)
        if 0 < i < len(frames) - 1 and _is_stray(frames, i, gap)
        else frame
        for i, frame in enumerate(frames)
    ]


def _is_stray(frames: Sequence[TimelineFrame], i: int, gap: timedelta) -> bool:
    before, frame, after = frames[i - 1 : i + 2]
    if before.label is None or not before.label == after.label != frame.label:
        return False
    if frame.is_corrected or frame.is_photo or (frame.confidence or 0) >= SURE:
        return False
    # A box between frames that have none is something that really came and went.
    if frame.has_box and not before.has_box and not after.has_box:
        return False
    around = [each.label for each in frames[max(0, i - REACH) : i + REACH + 1]]
    outnumbered = around.count(frame.label) < around.count(before.label)
    return outnumbered and after.seen_at - before.seen_at <= gap


def sightings_in(frames: Sequence[TimelineFrame], gap: timedelta) -> list[Sighting]:
    """Group frames that have been `smoothed`."""
    groups: list[list[TimelineFrame]] = []
    for frame in frames:
        last = groups[-1][-1] if groups else None
        if last and last.label == frame.label and frame.seen_at - last.seen_at <= gap:
            groups[-1].append(frame)
        else:
            groups.append([frame])
    return [
        Sighting(first.concept_id, first.place, group[-1].place, first.local_date, len(group))
        for group in groups
        if (first := group[0]).label and first.concept_id
    ]


def splice(
    window: Sequence[TimelineFrame], gap: timedelta, head: Sighting | None, tail: Sighting | None
) -> list[Sighting]:
    """Group a window of smoothed frames, and join on what stored sightings have outside it.

    `head` covers the window's first frame, and its `frames` are those before that. `tail` is the
    same at the other end. While an edit is being applied, the frame at an end may have lost its
    label. It then stays where it is until the edit's own step comes to it.
    """
    new = sightings_in(window, gap)
    if head:
        if not new or new[0].first != window[0].place:
            new.insert(0, replace(head, last=window[0].place, frames=1))
        count = new[0].frames + head.frames
        new[0] = replace(new[0], first=head.first, local_date=head.local_date, frames=count)
    if tail:
        if not new or new[-1].last != window[-1].place:
            end = window[-1]
            new.append(replace(tail, first=end.place, local_date=end.local_date, frames=1))
        new[-1] = replace(new[-1], last=tail.last, frames=new[-1].frames + tail.frames)
    return new
