"""Frames' poses and depth, and the frames that wait to be put on a map."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.geometry import Geometry, Intrinsics
from whatsit.scene.cells import cell_of
from whatsit.storage.database import lock, try_lock, upsert
from whatsit.storage.for_each import ForEach
from whatsit.storage.objects.tables import geometries, mapping_queue
from whatsit.storage.schema import Id, UtcTime
from whatsit.storage.tables import frames, results, source_states
from whatsit.storage.tracks.tables import track_things, tracking_queue

_own, _queued = geometries.c, mapping_queue.c
# Where no clock can be trusted, as in a simulator's bags, patrols are in their order of arrival.
_SEEN_AT = sa.func.coalesce(frames.c.seen_at, frames.c.received_at)
_ENQUEUE = mapping_queue.insert().from_select(
    ["frame_id", "map", "source"],
    sa.select(_own.frame_id, _own.map, frames.c.source)
    .join_from(geometries, frames)
    .where(_own.frame_id.in_(sa.bindparam("ids")))
    .order_by(_SEEN_AT, frames.c.id),
)
_LATEST_IN_CELL = ForEach(
    lambda cell: (
        sa.select(_own.frame_id, _own.mapped_at)
        .where(_own.map == sa.bindparam("map"), _own.cell == cell)
        .where(_own.mapped_at > sa.bindparam("after", type_=UtcTime))
        .order_by(_own.mapped_at.desc())
        .limit(sa.bindparam("limit", type_=sa.Integer))
    ),
    Id,
)


class PosedFrame(NamedTuple):
    id: int
    source: str
    seen_at: datetime
    geometry: Geometry
    has_depth: bool  # It came with some, which may have been thinned since.
    is_shifted: bool  # Its time has changed since it was last put on the map.


def lock_maps(db: sa.Connection, maps: Iterable[str]) -> None:
    """Only a holder of the memory's lock may wait for one."""
    lock(db, *(f"mapping.{each}" for each in maps))


def try_map(db: sa.Connection, map_name: str) -> bool:
    return try_lock(db, f"mapping.{map_name}")


def add_geometries(db: sa.Connection, given: Mapping[int, Geometry]) -> list[int]:
    """Take them by frame. Return the frames that had none."""
    rows = [
        {"frame_id": frame_id, "map": each.map, "cell": cell_of(each.origin)}
        | {"pose": each.pose.tolist(), "intrinsics": each.intrinsics}
        | {"has_depth": bool(each.depth), "depth": each.depth}
        for frame_id, each in sorted(given.items())
    ]
    insert = upsert(db, geometries).on_conflict_do_nothing().returning(_own.frame_id)
    return list(db.scalars(insert, rows)) if rows else []


def note_position_errors(db: sa.Connection, errors: Iterable[tuple[str, str]]) -> None:
    """Take a source and a cause for each frame. The caller has locked the sources."""
    if rows := [{"name": source, "position_error": error} for source, error in errors]:
        own = source_states.update().filter_by(source=sa.bindparam("name"))
        db.execute(own.values(unplaced=source_states.c.unplaced + 1), rows)


def drop_depth(db: sa.Connection, frame_ids: Collection[int]) -> None:
    db.execute(geometries.update().where(_own.frame_id.in_(frame_ids)).values(depth=None))


def maps_of(db: sa.Connection, frame_ids: Collection[int]) -> set[str]:
    return set(db.scalars(sa.select(_own.map).where(_own.frame_id.in_(frame_ids)).distinct()))


def enqueue_mapping(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Queue those of them that have a pose."""
    if frame_ids:
        db.execute(_ENQUEUE, {"ids": [*frame_ids]})


def unqueue(db: sa.Connection, frame_ids: Collection[int]) -> None:
    db.execute(mapping_queue.delete().where(_queued.frame_id.in_(frame_ids)))


def waiting_maps(db: sa.Connection) -> dict[str, str]:
    """Return each source that has frames in the queue, with the map of one of them."""
    its = sa.select(_queued.map).where(_queued.source == source_states.c.source).limit(1)
    rows = db.execute(sa.select(source_states.c.source, its.scalar_subquery()))
    return {source: map_name for source, map_name in rows if map_name}


def is_unmapped(db: sa.Connection, frame_id: int) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(_queued.frame_id == frame_id))))


def count_unmapped(db: sa.Connection, sources: Collection[str]) -> int:
    return db.execute(sa.select(sa.func.count()).where(_queued.source.in_(sources))).scalar_one()


def take_queued(db: sa.Connection, map_name: str, limit: int) -> list[PosedFrame] | None:
    """Return its next frames in capture order, or None if all still await their tracks.

    Those that are unfinished or have gone are passed over.
    """
    first = sa.select(_queued.frame_id).filter_by(map=map_name).order_by(_queued.id)
    first = first.where(~sa.exists().where(tracking_queue.c.frame_id == _queued.frame_id))
    if not (ids := set(db.scalars(first.limit(limit)))):
        return None
    unqueue(db, ids)
    query = sa.select(geometries, frames.c.source, _SEEN_AT.label("at"))
    query = query.join_from(geometries, frames).join(results, results.c.frame_id == frames.c.id)
    rows = db.execute(query.where(_own.frame_id.in_(ids)).order_by(_SEEN_AT, frames.c.id)).all()
    if times := [{"frame": row.frame_id, "mapped_at": row.at} for row in rows]:
        db.execute(geometries.update().filter_by(frame_id=sa.bindparam("frame")), times)
    return [
        PosedFrame(
            x.frame_id,
            x.source,
            x.at,
            _geometry(x, x.depth),
            x.has_depth,
            x.mapped_at not in (None, x.at),
        )
        for x in rows
    ]


def latest_in(
    db: sa.Connection, map_name: str, cells: Iterable[int], after: datetime, limit: int
) -> list[int]:
    """Return the latest frames on the map that were taken from these cells, after that time."""
    found = _LATEST_IN_CELL(db, [[each] for each in cells], map=map_name, after=after, limit=limit)
    latest_first = sorted(((x.mapped_at, x.frame_id) for rows in found for x in rows), reverse=True)
    return [frame_id for _, frame_id in latest_first[:limit]]


def read_geometries(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, Geometry]:
    """They come without their depth."""
    query = sa.select(*_own["frame_id", "map", "pose", "intrinsics"])
    rows = db.execute(query.where(_own.frame_id.in_(frame_ids)))
    return {row.frame_id: _geometry(row, None) for row in rows}


def track_neighbours(db: sa.Connection, thing_id: int, limit: int) -> list[int]:
    """Return up to `limit` things of its track on either side of it, and itself."""
    if not (own := db.execute(sa.select(track_things).filter_by(thing_id=thing_id)).first()):
        return []
    at = track_things.c.seen_at
    its = sa.select(track_things.c.thing_id).filter_by(track_id=own.track_id).limit(limit)
    sides = (
        its.where(at <= own.seen_at).order_by(at.desc()),
        its.where(at > own.seen_at).order_by(at),
    )
    return [i for side in sides for i in db.scalars(side)]


def _geometry(row: sa.Row[*tuple[object, ...]], depth: bytes | None) -> Geometry:
    return Geometry(row.map, np.array(row.pose), Intrinsics(*row.intrinsics), depth)
