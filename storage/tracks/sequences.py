"""A sequence's tracker inputs and checkpoints, in order."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.scene.sightings import Place
from whatsit.scene.tracker import Checkpoint, Shot
from whatsit.scene.tracker_input import DETECTION, TrackerInput
from whatsit.scene.tracks import Detections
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
    about = frames.c.quiet_s, frames.c.time_origin, frames.c.offset_s, tracking_queue.c.emits_events
    query = (
        sa.select(tracker_inputs, *about)
        .join_from(tracker_inputs, frames)
        .outerjoin(tracking_queue, tracking_queue.c.frame_id == tracker_inputs.c.frame_id)
        .where(
            tracker_inputs.c.sequence == sequence,
            *([_place(tracker_inputs) >= first] if first else []),
        )
    )
    return [
        StoredShot(
            place=(row.seen_at, row.frame_id),
            shot=Shot(
                frame_id=row.frame_id,
                at=row.seen_at.timestamp(),
                quiet_s=row.quiet_s or 0,
                is_timed=row.time_origin != "file" or row.offset_s is not None,
                tracker_input=TrackerInput.from_bytes(row.data),
            ),
            is_queued=row.emits_events is not None,
            emits_events=bool(row.emits_events),
        )
        for row in db.execute(query.order_by(*_in_order(tracker_inputs)).limit(limit))
    ]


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
        start, end = checkpoint_before(db, sequence, min(theirs)), tuple(row)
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
