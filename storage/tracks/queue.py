"""The frames that wait to be followed."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.clocks import FRESH_FOR
from whatsit.domain.frames import Priority
from whatsit.scene.sightings import Place
from whatsit.scene.tracker_input import TrackerInput
from whatsit.storage.bulk import insert_rows, replace_rows
from whatsit.storage.database import lock, now, try_each_lock, upsert
from whatsit.storage.for_each import ForEach
from whatsit.storage.schema import Id, UtcTime
from whatsit.storage.tables import frames, source_states
from whatsit.storage.tracks.tables import tracker_inputs, tracking_queue

# A recording's frames are in order even if its clock was never set.
_SEEN_AT = sa.case((frames.c.offset_s.is_(None), frames.c.seen_at), else_=frames.c.captured_at)
_own, _LIMIT = tracking_queue.c, sa.bindparam("limit", type_=sa.Integer)


def _count_waiting(*, emits_events: bool) -> sa.ScalarSelect[int]:
    its = sa.select(_own.frame_id).where(_own.source == source_states.c.source)
    its = its.where(_own.emits_events == emits_events).correlate(source_states)
    some = its.order_by(_own.seen_at, _own.frame_id).limit(_LIMIT).subquery()
    return sa.select(sa.func.count()).select_from(some).scalar_subquery()


_WAITING = sa.select(
    source_states.c.source, _count_waiting(emits_events=True), _count_waiting(emits_events=False)
)
_FIRST_QUEUED = ForEach(
    lambda source: (
        sa.select(*_own["seen_at", "frame_id", "queued_at"], tracker_inputs.c.sequence)
        .outerjoin(tracker_inputs, tracker_inputs.c.frame_id == _own.frame_id)
        .where(_own.source == source, _own.emits_events == sa.bindparam("emits_events"))
        .order_by(_own.seen_at, _own.frame_id)
        .limit(_LIMIT)
    ),
    sa.Text,
)
_FIRST_STILL_OUT = ForEach(
    lambda source, *place: (
        sa.select(frames.c.seen_at, frames.c.id)
        .where(frames.c.state == "pending", frames.c.source == source)
        .where(frames.c.pace.in_([Priority.LIVE, Priority.PROMPT]))
        .order_by(sa.tuple_(frames.c.seen_at, frames.c.id) <= sa.tuple_(*place))
        .order_by(frames.c.seen_at, frames.c.id)
        .limit(1)
    ),
    *(sa.Text, UtcTime, Id),
)


class Queued(NamedTuple):
    seen_at: datetime
    frame_id: int
    queued_at: datetime
    sequence: int | None  # None if it was not searched for things.

    @property
    def place(self) -> Place:
        return self.seen_at, self.frame_id


def lock_following(db: sa.Connection, sources: Iterable[str]) -> None:
    """Only a holder of the memory's lock may wait for more than one."""
    lock(db, *(f"following.{source}" for source in sources))


def try_following(db: sa.Connection, sources: Sequence[str]) -> list[str]:
    """Lock those that are free, and return them."""
    return [*compress(sources, try_each_lock(db, [f"following.{each}" for each in sources]))]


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
    if not ids:
        return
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
    if ids:
        db.execute(tracking_queue.delete().where(tracking_queue.c.frame_id.in_(ids)))


def count_waiting(db: sa.Connection, limit: int) -> tuple[dict[str, int], dict[str, int]]:
    """Count up to `limit` frames of each source that has any: live ones, and then the others."""
    rows = db.execute(_WAITING, {"limit": limit}).all()
    return {x: live for x, live, _ in rows if live}, {x: other for x, _, other in rows if other}


def count_queued(db: sa.Connection, sources: Collection[str]) -> int:
    query = sa.select(sa.func.count()).where(tracking_queue.c.source.in_(sources))
    return db.execute(query).scalar_one()


def is_queued(db: sa.Connection, frame_id: int) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(tracking_queue.c.frame_id == frame_id))))


def first_queued(
    db: sa.Connection, sources: Sequence[str], *, emits_events: bool, limit: int
) -> dict[str, list[Queued]]:
    found = _FIRST_QUEUED(db, [[each] for each in sources], emits_events=emits_events, limit=limit)
    return {
        source: sorted(Queued(*row[:-1]) for row in rows)
        for source, rows in zip(sources, found, strict=True)
    }


def first_still_out(db: sa.Connection, after: Mapping[str, Place]) -> dict[str, Place]:
    """Look among each source's frames of the present that no worker has finished.

    Return the first that is after its place, or failing that an earlier one.
    """
    found = _FIRST_STILL_OUT(db, [(source, *place) for source, place in after.items()])
    return {x: (row.seen_at, row.id) for x, rows in zip(after, found, strict=True) for row in rows}
