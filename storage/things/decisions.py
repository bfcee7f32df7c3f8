"""People's decisions about things. A swap stores new values and returns the old.

A row that has been deleted keeps its value in what is returned. The caller holds the memory's lock.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from whatsit.domain.edits import ThingBox, ThingCorrection, ThingStatus
from whatsit.domain.frames import Box
from whatsit.storage.bulk import insert_numbered, insert_rows, replace_rows
from whatsit.storage.columns import box_columns, box_of
from whatsit.storage.database import now
from whatsit.storage.frames.finished import IS_COMPLETE
from whatsit.storage.labels.corrections import CHUNK
from whatsit.storage.tables import (
    annotated_frames,
    frames,
    removed_things,
    stored_things,
    taught_names,
    thing_vectors,
)
from whatsit.storage.things.writes import copy_times, frame_columns
from whatsit.storage.tracks.tables import track_things
from whatsit.system.progress import batched

_TABLES = stored_things, removed_things  # An older edit of a rejected thing can be undone too.
_VECTOR = [column.name for column in thing_vectors.c if not column.primary_key]
_removed = removed_things.c


def draft_things(db: sa.Connection, new: Sequence[tuple[int, int, str, Box]]) -> list[int]:
    """Take each one's frame, concept, label and box. They are removed until an edit shows them."""
    ids = []
    for some in batched(new, CHUNK):
        copied = frame_columns(db, {frame_id for frame_id, *_ in some})
        rows = [
            {"frame_id": frame_id, "concept_id": concept_id, "named_id": concept_id}
            | {"raw_label": label, "confidence": 1.0, "is_added": True}
            | box_columns(box)
            | copied[frame_id]
            for frame_id, concept_id, label, box in some
        ]
        _remove(db, added := insert_numbered(db, stored_things, rows))
        ids += added
    return ids


def swap_statuses(db: sa.Connection, new: Mapping[int, ThingStatus]) -> dict[int, ThingStatus]:
    old = {row.id: ThingStatus(row.frame_id, "shown") for row in _rows(db, stored_things, new)}
    removed = {
        row.id: ThingStatus(row.frame_id, "rejected" if row.is_rejected else "removed")
        for row in _rows(db, removed_things, new)
    }
    for ids in batched([i for i in old if new[i].status != "shown"], CHUNK):
        _remove(db, ids)
    for ids in batched([i for i in removed if new[i].status == "shown"], CHUNK):
        _restore(db, ids)
    _update(db, removed_things, {i: {"is_rejected": new[i].status == "rejected"} for i in new})
    return {**new, **old, **removed}


def _remove(db: sa.Connection, ids: Collection[int]) -> None:
    link = track_things.c.track_id, track_things.c.seen_at
    rows = sa.select(stored_things, *thing_vectors.c[*_VECTOR], *link).select_from(stored_things)
    rows = rows.outerjoin(thing_vectors).outerjoin(track_things).where(stored_things.c.id.in_(ids))
    columns = *stored_things.c.keys(), *_VECTOR, "track_id", "tracked_at"
    db.execute(removed_things.insert().from_select(columns, rows))
    taught = defaultdict(list)
    for row in db.execute(sa.select(taught_names).where(taught_names.c.thing_id.in_(ids))):
        taught[row.thing_id].append(row._asdict())
    _update(db, removed_things, {i: {"taught_names": names} for i, names in taught.items()})
    db.execute(stored_things.delete().where(stored_things.c.id.in_(ids)))


def _restore(db: sa.Connection, ids: Collection[int]) -> None:
    for table, columns, required in (
        (stored_things, stored_things.c.keys(), _removed.id),
        (thing_vectors, ["id", *_VECTOR], _removed.vector),
        (track_things, ["id", "track_id", "tracked_at"], _removed.track_id),
    ):
        rows = sa.select(*_removed[*columns]).where(_removed.id.in_(ids), required.is_not(None))
        db.execute(table.insert().from_select([*table.c], rows))
    delete = removed_things.delete().where(_removed.id.in_(ids))
    restored = db.execute(delete.returning(_removed.frame_id, _removed.taught_names)).all()
    insert_rows(db, taught_names, [name for _, names in restored for name in names or ()])
    copy_times(db, {frame_id for frame_id, _ in restored})


def swap_corrections(
    db: sa.Connection, new: Mapping[int, ThingCorrection]
) -> dict[int, ThingCorrection]:
    """With no concept, a thing goes back to the models' label."""
    old = {**new}
    for table in _TABLES:
        values = {}
        for row in _rows(db, table, new):
            verified_id = row.concept_id if row.is_verified or row.verified_by else None
            old[row.id] = ThingCorrection(row.frame_id, verified_id, row.verified_by)
            _, concept_id, verified_by = new[row.id]
            values[row.id] = {"concept_id": concept_id or row.named_id, "verified_by": verified_by}
        _update(db, table, values)
    return old


def swap_boxes(db: sa.Connection, new: Mapping[int, ThingBox]) -> dict[int, ThingBox]:
    old = {**new}
    for table in _TABLES:
        values = {}
        for row in _rows(db, table, new):
            old[row.id] = ThingBox(row.frame_id, box_of(row) if row.moved_from else None)
            box, first = new[row.id].box, row.moved_from or box_of(row)
            values[row.id] = box_columns(box or first) | {"moved_from": box and first}
        _update(db, table, values)
    return old


def read_complete(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, list[str] | None]:
    own = annotated_frames.c
    query = sa.select(own.frame_id, own.complete_for).where(own.frame_id.in_(frame_ids))
    return dict(db.execute(query).all())


def swap_complete(
    db: sa.Connection, new: Mapping[int, list[str] | None]
) -> dict[int, list[str] | None]:
    """The frames have been through `note_decided`."""
    old = read_complete(db, new)
    _update(db, annotated_frames, {i: {"complete_for": labels} for i, labels in new.items()})
    return {**new, **old}


def note_decided(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Call this before the swaps, and `settle_verified` after them."""
    moment = now(db)
    found = db.execute(sa.select(frames.c.id, frames.c.source).where(frames.c.id.in_(frame_ids)))
    rows = [{"frame_id": i, "source": source, "decided_at": moment} for i, source in found]
    replace_rows(db, annotated_frames, rows)


def settle_verified(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """A thing is verified while it is corrected, added or moved, or its frame is complete."""
    thing, frame = stored_things.c, annotated_frames.c
    is_verified = sa.or_(
        thing.verified_by.is_not(None),
        thing.is_added,
        thing.moved_from.is_not(None),
        thing.frame_id.in_(sa.select(frames.c.id).where(frames.c.id.in_(frame_ids), IS_COMPLETE)),
    )
    label = sa.case((is_verified, thing.concept_id), else_=thing.named_id)
    theirs = stored_things.update().where(thing.frame_id.in_(frame_ids))
    db.execute(theirs.values(is_verified=is_verified, concept_id=label))
    undecided = annotated_frames.delete().where(
        frame.frame_id.in_(frame_ids),
        frame.complete_for.is_(None),
        ~sa.exists().where(thing.frame_id == frame.frame_id, thing.is_verified),
        ~sa.exists().where(_removed.frame_id == frame.frame_id, _removed.is_rejected),
    )
    db.execute(undecided)


def _rows(
    db: sa.Connection, table: sa.Table, ids: Collection[int]
) -> list[sa.Row[*tuple[Any, ...]]]:
    pages = (sa.select(table).where(table.c.id.in_(some)) for some in batched(ids, CHUNK))
    return [row for page in pages for row in db.execute(page)]


def _update(db: sa.Connection, table: sa.Table, values: Mapping[int, Mapping[str, Any]]) -> None:
    (key,) = table.primary_key
    if rows := [{"key": i, **each} for i, each in values.items()]:
        db.execute(table.update().where(key == sa.bindparam("key")), rows)
