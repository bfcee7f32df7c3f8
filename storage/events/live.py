"""What has been told of each live source, and what its new frames have to tell."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import TypeAdapter

from whatsit.domain.frames import Box
from whatsit.scene.event_state import LiveState
from whatsit.storage.columns import box_of
from whatsit.storage.database import now, upsert
from whatsit.storage.events.tables import live_states
from whatsit.storage.tables import frames, results

MAX_SLEEP = timedelta(seconds=10)  # A source that is online is looked at this often.
_STATE = TypeAdapter(LiveState)


class Subject(NamedTuple):
    concept_id: int | None
    confidence: float
    box: Box | None
    is_gated: bool
    caption: str | None
    finished_at: datetime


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


def read_subjects(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, Subject]:
    query = sa.select(
        *frames.c["id", "is_tracked", "box_left", "box_top", "box_right", "box_bottom"],
        *results.c["concept_id", "corrected_id", "confidence", "caption", "finished_at"],
    )
    rows = (
        db.execute(query.join_from(frames, results).where(frames.c.id.in_(frame_ids)))
        if frame_ids
        else ()
    )
    return {
        row.id: Subject(
            concept_id=row.corrected_id or row.concept_id,
            confidence=1 if row.corrected_id else row.confidence or 0,
            box=box_of(row),
            is_gated=row.is_tracked,
            caption=row.caption,
            finished_at=row.finished_at,
        )
        for row in rows
    }
