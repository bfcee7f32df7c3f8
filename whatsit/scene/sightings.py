"""The rule for sightings: runs of one label, which ride over a stray frame and end at a gap."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

REACH = 2  # How many frames on each side decide whether a frame is a stray.


class Seen(NamedTuple):
    seen_at: datetime
    id: int
    local_date: date
    concept_id: int | None
    label: str | None  # None if there was nothing to see.
    is_corrected: bool
    has_box: bool

    @property
    def place(self) -> tuple[datetime, int]:
        return self.seen_at, self.id


def smoothed(frames: Sequence[Seen], gap: timedelta) -> list[Seen]:
    """Give each stray frame its neighbours' label."""
    return [
        frame._replace(label=frames[i - 1].label, concept_id=frames[i - 1].concept_id)
        if 0 < i < len(frames) - 1 and _is_stray(frames, i, gap)
        else frame
        for i, frame in enumerate(frames)
    ]


def _is_stray(frames: Sequence[Seen], i: int, gap: timedelta) -> bool:
    before, frame, after = frames[i - 1 : i + 2]
    if before.label is None or not before.label == after.label != frame.label:
        return False
    # A box between frames that have none is something that really came and went.
    if frame.is_corrected or (frame.has_box and not before.has_box and not after.has_box):
        return False
    around = [each.label for each in frames[max(0, i - REACH) : i + REACH + 1]]
    outnumbered = around.count(frame.label) < around.count(before.label)
    return outnumbered and after.seen_at - before.seen_at <= gap


def runs_of(frames: Sequence[Seen], gap: timedelta) -> list[list[Seen]]:
    runs: list[list[Seen]] = []
    for frame in frames:
        last = runs[-1][-1] if runs else None
        if last and last.label == frame.label and frame.seen_at - last.seen_at <= gap:
            runs[-1].append(frame)
        else:
            runs.append([frame])
    return [run for run in runs if run[0].label is not None]
