"""The columns that say when a frame was captured, and what is known of its source's clock."""

from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from whatsit.domain.clocks import in_zone, is_plausible
from whatsit.domain.frames import Priority
from whatsit.domain.skew import WrongClock
from whatsit.storage.tables import source_states

_CLOCK = TypeAdapter[WrongClock | None](WrongClock | None)


def time_columns(
    captured_at: datetime,
    received_at: datetime,
    zone: str | None,
    priority: Priority,
    *,
    doubted: bool,
) -> dict[str, Any]:
    captured_at = in_zone(captured_at, zone)
    suspect = doubted or not is_plausible(captured_at, received_at)
    # A frame of the present was seen at about its arrival, whatever its camera's clock says.
    second_best = None if priority is Priority.BACKFILL else received_at
    return {
        "captured_at": captured_at,
        "local_date": captured_at.date(),
        "utc_offset_s": round((captured_at.utcoffset() or timedelta()).total_seconds()),
        "time_suspect": suspect,
        "seen_at": second_best if suspect else captured_at,
    }


def read_clock(stored: object) -> WrongClock | None:
    """Take a source's `clock` column."""
    return _CLOCK.validate_python(stored)


def write_clock(db: sa.Connection, source: str, clock: WrongClock | None) -> None:
    stored = _CLOCK.dump_python(clock, mode="json")
    db.execute(source_states.update().filter_by(source=source).values(clock=stored))
