"""Changing a source: its reader's reports, its settings and its clock."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import ForbiddenError, InputError
from whatsit.domain.filters import Filters, is_within
from whatsit.domain.frames import EMPTY, OTHER, Refusal
from whatsit.domain.reports import GAP, Report
from whatsit.domain.texts import NEEDS_EXTRA, can_read
from whatsit.domain.tokens import ANYONE, UNCLAIMED, Scope, Token
from whatsit.domain.vocabulary import TRAPS_FIND_NOTHING, checked_names
from whatsit.services.changes import RegroupSource, Shift, apply_changes, apply_chosen, record
from whatsit.services.tracks.stages import catch_up
from whatsit.services.traps.offsets import choose_offset, keeps_offset
from whatsit.storage.database import Database, now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.browse import source_names
from whatsit.storage.frames.intake import insert_refusal
from whatsit.storage.frames.selection import extent_of, timed_by_camera
from whatsit.storage.frames.sources import lock_source, read_source, read_wants, update_source
from whatsit.storage.operations.tokens import is_in_use
from whatsit.storage.things.vocabularies import add_names, check_room, new_names, remove_names
from whatsit.storage.totals import note_learning_change
from whatsit.storage.traps.visits import trap_sources

log = logging.getLogger(__name__)

STEPS_AWAITED_S = 1  # After a reader changes a gap. Upkeep regroups the remaining sightings.
_COLUMNS = {  # By the fields of a report.
    "timezone": "timezone",
    "gap_s": "gap_s",
    "things": "things",
    "find_everyday": "finds_everyday",
    "read": "reads",
    "share": "is_shared",
}


def check_settings(deployment: Deployment, source: str, report: Report) -> None:
    """Raise `InputError` if the report asks for what would never be done."""
    if report.read and not (deployment.settings.broker_url or can_read()):  # Else workers read.
        raise InputError(NEEDS_EXTRA)
    if not (checked_names(report.find or ()) or report.find_everyday):
        return
    if not deployment.settings.things:
        raise InputError("WHATSIT_THINGS=false turns things off, so nothing can be found; unset it")
    with deployment.database.read() as db:
        if not report.no_find:  # That may make room.
            check_room(db, source, report.find or ())
        state, is_trap = read_source(db, source), source in trap_sources(db)
    stored = {"things": state.things, "share": state.is_shared} if state else {"things": True}
    settings = stored | report.settings
    if settings.get("share"):  # Other sources will look for the names.
        return
    if not settings["things"]:
        raise InputError(
            f"things are off for {source!r}, so nothing can be found; "
            "turn them on with `whatsit sources set --things`"
        )
    if is_trap:
        raise InputError(f"{source!r} is a camera trap, and {TRAPS_FIND_NOTHING}")


def record_report(
    database: Database, source: str, report: Report, token: Token | None = None
) -> None:
    with database.write() as db:
        state = lock_source(db, source, token.name if token else None)
        settings = report.settings
        if keeps_offset(db, source, state.timezone, report.timezone):
            del settings["timezone"]
        changes = _changes(db, state, settings)
        is_own = _owns(token, source, state.began_by)
        if not is_own and (changes or not _is_unclaimed(db, state.began_by)):
            raise ForbiddenError(
                f"this token neither began {source!r} nor was given it; "
                "make one that is, with `whatsit tokens add --source`"
            )
        if "share" in changes and token and Scope.ADMIN not in token.scopes:
            raise ForbiddenError("sharing affects every source, so it needs the scope admin")
        update_source(
            db,
            source,
            named_zone=report.timezone
            if is_own and "/" in (report.timezone or "")
            else state.named_zone,
            skipped=state.skipped + report.skipped,
            dropped=state.dropped + report.dropped,
            error=state.error if report.error is None else report.error or None,
            last_heard_at=state.last_heard_at if report.error else now(db),
        )
        for each in report.unreadable:
            insert_refusal(db, Refusal(source, each.name, each.reason), state.timezone)
        is_new = is_own and not state.accepted and state.gap_s == GAP
        defaults = {"gap_s": report.first_gap_s} if is_new and report.first_gap_s else {}
        if report.card_start and (zone := settings.get("timezone", state.timezone)):
            settings["timezone"] = choose_offset(db, source, str(zone), report.card_start)
        change_id = _configure(db, source, defaults | settings)
    if change_id:
        apply_changes(database, change_id, STEPS_AWAITED_S)


def with_parts(database: Database, filters: Filters, token: Token = ANYONE) -> Filters:
    """Have the filters' source cover its parts, and keep to the sources that the token may use."""
    if not (filters.source or token.sources):
        return filters
    with database.read() as db:
        names, whole = source_names(db), filters.source
    parts = [name for name in names if whole and name != whole and is_within(name, whole)]
    readable = (*token.sources, *filter(token.was_given, names))
    return replace(filters, parts=tuple(parts), sources=readable)


def has_attributes(database: Database, source: str) -> bool:
    """Return whether it has questions, or reads."""
    with database.read() as db:
        wants = read_wants(db, [source])[source]
    return bool(wants.get("questions") or wants.get("reads"))


def owns(database: Database, token: Token, source: str) -> bool:
    with database.read() as db:
        state = read_source(db, source)
    return bool(state and _owns(token, source, state.began_by))


def _owns(token: Token | None, source: str, began_by: str | None) -> bool:
    """A caller with no token has the database itself."""
    if token is None or Scope.ADMIN in token.scopes:
        return True
    return token.name == began_by or token.was_given(source)


def _is_unclaimed(db: sa.Connection, began_by: str | None) -> bool:
    """Then any sender may report counts, so that a robot outlasts an upgrade or a new token."""
    return began_by == UNCLAIMED or (began_by is not None and not is_in_use(db, began_by))


def configure(database: Database, source: str, report: Report) -> None:
    """Settings apply to frames from now on, and a gap to past sightings as well."""
    with database.write() as db:
        change_id = _configure(db, source, report.settings)
    if change_id:
        apply_changes(database, change_id)


def _configure(db: sa.Connection, source: str, settings: Mapping[str, Any]) -> int | None:
    state = lock_source(db, source, UNCLAIMED)
    if names := settings.get("no_find"):
        remove_names(db, source, names)
    changes = _changes(db, state, settings)
    if names := changes.get("find"):
        if own := {EMPTY, OTHER}.intersection(map(str.lower, names)):
            raise InputError(f"{own.pop()!r} is whatsit's own label, and is no name to find")
        add_names(db, source, names)
    if columns := {_COLUMNS[field]: new for field, new in changes.items() if field in _COLUMNS}:
        update_source(db, source, **columns)
    if changes.keys() & {"find_everyday", "share"}:
        note_learning_change(db)
    if state.accepted and (names or changes.get("find_everyday")):
        log.warning(
            "%r has stored frames, which keep their things until `whatsit relabel --things`.",
            source,
        )
    if state.accepted and changes.get("read"):
        log.warning("%r has stored frames, which `whatsit relabel` will read.", source)
    if "gap_s" in changes and state.accepted:
        return record(db, RegroupSource(source=source))
    return None


def _changes(
    db: sa.Connection, state: sa.Row[*tuple[Any, ...]], settings: Mapping[str, Any]
) -> dict[str, Any]:
    """Return the settings that differ from the source's own."""

    def is_change(field: str, value: Any) -> bool:
        if field == "find":
            return bool(new_names(db, state.source, value))
        if field == "no_find":
            return bool(value)
        return bool(value != getattr(state, _COLUMNS[field]))

    return {field: value for field, value in settings.items() if is_change(field, value)}


def shift_clock(database: Database, source: str, period: Filters, by: timedelta) -> int:
    """Move capture times, and return how many moved."""
    shift = Shift(filters=(filters := replace(period, source=source)), by=by)
    # An earlier shift decides which frames are in the period.
    apply_chosen(database, shift.must_follow)
    with database.read() as db:
        if not (extent := extent_of(db, timed_by_camera(filters))):
            raise InputError(f"{source!r} has no frames that its clock timed in that period")
    try:
        is_valid = 1 < (extent.earliest + by).year <= (extent.latest + by).year < 9999
    except OverflowError:
        is_valid = False
    if not is_valid:
        raise InputError("that would move a frame off the calendar")
    with database.write() as db:
        shift.after, shift.last = extent.first_id - 1, extent.last_id
        change_id = record(db, shift)
    apply_changes(database, change_id)
    catch_up(database, [source])
    return extent.frames
