"""Deciding which new frames are live, and when they were taken, whatever their clocks say."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from whatsit.domain.clocks import FRESH_FOR, in_zone, zone_for
from whatsit.domain.frames import EARLIEST, Frame, Priority, is_unset
from whatsit.domain.skew import WrongClock, observe
from whatsit.storage.frames.lanes import Lane, count_waiting
from whatsit.storage.frames.times import read_clock, write_clock


def correct_clocks(
    db: sa.Connection,
    new: Sequence[Frame],
    sources: Mapping[str, sa.Row[*tuple[Any, ...]]],
    arrival: datetime,
    backlog: int,
) -> list[Frame]:
    """Return them with `seen_at` and `is_current` set. `sources` has the locked rows."""
    stored = {name: read_clock(row.clock) for name, row in sources.items()}
    doubted = [Lane(name, Priority.PROMPT) for name, clock in stored.items() if clock]
    waiting, clocks, timed = count_waiting(db, doubted, backlog), dict(stored), []
    for frame in new:
        source = frame.source
        time = in_zone(frame.captured_at or arrival, zone_for(frame, sources[source].timezone))
        if _is_sent_at_once(frame):
            clocks[source] = observe(
                clocks[source],
                time.timestamp(),
                arrival.timestamp(),
                is_throttled=2 * waiting.get(Lane(source, frame.priority), 0) > backlog,
                may_stick=frame.time_origin != "file",  # Unpacked files often share one time.
            )
        timed.append(_corrected(frame, time, arrival, clocks[source]))
    for source, clock in clocks.items():
        if clock != stored[source]:
            write_clock(db, source, clock)
    return timed


def _is_sent_at_once(frame: Frame) -> bool:
    """Backfill and videos are known to be of the past, so they say nothing of a clock."""
    return frame.priority is not Priority.BACKFILL and frame.offset_s is None


def _corrected(frame: Frame, time: datetime, arrival: datetime, clock: WrongClock | None) -> Frame:
    real = clock.real_time(time, arrival) if clock else None
    if not _is_sent_at_once(frame):  # What a camera spooled belongs among its other frames.
        is_known = real and clock and clock.skew_s and frame.is_live
        return replace(frame, seen_at=real) if is_known else frame
    if clock and real and arrival - real < FRESH_FOR:
        return replace(frame, seen_at=real, is_current=clock.may_expire and not frame.is_file)
    if abs(arrival - time) < FRESH_FOR and not (frame.is_live or frame.is_file):
        return replace(frame, is_current=True)
    is_old_photo = time < EARLIEST and not is_unset(time)
    return replace(frame, seen_at=time) if is_old_photo else frame
