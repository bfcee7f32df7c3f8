"""Changing a source: its reader's reports, its settings and its clock."""

from dataclasses import replace
from datetime import timedelta

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Refusal
from whatsit.domain.reports import GAP, Report
from whatsit.services.sightings import regroup_source
from whatsit.storage.database import Database, now
from whatsit.storage.frames.intake import insert_refusal
from whatsit.storage.frames.sources import lock_source, move_times, update_source
from whatsit.storage.labels.prototypes import lock_memory


def record_report(database: Database, source: str, report: Report) -> None:
    with database.write() as db:
        state = lock_source(db, source)
        update_source(
            db,
            source,
            skipped=state.skipped + report.skipped,
            dropped=state.dropped + report.dropped,
            error=state.error if report.error is None else report.error or None,
            last_heard_at=state.last_heard_at if report.error else now(db),
        )
        for each in report.unreadable:
            insert_refusal(db, Refusal(source, each.name, each.reason), state.timezone)
        is_new = not state.accepted and state.gap_s == GAP
        gap_s = report.gap_s or (report.first_gap_s if is_new else None)
        _configure(db, source, report.timezone, gap_s)


def configure(database: Database, source: str, zone: str | None, gap_s: float | None) -> None:
    """A zone applies to frames from now on, and a gap to past sightings as well."""
    with database.write() as db:
        _configure(db, source, zone, gap_s)


def _configure(db: sa.Connection, source: str, zone: str | None, gap_s: float | None) -> None:
    state = lock_source(db, source)
    update_source(db, source, timezone=zone or state.timezone, gap_s=gap_s or state.gap_s)
    if gap_s and gap_s != state.gap_s:
        lock_memory(db)
        regroup_source(db, source)


def shift_clock(database: Database, source: str, period: Filters, by: timedelta) -> int:
    """Move capture times, and return how many moved."""
    with database.write() as db:
        zone = lock_source(db, source).timezone
        lock_memory(db)
        if not (moved := move_times(db, replace(period, source=source), zone, by)):
            raise InputError(f"{source!r} has no frames that its clock timed in that period")
        regroup_source(db, source)
    return moved
