"""The label memory's prototypes. Whoever changes them holds `lock_memory`."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.storage.columns import pack, unpack
from whatsit.storage.database import lock, upsert
from whatsit.storage.tables import concepts, prototypes, tallies

MOST_PROTOTYPES = 50_000
MOST_FOR_A_LABEL = 32


@dataclass(frozen=True)
class Prototype:
    id: int
    label: str
    vector: NDArray[np.float32]  # The sum of its sources' shares. Only its direction matters.


@dataclass(frozen=True)
class Tally:
    """The frames that one source gave to one prototype."""

    total: NDArray[np.float32]
    frames: int


def lock_memory(db: sa.Connection) -> None:
    """Take turns, so that workers who race on a new concept create one entry."""
    lock(db, "memory")


def prototypes_labelled(db: sa.Connection, labels: Collection[str]) -> list[Prototype]:
    query = (
        sa.select(prototypes.c.id, concepts.c.name, prototypes.c.vector)
        .join(concepts)
        .where(concepts.c.name.in_(labels), prototypes.c.frames > 0)
        .order_by(prototypes.c.id)
    )
    return [Prototype(id_, label, unpack(vector)) for id_, label, vector in db.execute(query)]


def create_prototype(
    db: sa.Connection, concept_id: int, vector: NDArray[np.float32], seen: datetime
) -> int:
    """Make room by evicting the prototypes that were seen least recently."""
    insert = prototypes.insert().values(
        concept_id=concept_id, vector=pack(vector), frames=1, first_seen=seen, last_seen=seen
    )
    new_id: int = db.execute(insert.returning(prototypes.c.id)).scalar_one()
    recent = sa.select(prototypes.c.id).order_by(
        prototypes.c.last_seen.desc(), prototypes.c.id.desc()
    )
    surplus = [recent.where(prototypes.c.concept_id == concept_id).offset(MOST_FOR_A_LABEL)]
    if new_id > MOST_PROTOTYPES:  # Ids only rise, so until then there cannot be too many.
        surplus.append(recent.offset(MOST_PROTOTYPES))
    for ids in surplus:
        db.execute(prototypes.delete().where(prototypes.c.id.in_(ids)))
    return new_id


def update_prototype(
    db: sa.Connection,
    prototype_id: int,
    concept_id: int,
    vector: NDArray[np.float32],
    seen: datetime,
) -> None:
    """Record that one more frame has joined."""
    row = prototypes.update().where(prototypes.c.id == prototype_id)
    frames = prototypes.c.frames + 1
    db.execute(
        row.values(concept_id=concept_id, vector=pack(vector), frames=frames, last_seen=seen)
    )


def read_tally(db: sa.Connection, prototype_id: int, source: str) -> Tally | None:
    query = sa.select(tallies).filter_by(prototype_id=prototype_id, source=source)
    row = db.execute(query).one_or_none()
    return None if row is None else Tally(unpack(row.total), row.frames)


def write_tally(db: sa.Connection, prototype_id: int, source: str, tally: Tally) -> None:
    values = {"total": pack(tally.total), "frames": tally.frames}
    insert = upsert(db, tallies).values(prototype_id=prototype_id, source=source, **values)
    db.execute(insert.on_conflict_do_update(index_elements=tallies.primary_key, set_=values))


def clear_prototypes(db: sa.Connection) -> None:
    db.execute(prototypes.delete())
