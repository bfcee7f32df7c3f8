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
from whatsit.domain.frames import Priority
from whatsit.storage.frames.claims import is_free
from whatsit.storage.frames.images import HAS_IMAGE
from whatsit.storage.tables import frames
from whatsit.storage.totals import count_failures

MAX_LIVE = 16  # Frames of one source that wait for a worker. More would only be stale.

_PENDING = frames.c.state == "pending"


@dataclass(frozen=True)
class Lane:
    source: str
    priority: Priority

    @property
    def _holds(self) -> sa.ColumnElement[bool]:
        return sa.and_(_PENDING, frames.c.source == self.source, frames.c.pace == self.priority)

    def next_turn(self, db: sa.Connection) -> int:
        last = sa.select(sa.func.max(frames.c.turn)).where(self._holds).scalar_subquery()
        head = sa.select(sa.func.min(frames.c.turn)).where(_PENDING).scalar_subquery()
        return int(db.execute(sa.select(sa.func.coalesce(last + 1, head, 0))).scalar_one())

    def count(self, db: sa.Connection, limit: int) -> int:
        waiting = sa.select(frames.c.turn).where(self._holds).limit(limit).subquery()
        return db.execute(sa.select(sa.func.count()).select_from(waiting)).scalar_one()

    def drop_oldest(self, db: sa.Connection) -> int:
        """Drop all but the newest few, which inherit the earliest turns. Return how many went."""
        free = sa.select(frames.c.id).where(self._holds, is_free(db)).order_by(frames.c.turn)
        ids = db.scalars(free.with_for_update(skip_locked=True)).all()
        if stale := ids[:-MAX_LIVE]:
            dropped, kept = (frames.c.id.in_(part) for part in (stale, ids[-MAX_LIVE:]))
            db.execute(frames.update().where(dropped).values(state="dropped", lease=None))
            db.execute(frames.update().where(kept).values(turn=frames.c.turn - len(stale)))
        return len(stale)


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


def requeue_failed(db: sa.Connection, ids: Collection[int] | None, source: str | None) -> list[int]:
    """They become backfill, which is never dropped and raises no alert. Return their ids."""
    query = sa.select(frames.c.id, frames.c.source).filter_by(state="failed")
    query = query.where(HAS_IMAGE, *([frames.c.source == source] if source else []))
    query = query.where(frames.c.id.in_(ids)) if ids else query
    failed = dict(db.execute(query.order_by(frames.c.id).with_for_update()).all())
    if absent := set(ids or ()) - failed.keys():
        raise InputError(f"frame {min(absent)} is not a failure with an image to try again")
    afresh = {"state": "pending", "attempts": 0, "leased_until": None, "reason": None}
    for frame_id, its_source in failed.items():
        turn = Lane(its_source, Priority.BACKFILL).next_turn(db)
        row = frames.update().filter_by(id=frame_id)
        db.execute(row.values(pace=Priority.BACKFILL, turn=turn, **afresh))
    count_failures(db, failed.values(), step=-1)
    return list(failed)
