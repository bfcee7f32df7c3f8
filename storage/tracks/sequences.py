"""A sequence's snapshots and checkpoints, in order."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.scene.following import Checkpoint, Shot
from whatsit.scene.sightings import Place
from whatsit.scene.snapshots import Snapshot
from whatsit.storage.tables import frames
from whatsit.storage.tracks.tables import checkpoints, snapshots, unfollowed


class StoredShot(NamedTuple):
    place: Place
    shot: Shot
    is_queued: bool
    is_news: bool


def _place(table: sa.Table) -> sa.Tuple:
    return sa.tuple_(table.c.seen_at, table.c.frame_id)


def _in_order(table: sa.Table, *, backwards: bool = False) -> list[sa.ColumnElement[object]]:
    return [each.desc() if backwards else each for each in table.c["seen_at", "frame_id"]]


def checkpoint_before(
    db: sa.Connection, sequence: int, place: Place
) -> tuple[Place, Checkpoint] | None:
    query = sa.select(checkpoints).filter_by(sequence=sequence).where(_place(checkpoints) < place)
    row = db.execute(query.order_by(*_in_order(checkpoints, backwards=True)).limit(1)).first()
    return row and ((row.seen_at, row.frame_id), Checkpoint(row.tracks, row.notes))


def checkpoints_within(
    db: sa.Connection, sequence: int, first: Place, last: Place
) -> dict[Place, Checkpoint]:
    query = sa.select(checkpoints).filter_by(sequence=sequence)
    rows = db.execute(query.where(_place(checkpoints) >= first, _place(checkpoints) <= last))
    return {(row.seen_at, row.frame_id): Checkpoint(row.tracks, row.notes) for row in rows}


def replace_checkpoints(
    db: sa.Connection,
    source: str,
    sequence: int,
    old: Collection[int],
    new: Mapping[Place, Checkpoint],
) -> None:
    """`old` has the frames whose checkpoints go."""
    delete_checkpoints(db, [*old, *(frame_id for _, frame_id in new)])
    if rows := [{"seen_at": at, "frame_id": i, **each._asdict()} for (at, i), each in new.items()]:
        db.execute(checkpoints.insert().values(source=source, sequence=sequence), rows)


def delete_checkpoints(db: sa.Connection, frame_ids: Collection[int]) -> None:
    db.execute(checkpoints.delete().where(checkpoints.c.frame_id.in_(frame_ids)))


def shots_from(
    db: sa.Connection, sequence: int, first: Place | None, limit: int
) -> list[StoredShot]:
    about = frames.c.quiet_s, frames.c.time_origin, frames.c.offset_s, unfollowed.c.is_news
    query = (
        sa.select(snapshots, *about)
        .join_from(snapshots, frames)
        .outerjoin(unfollowed, unfollowed.c.frame_id == snapshots.c.frame_id)
        .where(snapshots.c.sequence == sequence, *([_place(snapshots) >= first] if first else []))
    )
    return [
        StoredShot(
            place=(row.seen_at, row.frame_id),
            shot=Shot(
                frame_id=row.frame_id,
                at=row.seen_at.timestamp(),
                quiet_s=row.quiet_s or 0,
                is_timed=row.time_origin != "file" or row.offset_s is not None,
                snapshot=Snapshot.from_bytes(row.data),
            ),
            is_queued=row.is_news is not None,
            is_news=bool(row.is_news),
        )
        for row in db.execute(query.order_by(*_in_order(snapshots)).limit(limit))
    ]


def successors_of(db: sa.Connection, ids: Collection[int]) -> set[int]:
    """Return the frames that come straight after these."""
    later = snapshots.alias()
    is_later = sa.tuple_(later.c.seen_at, later.c.frame_id) > _place(snapshots)
    first = sa.select(later.c.frame_id).where(later.c.sequence == snapshots.c.sequence, is_later)
    first = first.order_by(later.c.seen_at, later.c.frame_id).limit(1)
    query = sa.select(first.scalar_subquery()).where(snapshots.c.frame_id.in_(ids))
    return {*filter(None, db.scalars(query))} - {*ids}


def expire_checkpoints(db: sa.Connection, ids: Collection[int]) -> None:
    """These frames have expired. Keep only a checkpoint that the remaining frames go on from."""
    query = sa.select(checkpoints.c.sequence, checkpoints.c.seen_at, checkpoints.c.frame_id)
    place: tuple[datetime, int]
    for row in db.execute(
        query.where(checkpoints.c.frame_id.in_(ids)).order_by(checkpoints.c.seen_at)
    ).all():
        place = row.seen_at, row.frame_id
        before = checkpoint_before(db, row.sequence, place)
        if before and not db.scalar(sa.select(sa.exists().where(frames.c.id == before[0][1]))):
            delete_checkpoints(db, [before[0][1]])
        if not shots_from(db, row.sequence, place, limit=1):
            delete_checkpoints(db, [row.frame_id])
