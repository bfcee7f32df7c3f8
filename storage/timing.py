"""The columns that say when a frame was captured."""

from datetime import datetime, timedelta
from typing import Any

from whatsit.clocks import is_plausible, read_zone
from whatsit.frames import Pace


def time_columns(
    captured_at: datetime, received_at: datetime, zone: str | None, pace: Pace, *, doubted: bool
) -> dict[str, Any]:
    """With no `zone`, a time keeps its own offset, and one that has none gets this computer's."""
    if zone:
        here = read_zone(zone)
        captured_at = captured_at.replace(tzinfo=captured_at.tzinfo or here).astimezone(here)
    elif not captured_at.tzinfo:
        captured_at = captured_at.astimezone()
    suspect = doubted or not is_plausible(captured_at, received_at)
    # A frame of the present was seen at about its arrival, whatever its camera's clock says.
    second_best = None if pace is Pace.BACKFILL else received_at
    return {
        "captured_at": captured_at,
        "local_date": captured_at.date(),
        "utc_offset_s": (captured_at.utcoffset() or timedelta()).total_seconds(),
        "time_suspect": suspect,
        "seen_at": second_best if suspect else captured_at,
    }
