"""Leases on pending frames. Only the holder of a frame's latest lease can finish it."""

import logging
import math
import uuid
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from typing import Any

import sqlalchemy as sa

from whatsit.domain.frames import Box, Priority
from whatsit.storage.columns import box_of
from whatsit.storage.database import now, try_lock
from whatsit.storage.frames.photos import IS_PHOTO
from whatsit.storage.frames.sources import read_wants
from whatsit.storage.tables import frames
from whatsit.storage.totals import Total, count_by_source
from whatsit.storage.traps.tables import card_frames

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
LOOKAHEAD = 48  # Batches, among which sources are chosen.
QUIET_SHARE = 0.25  # Of a batch. With more, an overload would fall on a few cameras alone.
_IN_TURN = frames.c.turn, frames.c.id
_FRAMES = sa.select(frames, IS_PHOTO.label("is_photo"))
LONG_AGO = datetime.fromtimestamp(0, UTC)


@dataclass(frozen=True)
class ClaimedFrame:
    id: int
    source: str
    image: str
    box: Box | None
    burst: str | None = None
    wants_things: bool = True
    is_from_card: bool = False
    has_motion_box: bool = False
    reads: bool = False
    questions: int | None = None  # The version of its source's, if that has any.
    at: float | None = None  # Its place in its sequence, in seconds. A lone photo has none.
    quiet_s: float = 0

    @property
    def has_attributes(self) -> bool:
        return self.reads or bool(self.questions)


@dataclass(frozen=True)
class Claim:
    lease: str
    frames: list[ClaimedFrame]
    is_retry: bool = False  # Of one frame, whose last batch came to no good end.

    def holds(self, ids: Collection[int]) -> sa.ColumnElement[bool]:
        return sa.and_(frames.c.id.in_(ids), frames.c.lease == self.lease)


def claim(db: sa.Connection, limit: int, lease_s: float, *, is_idle: bool = True) -> Claim:
    """Lease the frames whose turn it is, of those that nobody holds.

    A frame whose batch failed, or whose lease ran out, is tried again alone, by a worker that
    `is_idle`, so that it can bring down no other.
    """
    lease = uuid.uuid4().hex
    moment = now(db)
    waiting = _FRAMES.where(is_free(db, moment)).order_by(*_IN_TURN)
    waiting, sources = waiting.with_for_update(skip_locked=True), _next_sources(db, limit, moment)
    theirs = frames.c.source.in_(sources)
    rows = [*db.execute(waiting.where(theirs).limit(limit))] if sources else []
    if len(rows) < limit:  # Few are waiting, or another worker has just taken those sources.
        rows += db.execute(waiting.where(~theirs).limit(limit - len(rows)))
    untried = list(takewhile(lambda row: not (row.attempts or row.leased_until), rows))
    rows = untried or (rows[:1] if is_idle else [])
    if not rows:
        return Claim(lease, [])
    chosen = frames.update().where(frames.c.id.in_([row.id for row in rows]))
    if rows[0].attempts >= MAX_ATTEMPTS:
        reason = f"a worker stopped or failed on this frame {MAX_ATTEMPTS} times"
        db.execute(chosen.values(state="failed", reason=reason, lease=None))
        count_by_source(db, Total.FAILED, [rows[0].source])
        log.warning("Set aside: %s", reason, extra={"frame_id": rows[0].id})
        return claim(db, limit, lease_s)
    until = moment + timedelta(seconds=lease_s)
    db.execute(chosen.values(lease=lease, leased_until=until, attempts=frames.c.attempts + 1))
    return Claim(lease, _claimed(db, rows), is_retry=not untried)


def as_claimed(db: sa.Connection, ids: Collection[int]) -> list[ClaimedFrame]:
    """Return those of them that are done, to go through the models again."""
    query = _FRAMES.where(frames.c.id.in_(ids), (frames.c.state == "done").is_(True))
    return _claimed(db, db.execute(query.order_by(frames.c.id)).all())


def _claimed(db: sa.Connection, rows: Sequence[sa.Row[*tuple[Any, ...]]]) -> list[ClaimedFrame]:
    wants = read_wants(db, {row.source for row in rows})
    on_cards = from_cards(db, [row.id for row in rows if row.burst or row.offset_s is not None])
    return [
        ClaimedFrame(
            *(row.id, row.source, row.image, box_of(row), row.burst),
            is_from_card=row.id in on_cards,
            has_motion_box=row.has_motion_box,
            at=None if row.is_photo else (row.seen_at or row.captured_at).timestamp(),
            quiet_s=row.quiet_s or 0,
            **wants[row.source],
        )
        for row in rows
    ]


def _next_sources(db: sa.Connection, limit: int, moment: datetime) -> list[str]:
    """Return a few sources that fill a batch, or none if any will do.

    Commits that share a source take turns, so the sources that no worker has come first. Those with
    a lone frame of the present join any batch, so that a quiet camera waits for no backlog.
    """
    columns = *frames.c["source", "turn", "id", "pace"], is_free(db, moment).label("is_free")
    pending = sa.select(*columns).filter_by(state="pending").order_by(*_IN_TURN)
    ahead = pending.limit(LOOKAHEAD * limit).subquery()
    free = sa.func.count().filter(ahead.c.is_free)
    urgent = sa.func.count().filter(ahead.c.is_free, ahead.c.pace != Priority.BACKFILL)
    firsts = (sa.func.min(each).filter(ahead.c.is_free) for each in ahead.c["turn", "id"])
    query = sa.select(ahead.c.source, free, urgent == 1).group_by(ahead.c.source).having(free > 0)
    sources = db.execute(query.order_by(free < sa.func.count(), *firsts)).all()
    group, count = [], 0
    for source, waiting, _ in sources:
        group.append(source)
        if (count := count + waiting) >= limit:
            if try_lock(db, f"claiming.{group[0]}"):
                quiet = [each for each, _, is_quiet in sources if is_quiet and each not in group]
                return group + quiet[: math.ceil(QUIET_SHARE * limit)]
            group, count = [], 0
    return []


def renew(db: sa.Connection, claim: Claim, lease_s: float) -> None:
    """Frames that are being committed are passed over, so this waits for no lock."""
    held = sa.select(frames.c.id).where(claim.holds([frame.id for frame in claim.frames]))
    ours = frames.update().where(frames.c.id.in_(held.with_for_update(skip_locked=True)))
    db.execute(ours.values(leased_until=now(db) + timedelta(seconds=lease_s)))


def from_cards(db: sa.Connection, ids: Collection[int]) -> set[int]:
    """Return those of them that are a camera trap's."""
    query = sa.select(card_frames.c.frame_id).where(card_frames.c.frame_id.in_(ids))
    return set(db.scalars(query)) if ids else set()


def any_waiting(db: sa.Connection) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(is_free(db)))))


def finish(db: sa.Connection, claim: Claim, ids: Collection[int]) -> set[int]:
    """Mark frames done, and return those that were still this claim's."""
    done = frames.update().where(claim.holds(ids)).values(state="done", lease=None)
    return set(db.scalars(done.returning(frames.c.id)))


def fail(db: sa.Connection, claim: Claim, frame_id: int, reason: str) -> None:
    held = frames.update().where(claim.holds([frame_id]))
    failed = held.values(state="failed", reason=reason, lease=None)
    count_by_source(db, Total.FAILED, db.scalars(failed.returning(frames.c.source)).all())


def release(
    db: sa.Connection, lease: str, ids: Collection[int], *, blameless: bool, alone: bool = False
) -> None:
    """Hand frames back. A blameless attempt is taken off their count, whoever holds them by now.

    To be tried again `alone` all the same, they are left with a lease that has run out.
    """
    theirs = frames.update().where(frames.c.id.in_(ids), frames.c.state == "pending")
    db.execute(
        theirs.filter_by(lease=lease).values(lease=None, leased_until=LONG_AGO if alone else None)
    )
    if blameless:
        db.execute(theirs.where(frames.c.attempts > 0).values(attempts=frames.c.attempts - 1))


def oldest_waiting(db: sa.Connection) -> datetime | None:
    oldest: datetime | None = db.scalar(
        sa.select(sa.func.min(frames.c.received_at)).filter_by(state="pending")
    )
    return oldest


def is_free(db: sa.Connection, moment: datetime | None = None) -> sa.ColumnElement[bool]:
    unleased = sa.or_(frames.c.leased_until.is_(None), frames.c.leased_until < (moment or now(db)))
    return sa.and_(frames.c.state == "pending", unleased)
