"""The frames that wait to be followed."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.clocks import FRESH_FOR
from whatsit.domain.frames import Priority
from whatsit.scene.tracker_input import TrackerInput
from whatsit.storage.bulk import insert_rows, replace_rows
from whatsit.storage.database import lock, now, try_lock, upsert
from whatsit.storage.tables import frames, source_states
from whatsit.storage.tracks.tables import tracker_inputs, tracking_queue

# A recording's frames are in order even if its clock was never set.
_SEEN_AT = sa.case((frames.c.offset_s.is_(None), frames.c.seen_at), else_=frames.c.captured_at)
_QUEUED = sa.union_all(
    *(
        sa.select(source_states.c.source, emits_events).where(
            sa.exists().where(
                tracking_queue.c.source == source_states.c.source,
                tracking_queue.c.emits_events == emits_events,
            )
        )
        for emits_events in (sa.true(), sa.false())
    )
)


class Queued(NamedTuple):
    frame_id: int
    seen_at: datetime
    queued_at: datetime
    sequence: int | None  # None if it was not searched for things.


def lock_following(db: sa.Connection, sources: Iterable[str]) -> None:
    """Only a holder of the memory's lock may take more than one."""
    lock(db, *(f"following.{source}" for source in sources))


def try_following(db: sa.Connection, source: str) -> bool:
    return try_lock(db, f"following.{source}")


def enqueue(
    db: sa.Connection,
    ids: Collection[int],
    shots: Mapping[int, TrackerInput],
    *,
    may_emit_events: bool,
) -> None:
    """Store the tracker inputs that these frames have. Queue those, and any live frame."""
    about = frames.c.source, frames.c.path, frames.c.offset_s, frames.c.pace, frames.c.seen_at
    query = sa.select(frames.c.id, *about, frames.c.received_at, _SEEN_AT.label("at"))
    stored, queued, moment = [], [], now(db)
    for frame_id, source, path, offset_s, pace, seen_at, arrival, at in db.execute(
        query.where(frames.c.id.in_(ids))
    ):
        is_fresh = (
            pace != Priority.BACKFILL and max(arrival - seen_at, moment - arrival) < FRESH_FOR
        )
        place = {"frame_id": frame_id, "seen_at": at}
        if is_shot := at and frame_id in shots:
            sequence = _sequence(source, None if offset_s is None else path)
            stored.append(place | {"sequence": sequence, "data": shots[frame_id].to_bytes()})
        if (emits_events := may_emit_events and is_fresh) or is_shot:
            queued.append(
                place | {"source": source, "emits_events": emits_events, "queued_at": moment}
            )
    replace_rows(db, tracker_inputs, stored)
    insert_rows(db, tracking_queue, queued, "skip")


@lru_cache(1024)
def _sequence(source: str, video: str | None) -> int:
    """Two videos of one source may overlap in time."""
    name = json.dumps([source, video])
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])


def requeue(db: sa.Connection, ids: Collection[int]) -> None:
    """Queue those of them that have a tracker input."""
    moment = sa.literal(now(db), tracking_queue.c.queued_at.type)
    rows = sa.select(frames.c.id, frames.c.source, tracker_inputs.c.seen_at, sa.false(), moment)
    rows = rows.join_from(tracker_inputs, frames).where(tracker_inputs.c.frame_id.in_(ids))
    db.execute(
        upsert(db, tracking_queue).from_select([*tracking_queue.c], rows).on_conflict_do_nothing()
    )


def retime(db: sa.Connection, ids: Collection[int]) -> None:
    """After these frames' times have moved."""
    for table in (tracker_inputs, tracking_queue):
        moved = sa.select(_SEEN_AT).where(frames.c.id == table.c.frame_id).scalar_subquery()
        theirs = table.update().where(table.c.frame_id.in_(ids))
        db.execute(theirs.values(seen_at=sa.func.coalesce(moved, table.c.seen_at)))


def dequeue(db: sa.Connection, ids: Collection[int]) -> None:
    db.execute(tracking_queue.delete().where(tracking_queue.c.frame_id.in_(ids)))


def queued_sources(db: sa.Connection) -> set[tuple[str, bool]]:
    """Return each source that has frames waiting, with whether they emit events, or both."""
    return {(source, bool(emits_events)) for source, emits_events in db.execute(_QUEUED)}


def count_queued(db: sa.Connection, sources: Collection[str]) -> int:
    query = sa.select(sa.func.count()).where(tracking_queue.c.source.in_(sources))
    return db.execute(query).scalar_one()


def is_queued(db: sa.Connection, frame_id: int) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(tracking_queue.c.frame_id == frame_id))))


def first_queued(db: sa.Connection, source: str, *, emits_events: bool, limit: int) -> list[Queued]:
    query = (
        sa.select(*tracking_queue.c["frame_id", "seen_at", "queued_at"], tracker_inputs.c.sequence)
        .outerjoin(tracker_inputs, tracker_inputs.c.frame_id == tracking_queue.c.frame_id)
        .where(tracking_queue.c.source == source, tracking_queue.c.emits_events == emits_events)
        .order_by(tracking_queue.c.seen_at, tracking_queue.c.frame_id)
    )
    return [*map(Queued._make, db.execute(query.limit(limit)))]


def frames_still_out(db: sa.Connection, source: str) -> list[tuple[datetime, int]]:
    """Return the places of its frames of the present that no worker has finished."""
    query = sa.select(frames.c.seen_at, frames.c.id).filter_by(state="pending", source=source)
    lanes = frames.c.pace.in_([Priority.LIVE, Priority.PROMPT])
    return sorted((seen_at, frame_id) for seen_at, frame_id in db.execute(query.where(lanes)))
