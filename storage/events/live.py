"""The stored event state of each live source, and the subjects of its new frames."""

import secrets
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from whatsit.scene.live_state import LiveState
from whatsit.storage.bulk import replace_rows
from whatsit.storage.database import now
from whatsit.storage.events.tables import live_states
from whatsit.storage.tables import frames, results

MAX_SLEEP = timedelta(seconds=10)  # A source that is online is checked this often.
_STATE = TypeAdapter(LiveState)


def read_live_states(db: sa.Connection, sources: Collection[str]) -> dict[str, LiveState]:
    query = sa.select(live_states.c.source, sa.cast(live_states.c.state, sa.Text))
    rows = db.execute(query.where(live_states.c.source.in_(sources)))
    return {source: _STATE.validate_json(text) for source, text in rows}


def write_live_states(
    db: sa.Connection, states: Mapping[str, tuple[LiveState, datetime | None]]
) -> None:
    """Take each source's, with the time at which it wakes. A version is only ever compared."""
    version = secrets.randbits(63)
    rows = [
        {"source": source, "state": _STATE.dump_python(state, mode="json")}
        | {"wakes_at": wakes_at, "version": version}
        for source, (state, wakes_at) in states.items()
    ]
    replace_rows(db, live_states, rows)


def live_versions(db: sa.Connection) -> dict[str, int]:
    return dict(db.execute(sa.select(live_states.c.source, live_states.c.version)).all())


def waking_sources(db: sa.Connection) -> set[str]:
    """Return those that may have something due. A time far ahead is from a wrong clock."""
    moment, wakes_at = now(db), live_states.c.wakes_at
    query = sa.select(live_states.c.source).where(~wakes_at.between(moment, moment + 2 * MAX_SLEEP))
    return set(db.scalars(query))


def read_subjects(
    db: sa.Connection, frame_ids: Collection[int]
) -> dict[int, sa.Row[*tuple[Any, ...]]]:
    """Return what each frame is of as a whole, with any correction applied."""
    is_corrected = results.c.corrected_id.is_not(None)
    query = sa.select(
        *frames.c["id", "received_at", "box_left", "box_top", "box_right", "box_bottom"],
        frames.c.has_motion_box.label("is_gated"),
        sa.func.coalesce(results.c.corrected_id, results.c.concept_id).label("concept_id"),
        sa.case((is_corrected, 1.0), else_=results.c.confidence).label("confidence"),
        *results.c["caption", "finished_at", "answered_by", "read_by"],
    )
    query = query.join_from(frames, results).where(frames.c.id.in_(frame_ids))
    return {row.id: row for row in db.execute(query)} if frame_ids else {}
