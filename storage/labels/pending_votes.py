"""Adding batches' votes to prototypes, so that no worker waits for another's prototype.

A worker that finds the row in use leaves its votes pending. The next to have the row adds them.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.storage.bulk import insert_rows
from whatsit.storage.columns import pack, unpack
from whatsit.storage.tables import pending_votes, prototypes
from whatsit.storage.views import Row


class Votes(NamedTuple):
    """What one batch adds to one prototype."""

    prototype_id: int
    total: Floats  # To its mean times its weight.
    weight: float
    frames: int
    concept_id: int | None  # If the batch gave it another label.
    corpus_version: int
    cast_at: datetime


def add_votes(db: sa.Connection, new: Sequence[Votes]) -> set[int]:
    """Return the prototypes that still exist. They cannot be evicted until the commit."""
    ids = {each.prototype_id for each in new}
    if rest := ids - (own := _fold(db, ids, new, waits=False)):
        query = sa.select(prototypes.c.id).where(prototypes.c.id.in_(rest))
        in_use = {*db.scalars(query.with_for_update(read=True, key_share=True, skip_locked=True))}
        left = [x._asdict() | {"total": pack(x.total)} for x in new if x.prototype_id in in_use]
        insert_rows(db, pending_votes, left)
        return own | in_use
    return own


def with_pending_votes(db: sa.Connection) -> set[int]:
    return set(db.scalars(sa.select(pending_votes.c.prototype_id)))


def add_pending_votes(db: sa.Connection, ids: Collection[int]) -> None:
    """It waits for the prototypes, so the caller must hold no other."""
    _fold(db, ids, [], waits=True)


def _fold(
    db: sa.Connection, ids: Collection[int], new: Sequence[Votes], *, waits: bool
) -> set[int]:
    """Return the prototypes that were free, and now have all their votes."""
    columns = prototypes.c["id", "concept_id", "vector", "weight", "frames"]
    query = sa.select(*columns).where(prototypes.c.id.in_(ids)).order_by(prototypes.c.id)
    locked = db.execute(query.with_for_update(key_share=True, skip_locked=not waits))
    if not (rows := {row.id: row._asdict() for row in locked}):
        return set()
    taken = pending_votes.delete().where(pending_votes.c.prototype_id.in_(rows))
    stored = db.execute(taken.returning(*pending_votes.c[Votes._fields]))
    pending = [Votes(prototype_id, unpack(total), *rest) for prototype_id, total, *rest in stored]
    changed: dict[int, Row] = {}
    for each in (*sorted(pending, key=lambda each: each.cast_at), *new):
        if row := changed.get(each.prototype_id) or rows.get(each.prototype_id):
            changed[each.prototype_id] = _with_votes(row, each)
    if changed:
        db.execute(prototypes.update().filter_by(id=sa.bindparam("joined")), [*changed.values()])
    return {*rows}


def _with_votes(row: Row, votes: Votes) -> Row:
    weight = row["weight"] + votes.weight
    total = unpack(row["vector"]) * np.float32(row["weight"]) + votes.total
    return {
        "joined": votes.prototype_id,
        "concept_id": votes.concept_id or row["concept_id"],
        "vector": pack(np.asarray(total / weight, np.float32)),
        "weight": weight,
        "frames": row["frames"] + votes.frames,
        "corpus_version": votes.corpus_version,
        "last_seen": votes.cast_at,
    }
