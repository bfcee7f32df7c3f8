"""Storing things, and changing their labels. The caller holds the memory's lock."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
import sqlalchemy as sa

from whatsit.domain.frames import Size
from whatsit.storage.bulk import insert_numbered, insert_rows
from whatsit.storage.columns import box_columns, box_of, pack_directions
from whatsit.storage.labels.concepts import KindsOf, ensure_concepts
from whatsit.storage.tables import frames, results, stored_things, thing_vectors
from whatsit.storage.views import Row

_COPIED = ("source", "captured_at", "seen_at")  # From the frame.
_NAMED = ("concept_id", "named_id")


def add_things(db: sa.Connection, new: Sequence[Row], kinds_of: KindsOf) -> list[int]:
    """Return their ids. Those of one source rise in commit order.

    Each row has a `label`, a `box`, a `vector`, and other columns of the two tables by name.
    """
    if not new:
        return []
    concepts = ensure_concepts(db, {each["label"] for each in new}, kinds_of)
    copied = frame_columns(db, {each["frame_id"] for each in new})
    rows = [
        own
        | dict.fromkeys(_NAMED, concepts[each["label"]].id)
        | box_columns(each["box"])
        | copied[each["frame_id"]]
        for own, each in zip(_columns_of(stored_things, new), new, strict=True)
    ]
    ids = insert_numbered(db, stored_things, rows)
    packed = pack_directions(np.stack([each["vector"] for each in new]))
    vectors = [
        own | {"thing_id": thing_id, "vector": vector}
        for own, thing_id, vector in zip(_columns_of(thing_vectors, new), ids, packed, strict=True)
    ]
    insert_rows(db, thing_vectors, vectors)
    return ids


def frame_columns(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, Row]:
    """Return what a thing's row copies from each of these frames."""
    found = db.execute(sa.select(frames.c.id, *frames.c[_COPIED]).where(frames.c.id.in_(frame_ids)))
    return {frame_id: dict(zip(_COPIED, values, strict=True)) for frame_id, *values in found}


def _columns_of(table: sa.Table, rows: Sequence[Row]) -> list[Row]:
    names = [name for name in rows[0] if name in table.c]
    return [{name: row[name] for name in names} for row in rows]


def clear_things(db: sa.Connection, searched: Mapping[int, tuple[Size, str]]) -> None:
    """Take the size and `detector_version` of newly searched frames. Verified things stay."""
    theirs = stored_things.c.frame_id.in_(searched) & ~stored_things.c.is_verified
    db.execute(stored_things.delete().where(theirs))
    for frame_id, ((width, height), detector_version) in searched.items():
        result = results.update().filter_by(frame_id=frame_id)
        db.execute(result.values(width=width, height=height, detector_version=detector_version))


def settle_things(
    db: sa.Connection, frame_ids: Collection[int], wanted: Sequence[Row], kinds_of: KindsOf
) -> None:
    """Make `wanted` the things of these frames, beside verified ones. A box keeps its id."""
    theirs = db.execute(sa.select(stored_things).where(stored_things.c.frame_id.in_(frame_ids)))
    old = {(row.frame_id, box_of(row)): row for row in theirs}
    kept, new = {}, []
    for each in wanted:
        if row := old.pop((each["frame_id"], each["box"]), None):
            kept[row.id] = each
        else:
            new.append(each)
    if gone := [row.id for row in old.values() if not row.is_verified]:
        db.execute(stored_things.delete().where(stored_things.c.id.in_(gone)))
    write_names(db, kept, kinds_of)
    add_things(db, new, kinds_of)


def write_names(db: sa.Connection, named: Mapping[int, Row], kinds_of: KindsOf) -> None:
    """Give stored things the models' new `label` and `confidence`. A correction stays."""
    concepts = ensure_concepts(db, {each["label"] for each in named.values()}, kinds_of)
    own = stored_things.c
    shown = sa.case((own.is_verified, own.concept_id), else_=sa.bindparam("named"))
    update = stored_things.update().filter_by(id=sa.bindparam("thing"))
    rows = [
        {"thing": thing_id, "named": concepts[each["label"]].id, "confidence": each["confidence"]}
        | {"is_confirmed": each.get("is_confirmed", False)}
        for thing_id, each in named.items()
    ]
    if rows:
        db.execute(update.values(named_id=sa.bindparam("named"), concept_id=shown), rows)


def copy_times(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """After these frames' times have moved."""
    own = sa.select(frames).where(frames.c.id == stored_things.c.frame_id)
    times = {name: own.with_only_columns(frames.c[name]).scalar_subquery() for name in _COPIED}
    db.execute(stored_things.update().where(stored_things.c.frame_id.in_(frame_ids)).values(times))
