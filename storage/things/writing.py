"""Storing things, and changing their labels. The caller holds the memory's lock."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.frames import Size
from whatsit.domain.lessons import Palette
from whatsit.domain.things import DetectionScores, Thing
from whatsit.storage.bulk import insert_numbered, insert_rows
from whatsit.storage.columns import box_columns, box_of, pack_directions
from whatsit.storage.labels.concepts import KindsOf, ensure_concepts
from whatsit.storage.tables import frames, results, stored_things, thing_vectors

_COPIED = ("source", "captured_at", "seen_at")  # From the frame.


@dataclass(frozen=True)
class NewThing:
    frame_id: int
    thing: Thing
    raw_label: str
    prototype_id: int | None
    vector: NDArray[np.float32]
    clue: DetectionScores
    is_confirmed: bool = False
    palette: Palette | None = None


def add_things(
    db: sa.Connection, new: Sequence[NewThing], encoder: str, kinds_of: KindsOf
) -> list[int]:
    """Return their ids. Under the lock they rise in commit order, so a reader may follow."""
    if not new:
        return []
    concepts = ensure_concepts(db, {each.thing.label for each in new}, kinds_of)
    query = sa.select(frames.c.id, *frames.c[_COPIED])
    found = db.execute(query.where(frames.c.id.in_({each.frame_id for each in new})))
    copied = {frame_id: dict(zip(_COPIED, values, strict=True)) for frame_id, *values in found}
    rows = [
        {
            "frame_id": each.frame_id,
            "concept_id": concepts[each.thing.label].id,
            "named_id": concepts[each.thing.label].id,
            "prototype_id": each.prototype_id,
            "confidence": each.thing.confidence,
            "raw_label": each.raw_label,
            "is_confirmed": each.is_confirmed,
            **box_columns(each.thing.box),
            **copied[each.frame_id],
        }
        for each in new
    ]
    ids = insert_numbered(db, stored_things, rows)
    packed = pack_directions(np.stack([each.vector for each in new]))
    vectors = [
        {
            "thing_id": thing_id,
            "vector": vector,
            "clue": each.clue,
            "embedded_by": encoder,
            "palette": None if each.palette is None else each.palette.tobytes(),
        }
        for thing_id, vector, each in zip(ids, packed, new, strict=True)
    ]
    insert_rows(db, thing_vectors, vectors)
    return ids


def clear_things(db: sa.Connection, sizes: Mapping[int, Size], things_by: str) -> None:
    """Make room for what was just found in these frames. Verified things stay."""
    theirs = stored_things.c.frame_id.in_(sizes) & ~stored_things.c.is_verified
    db.execute(stored_things.delete().where(theirs))
    for frame_id, (width, height) in sizes.items():
        result = results.update().filter_by(frame_id=frame_id)
        db.execute(result.values(width=width, height=height, things_by=things_by))


def settle_things(
    db: sa.Connection,
    ids: Collection[int],
    wanted: Sequence[NewThing],
    encoder: str,
    kinds_of: KindsOf,
) -> None:
    """Make `wanted` the things of these frames. A box that stays keeps its id.

    A verified thing stays as it is.
    """
    theirs = db.execute(sa.select(stored_things).where(stored_things.c.frame_id.in_(ids))).all()
    old = {(row.frame_id, box_of(row)): row for row in theirs}
    concepts = ensure_concepts(db, {each.thing.label for each in wanted}, kinds_of)
    new, renamed = [], []
    for each in wanted:
        if not (row := old.pop((each.frame_id, each.thing.box), None)):
            new.append(each)
        elif not row.is_verified:
            named = dict.fromkeys(("concept_id", "named_id"), concepts[each.thing.label].id)
            sure = {"confidence": each.thing.confidence, "is_confirmed": each.is_confirmed}
            renamed.append({"thing": row.id, **named, **sure})
    if renamed:
        db.execute(stored_things.update().filter_by(id=sa.bindparam("thing")), renamed)
    if gone := [row.id for row in old.values() if not row.is_verified]:
        db.execute(stored_things.delete().where(stored_things.c.id.in_(gone)))
    add_things(db, new, encoder, kinds_of)


def write_names(db: sa.Connection, named: Mapping[int, Thing], kinds_of: KindsOf) -> int:
    """Give stored things new labels, unless they are verified. Return how many changed."""
    concepts = ensure_concepts(db, {thing.label for thing in named.values()}, kinds_of)
    query = sa.select(stored_things.c.id, stored_things.c.named_id).filter_by(is_verified=False)
    before = dict(db.execute(query.where(stored_things.c.id.in_(named))).all())
    now = {thing_id: concepts[named[thing_id].label].id for thing_id in before}
    if rows := [
        {"thing": i, "concept_id": now[i], "named_id": now[i], "confidence": named[i].confidence}
        for i in before
    ]:
        db.execute(stored_things.update().filter_by(id=sa.bindparam("thing")), rows)
    return sum(now[thing_id] != before[thing_id] for thing_id in before)


def copy_times(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """After these frames' times have moved."""
    own = sa.select(frames).where(frames.c.id == stored_things.c.frame_id)
    times = {name: own.with_only_columns(frames.c[name]).scalar_subquery() for name in _COPIED}
    db.execute(stored_things.update().where(stored_things.c.frame_id.in_(frame_ids)).values(times))
