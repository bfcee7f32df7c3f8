"""The label memory's prototypes. Whoever changes them has `lock_memory` or `share_memory`."""

from collections.abc import Collection, Mapping
from datetime import datetime

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.memory import MAX_PER_LABEL, MAX_PROTOTYPES, Prototype, Tally
from whatsit.storage.bulk import replace_rows
from whatsit.storage.columns import pack, unpack
from whatsit.storage.database import lock, lock_shared
from whatsit.storage.tables import pending_votes, prototypes, tallies


def lock_memory(db: sa.Connection) -> None:
    """Keep out every commit of results, and every other edit."""
    lock(db, "memory")


def share_memory(db: sa.Connection, sources: Collection[str] = ()) -> None:
    """Keep out edits, and the commits that have any of these sources."""
    lock_shared(db, "memory")
    lock(db, *(f"labelling.{source}" for source in sources))


def create_prototype(
    db: sa.Connection, concept_id: int, first: Prototype, seen: datetime, *, of_things: bool
) -> tuple[int, int]:
    """Return its id, and how many of those that were seen least recently made room for it."""
    insert = prototypes.insert().values(
        concept_id=concept_id,
        vector=pack(first.mean),
        weight=first.weight,
        frames=first.frames,
        corpus_version=first.corpus_version,
        first_seen=seen,
        last_seen=seen,
        of_things=of_things,
    )
    new_id: int = db.execute(insert.returning(prototypes.c.id)).scalar_one()
    recent = (
        sa.select(prototypes.c.id)
        .filter_by(of_things=of_things)
        .correlate(None)
        .order_by(prototypes.c.last_seen.desc(), prototypes.c.id.desc())
    )
    surplus = [recent.filter_by(concept_id=concept_id).offset(MAX_PER_LABEL)]
    if new_id > MAX_PROTOTYPES:  # Ids only rise, so until then there cannot be too many.
        surplus.append(recent.offset(MAX_PROTOTYPES))
    # One that another worker is voting for is not so old after all.
    unused = sa.select(prototypes.c.id).with_for_update(skip_locked=True).correlate(None)
    victims = (unused.where(prototypes.c.id.in_(ids)) for ids in surplus)
    evictions = (prototypes.delete().where(prototypes.c.id.in_(ids)) for ids in victims)
    return new_id, sum(db.execute(eviction).rowcount for eviction in evictions)


def write_tallies(db: sa.Connection, given: Mapping[tuple[int, str], Tally]) -> None:
    """Each is under its prototype's id and its source."""
    rows = [
        {"prototype_id": id_, "source": source, "total": pack(tally.total), "frames": tally.frames}
        for (id_, source), tally in given.items()
    ]
    replace_rows(db, tallies, rows)


def read_tallies(db: sa.Connection, prototype_id: int) -> list[Tally]:
    rows = db.execute(sa.select(tallies).filter_by(prototype_id=prototype_id))
    return [Tally(unpack(row.total), row.frames) for row in rows]


def reset_prototype(
    db: sa.Connection,
    prototype_id: int,
    mean: NDArray[np.float32],
    weight: float,
    count: int,
    concept_id: int | None,
) -> None:
    """Its label is marked as due for election. The tallies hold all its pending votes."""
    db.execute(pending_votes.delete().filter_by(prototype_id=prototype_id))
    columns = {"vector": pack(mean), "weight": weight, "frames": count, "corpus_version": 0}
    row = prototypes.update().filter_by(id=prototype_id)
    db.execute(row.values(concept_id=concept_id or prototypes.c.concept_id, **columns))
