"""The stored event state of each live source, and the subjects of its new frames."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from whatsit.scene.live_state import LiveState
from whatsit.storage.database import now, upsert
from whatsit.storage.events.tables import live_states
from whatsit.storage.tables import frames, results

MAX_SLEEP = timedelta(seconds=10)  # A source that is online is checked this often.
_STATE = TypeAdapter(LiveState)


def read_live_state(db: sa.Connection, source: str) -> LiveState | None:
    state = db.scalar(sa.select(live_states.c.state).filter_by(source=source))
    return None if state is None else _STATE.validate_python(state)


def write_live_state(
    db: sa.Connection, source: str, state: LiveState, wakes_at: datetime | None
) -> None:
    columns = {"state": _STATE.dump_python(state, mode="json"), "wakes_at": wakes_at}
    insert = upsert(db, live_states).values(source=source, version=0, **columns)
    newer = columns | {"version": live_states.c.version + 1}
    db.execute(insert.on_conflict_do_update(index_elements=["source"], set_=newer))


def live_versions(db: sa.Connection) -> dict[str, int]:
    return dict(db.execute(sa.select(live_states.c.source, live_states.c.version)).all())


def waking_sources(db: sa.Connection, source: str | None = None) -> set[str]:
    """Return those that may have something due. A time far ahead is from a wrong clock."""
    moment, wakes_at = now(db), live_states.c.wakes_at
    query = sa.select(live_states.c.source).where(~wakes_at.between(moment, moment + 2 * MAX_SLEEP))
    return set(db.scalars(query.filter_by(source=source) if source else query))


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
        *results.c["caption", "finished_at"],
    )
    query = query.join_from(frames, results).where(frames.c.id.in_(frame_ids))
    return {row.id: row for row in db.execute(query)} if frame_ids else {}
