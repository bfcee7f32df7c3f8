"""The columns that say when a frame was captured."""

from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from whatsit.domain.clocks import claims_distant_past, in_zone, is_plausible
from whatsit.domain.frames import Frame, Priority
from whatsit.storage.tables import frames

RECENTLY = timedelta(days=2)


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


def was_reset(db: sa.Connection, frame: Frame, received_at: datetime) -> bool:
    """Whether a clock that has lately told the present now claims the distant past."""
    if not claims_distant_past(frame, received_at):
        return False
    same_clock = frames.c.source == frame.source, frames.c.time_origin == frame.time_origin
    lately = sa.exists().where(*same_clock, frames.c.seen_at > received_at - RECENTLY)
    return bool(db.scalar(sa.select(lately)))
