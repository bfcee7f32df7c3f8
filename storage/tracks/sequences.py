"""A sequence's tracker inputs and checkpoints, in order."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.scene.sightings import Place
from whatsit.scene.tracker import Checkpoint, Shot
from whatsit.scene.tracker_input import DETECTION, TrackerInput
from whatsit.scene.tracks import Detections
from whatsit.storage.bulk import replace_rows
from whatsit.storage.for_each import ForEach, Rows
from whatsit.storage.schema import Id, UtcTime
from whatsit.storage.tables import frames
from whatsit.storage.tracks.tables import checkpoints, tracker_inputs, tracking_queue


class StoredShot(NamedTuple):
    place: Place
    shot: Shot
    is_queued: bool
    emits_events: bool


class EditedInput(NamedTuple):
    tracker_input: TrackerInput
    removed: Detections  # Of the things that edits took away.


def _place(table: sa.Table) -> sa.Tuple:
    return sa.tuple_(table.c.seen_at, table.c.frame_id)


def _in_order(table: sa.Table, *, backwards: bool = False) -> list[sa.ColumnElement[object]]:
    return [each.desc() if backwards else each for each in table.c["seen_at", "frame_id"]]


_BEFORE = ForEach(
    lambda sequence, *place: (
        sa.select(*checkpoints.c["seen_at", "frame_id", "tracks", "notes"])
        .where(checkpoints.c.sequence == sequence, _place(checkpoints) < sa.tuple_(*place))
        .order_by(*_in_order(checkpoints, backwards=True))
        .limit(1)
    ),
    *(Id, UtcTime, Id),
)
_WITHIN = ForEach(
    lambda sequence, *ends: (
        sa.select(*checkpoints.c["seen_at", "frame_id", "tracks", "notes"])
        .where(checkpoints.c.sequence == sequence, _place(checkpoints) >= sa.tuple_(*ends[:2]))
        .where(_place(checkpoints) <= sa.tuple_(*ends[2:]))
        .offset(0)  # It keeps Postgres to a look-up for each sequence.
    ),
    *(Id, UtcTime, Id, UtcTime, Id),
)
_SHOTS = ForEach(
    lambda sequence, *place: (
        sa.select(*tracker_inputs.c["seen_at", "frame_id", "data"], tracking_queue.c.emits_events)
        .add_columns(*frames.c["quiet_s", "time_origin", "offset_s"])
        .join_from(tracker_inputs, frames)
        .outerjoin(tracking_queue, tracking_queue.c.frame_id == tracker_inputs.c.frame_id)
        .where(tracker_inputs.c.sequence == sequence, _place(tracker_inputs) >= sa.tuple_(*place))
        .order_by(*_in_order(tracker_inputs))
        .limit(sa.bindparam("limit", type_=sa.Integer))
    ),
    *(Id, UtcTime, Id),
)


def checkpoints_before(
    db: sa.Connection, wanted: Sequence[tuple[int, Place]]
) -> list[tuple[Place, Checkpoint] | None]:
    """Take pairs of a sequence and a place."""
    found = _BEFORE(db, [(sequence, *place) for sequence, place in wanted])
    return [next(iter(_by_place(rows).items()), None) for rows in found]


def checkpoints_within(
    db: sa.Connection, spans: Sequence[tuple[int, Place, Place]]
) -> list[dict[Place, Checkpoint]]:
    return [*map(_by_place, _WITHIN(db, [(i, *first, *last) for i, first, last in spans]))]


def _by_place(rows: Rows) -> dict[Place, Checkpoint]:
    return {(at, frame_id): Checkpoint(tracks, notes) for at, frame_id, tracks, notes, _ in rows}


def replace_checkpoints(
    db: sa.Connection, old: Collection[int], new: Sequence[tuple[str, int, Place, Checkpoint]]
) -> None:
    """`old` has the frames whose checkpoints go. Each new one has its source and its sequence."""
    if old:
        delete_checkpoints(db, old)
    rows = [
        {"source": source, "sequence": sequence, "seen_at": at, "frame_id": i, **each._asdict()}
        for source, sequence, (at, i), each in new
    ]
    replace_rows(db, checkpoints, rows)


def delete_checkpoints(db: sa.Connection, frame_ids: Collection[int]) -> None:
    db.execute(checkpoints.delete().where(checkpoints.c.frame_id.in_(frame_ids)))


def shots_from(
    db: sa.Connection, starts: Sequence[tuple[int, Place]], limit: int
) -> list[list[StoredShot]]:
    found = _SHOTS(db, [(sequence, *place) for sequence, place in starts], limit=limit)
    return [sorted(map(_shot, rows), key=attrgetter("place")) for rows in found]


def _shot(row: Sequence[Any]) -> StoredShot:
    at, frame_id, data, emits_events, quiet_s, time_origin, offset_s, _ = row
    shot = Shot(
        frame_id=frame_id,
        at=at.timestamp(),
        quiet_s=quiet_s or 0,
        is_timed=time_origin != "file" or offset_s is not None,
        tracker_input=TrackerInput.from_bytes(data),
    )
    return StoredShot((at, frame_id), shot, emits_events is not None, bool(emits_events))


def read_inputs(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, EditedInput]:
    query = sa.select(*tracker_inputs.c["frame_id", "data", "removed"])
    return {
        i: EditedInput(TrackerInput.from_bytes(data), np.frombuffer(removed or b"", DETECTION))
        for i, data, removed in db.execute(query.where(tracker_inputs.c.frame_id.in_(frame_ids)))
    }


def write_inputs(db: sa.Connection, inputs: Mapping[int, EditedInput]) -> None:
    rows = [
        {"frame": i, "data": each.tracker_input.to_bytes(), "removed": each.removed.tobytes()}
        for i, each in inputs.items()
    ]
    if rows:
        db.execute(tracker_inputs.update().filter_by(frame_id=sa.bindparam("frame")), rows)


def successors_of(db: sa.Connection, ids: Collection[int]) -> set[int]:
    """Return the frames that come straight after these."""
    later = tracker_inputs.alias()
    is_later = sa.tuple_(later.c.seen_at, later.c.frame_id) > _place(tracker_inputs)
    first = sa.select(later.c.frame_id).where(
        later.c.sequence == tracker_inputs.c.sequence, is_later
    )
    first = first.order_by(later.c.seen_at, later.c.frame_id).limit(1)
    query = sa.select(first.scalar_subquery()).where(tracker_inputs.c.frame_id.in_(ids))
    return {*filter(None, db.scalars(query))} - {*ids}


def seal_round(db: sa.Connection, ids: Collection[int]) -> None:
    """These frames are about to expire, and a replay across the hole would give other tracks.

    So the frames round them, from one checkpoint to the next, lose their inputs. What was made of
    them is then final, and a replay begins at that next checkpoint.
    """
    query = sa.select(
        tracker_inputs.c.sequence, tracker_inputs.c.seen_at, tracker_inputs.c.frame_id
    )
    places = defaultdict(list)
    for sequence, seen_at, frame_id in db.execute(query.where(tracker_inputs.c.frame_id.in_(ids))):
        places[sequence].append((seen_at, frame_id))
    for sequence, theirs in places.items():
        later = sa.select(*checkpoints.c["seen_at", "frame_id"]).filter_by(sequence=sequence)
        later = later.where(_place(checkpoints) >= max(theirs)).order_by(*_in_order(checkpoints))
        if not (row := db.execute(later.limit(1)).first()):
            continue
        start, end = checkpoints_before(db, [(sequence, min(theirs))])[0], tuple(row)
        is_live = sa.exists().where(frames.c.id == tracker_inputs.c.frame_id, frames.c.is_live)
        sealed = (
            tracker_inputs.delete()
            .filter_by(sequence=sequence)
            .where(_place(tracker_inputs) <= end)
        )
        sealed = sealed.where(
            is_live | tracker_inputs.c.frame_id.in_(ids) | (_place(tracker_inputs) > max(theirs))
        )
        db.execute(sealed.where(_place(tracker_inputs) > start[0]) if start else sealed)
        has_input = sa.exists().where(tracker_inputs.c.frame_id == checkpoints.c.frame_id)
        unused = (
            checkpoints.delete()
            .filter_by(sequence=sequence)
            .where(_place(checkpoints) < end, ~has_input)
        )
        db.execute(unused.where(_place(checkpoints) >= start[0]) if start else unused)
    is_needed = sa.exists().where(
        tracker_inputs.c.sequence == checkpoints.c.sequence,
        _place(tracker_inputs) > _place(checkpoints),
    )
    db.execute(checkpoints.delete().where(checkpoints.c.frame_id.in_(ids), ~is_needed))
