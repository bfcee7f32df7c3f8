"""A sequence's snapshots and checkpoints, in order."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.scene.sightings import Place
from whatsit.scene.snapshots import Snapshot
from whatsit.scene.tracker import Checkpoint, Shot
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


def seal_round(db: sa.Connection, ids: Collection[int]) -> None:
    """These frames are about to expire, and a replay across the hole would give other tracks.

    So the frames round them, from one checkpoint to the next, lose their snapshots. What was made
    of them is then final, and a replay begins at that next checkpoint.
    """
    query = sa.select(snapshots.c.sequence, snapshots.c.seen_at, snapshots.c.frame_id)
    places = defaultdict(list)
    for sequence, seen_at, frame_id in db.execute(query.where(snapshots.c.frame_id.in_(ids))):
        places[sequence].append((seen_at, frame_id))
    for sequence, theirs in places.items():
        later = sa.select(*checkpoints.c["seen_at", "frame_id"]).filter_by(sequence=sequence)
        later = later.where(_place(checkpoints) >= max(theirs)).order_by(*_in_order(checkpoints))
        if not (row := db.execute(later.limit(1)).first()):
            continue
        start, end = checkpoint_before(db, sequence, min(theirs)), tuple(row)
        is_live = sa.exists().where(frames.c.id == snapshots.c.frame_id, frames.c.is_live)
        sealed = snapshots.delete().filter_by(sequence=sequence).where(_place(snapshots) <= end)
        sealed = sealed.where(
            is_live | snapshots.c.frame_id.in_(ids) | (_place(snapshots) > max(theirs))
        )
        db.execute(sealed.where(_place(snapshots) > start[0]) if start else sealed)
        has_snapshot = sa.exists().where(snapshots.c.frame_id == checkpoints.c.frame_id)
        unused = (
            checkpoints.delete()
            .filter_by(sequence=sequence)
            .where(_place(checkpoints) < end, ~has_snapshot)
        )
        db.execute(unused.where(_place(checkpoints) >= start[0]) if start else unused)
    is_needed = sa.exists().where(
        snapshots.c.sequence == checkpoints.c.sequence, _place(snapshots) > _place(checkpoints)
    )
    db.execute(checkpoints.delete().where(checkpoints.c.frame_id.in_(ids), ~is_needed))
