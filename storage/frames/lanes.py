"""The queue of pending frames: whose turn it is, and what happens when it is long.

Each source has a lane for each priority. A frame's turn follows that of the last frame in its lane,
and a lane that was empty starts at the head of the queue. So the lanes take turns, and a quiet
camera waits for one frame of each busy one, not for their backlogs.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Priority
from whatsit.storage.frames.claims import is_free
from whatsit.storage.frames.images import HAS_IMAGE
from whatsit.storage.tables import frames, source_states
from whatsit.storage.totals import Total, count_by_source
from whatsit.storage.views import on_frames

MAX_LIVE = 16  # Frames of one source that wait for a worker. More would only be stale.

_PENDING = frames.c.state == "pending"
_SOURCES = sa.select(source_states.c.source).where(
    source_states.c.source.in_(sa.bindparam("sources"))
)
_IN_LANE = (
    sa.select(frames.c.turn)
    .where(_PENDING, frames.c.source == source_states.c.source)
    .where(frames.c.pace == sa.bindparam("priority"))
    .correlate(source_states)
)
_LAST_TURN = _IN_LANE.order_by(frames.c.turn.desc()).limit(1).scalar_subquery()
_HEAD = sa.select(sa.func.min(frames.c.turn)).where(_PENDING).scalar_subquery()
_NEXT_TURN = _SOURCES.add_columns(sa.func.coalesce(_LAST_TURN + 1, _HEAD, 0))
_SOME = _IN_LANE.limit(sa.bindparam("limit")).subquery()
_WAITING = _SOURCES.add_columns(sa.select(sa.func.count()).select_from(_SOME).scalar_subquery())


@dataclass(frozen=True)
class Lane:
    source: str
    priority: Priority

    def next_turn(self, db: sa.Connection) -> int:
        return next_turns(db, [self])[self]

    def drop_oldest(self, db: sa.Connection) -> int:
        """Drop all but the newest few, which inherit the earliest turns. Return how many went."""
        own = sa.select(frames.c.id).filter_by(source=self.source, pace=self.priority)
        free = own.where(_PENDING, is_free(db)).order_by(frames.c.turn)
        ids = db.scalars(free.with_for_update(skip_locked=True)).all()
        if stale := ids[:-MAX_LIVE]:
            dropped, kept = (frames.c.id.in_(part) for part in (stale, ids[-MAX_LIVE:]))
            db.execute(frames.update().where(dropped).values(state="dropped", lease=None))
            db.execute(frames.update().where(kept).values(turn=frames.c.turn - len(stale)))
        return len(stale)


def next_turns(db: sa.Connection, lanes: Collection[Lane]) -> dict[Lane, int]:
    """Their sources exist."""
    return _of_lanes(db, lanes, _NEXT_TURN)


def count_waiting(db: sa.Connection, lanes: Collection[Lane], limit: int) -> dict[Lane, int]:
    """Count each lane's frames, but no further than `limit`."""
    return dict.fromkeys(lanes, 0) | _of_lanes(db, lanes, _WAITING, limit=limit)


def _of_lanes(
    db: sa.Connection, lanes: Collection[Lane], query: sa.Select[str, int], **more: int
) -> dict[Lane, int]:
    """It takes one statement for each priority, however many sources there are."""
    found: dict[Lane, int] = {}
    for priority in {lane.priority for lane in lanes}:
        sources = [lane.source for lane in lanes if lane.priority is priority]
        rows = db.execute(query, {"sources": sources, "priority": priority, **more})
        found |= {Lane(source, priority): number for source, number in rows}
    return found


def pending_among(db: sa.Connection, ids: Collection[int]) -> set[int]:
    rows = db.execute(sa.select(frames.c.id, frames.c.state).where(frames.c.id.in_(ids)))
    return {frame_id for frame_id, state in rows if state == "pending"}


def count_pending(db: sa.Connection, sources: Collection[str]) -> int:
    query = sa.select(sa.func.count()).where(_PENDING, frames.c.source.in_(sources))
    return db.execute(query).scalar_one()


def count_failed(db: sa.Connection, sources: Collection[str], since: datetime) -> dict[str, int]:
    """Count the frames that were taken in from `since` on, and then failed."""
    query = (
        sa.select(frames.c.source, sa.func.count())
        .where(frames.c.state == "failed", frames.c.source.in_(sources))
        .where(frames.c.image.is_not(None), frames.c.received_at >= since)
    )
    return dict(db.execute(query.group_by(frames.c.source)).all())


def requeue_failed(db: sa.Connection, ids: Collection[int] | None, filters: Filters) -> list[int]:
    """They become backfill, which is never dropped and raises no alert. Return their ids."""
    query = sa.select(frames.c.id, frames.c.source).filter_by(state="failed")
    query = query.where(HAS_IMAGE, *on_frames(filters, frames))
    query = query.where(frames.c.id.in_(ids)) if ids else query
    failed = dict(db.execute(query.order_by(frames.c.id).with_for_update()).all())
    if absent := set(ids or ()) - failed.keys():
        raise InputError(f"frame {min(absent)} is not a failure with an image to try again")
    afresh = {"state": "pending", "attempts": 0, "leased_until": None, "reason": None}
    for frame_id, its_source in failed.items():
        turn = Lane(its_source, Priority.BACKFILL).next_turn(db)
        row = frames.update().filter_by(id=frame_id)
        db.execute(row.values(pace=Priority.BACKFILL, turn=turn, **afresh))
    count_by_source(db, Total.FAILED, failed.values(), step=-1)
    return list(failed)
