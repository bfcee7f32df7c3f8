"""The label memory's prototypes. Whoever changes them holds `lock_memory`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.storage.columns import HALF, pack, unpack
from whatsit.storage.database import execute_in_bulk, lock, upsert
from whatsit.storage.tables import frames, prototypes, results, tallies

MAX_PROTOTYPES = 50_000
MAX_PER_LABEL = 32


@dataclass(frozen=True)
class Tally:
    """The frames that one source gave to one prototype."""

    total: NDArray[np.float32]
    frames: int

    @property
    def weight(self) -> float:
        """One frame weighs 1/2 and any number under 1, so repetition cannot outvote the rest."""
        return self.frames / (self.frames + 1)

    @property
    def share(self) -> NDArray[np.float32]:
        """The mean of the frames, times their weight."""
        return self.total / np.float32(self.frames + 1)


@dataclass(frozen=True)
class Prototype:
    id: int
    label: str
    mean: NDArray[np.float32]  # Of its sources' means, by their weights.
    weight: float
    frames: int
    corpus_version: int  # When its label was last chosen.

    def with_tally(self, old: Tally, new: Tally) -> "Prototype":
        weight = self.weight - old.weight + new.weight
        total = self.mean * np.float32(self.weight) - old.share + new.share
        count = self.frames - old.frames + new.frames
        return replace(self, mean=total / np.float32(weight), weight=weight, frames=count)


def lock_memory(db: sa.Connection) -> None:
    """Take turns, so that workers who race on a new concept create one entry."""
    lock(db, "memory")


def create_prototype(
    db: sa.Connection, concept_id: int, first: Tally, corpus_version: int, seen: datetime
) -> tuple[int, int]:
    """Return its id, and how many of those that were seen least recently made room for it."""
    insert = prototypes.insert().values(
        concept_id=concept_id,
        vector=pack(first.total),
        weight=first.weight,
        frames=first.frames,
        corpus_version=corpus_version,
        first_seen=seen,
        last_seen=seen,
    )
    new_id: int = db.execute(insert.returning(prototypes.c.id)).scalar_one()
    recent = sa.select(prototypes.c.id).order_by(
        prototypes.c.last_seen.desc(), prototypes.c.id.desc()
    )
    surplus = [recent.filter_by(concept_id=concept_id).offset(MAX_PER_LABEL)]
    if new_id > MAX_PROTOTYPES:  # Ids only rise, so until then there cannot be too many.
        surplus.append(recent.offset(MAX_PROTOTYPES))
    evictions = (prototypes.delete().where(prototypes.c.id.in_(ids)) for ids in surplus)
    return new_id, sum(db.execute(eviction).rowcount for eviction in evictions)


def write_tallies(db: sa.Connection, given: Mapping[tuple[int, str], Tally]) -> None:
    """Each is under its prototype's id and its source."""
    rows = [
        {"prototype_id": id_, "source": source, "total": pack(tally.total), "frames": tally.frames}
        for (id_, source), tally in given.items()
    ]
    insert = upsert(db, tallies)
    fresh = {"total": insert.excluded.total, "frames": insert.excluded.frames}
    write = insert.on_conflict_do_update(index_elements=tallies.primary_key, set_=fresh)
    execute_in_bulk(db, write, rows)


def tallies_of(db: sa.Connection, which: sa.ColumnElement[bool]) -> set[tuple[int, str]]:
    """Return the prototype and source of each of these results, unless it has been evicted."""
    query = sa.select(prototypes.c.id, frames.c.source).select_from(results).join(frames)
    query = query.join(prototypes, prototypes.c.id == results.c.prototype_id)
    return {(id_, source) for id_, source in db.execute(query.where(which).distinct())}


def recount(db: sa.Connection, stale: Collection[tuple[int, str]]) -> None:
    """Work these tallies and their prototypes out again from the votes that still stand."""
    for prototype_id, source in stale:
        embeddings = _votes(prototype_id, results.c.embedding).join(frames).filter_by(source=source)
        mean = db.scalar(sa.select(prototypes.c.vector).filter_by(id=prototype_id))
        tally = Tally(0 * unpack(mean), 0)
        for embedding in db.scalars(embeddings):
            tally = Tally(tally.total + unpack(embedding, HALF), tally.frames + 1)
        write_tallies(db, {(prototype_id, source): tally})
    for prototype_id in {prototype_id for prototype_id, _ in stale}:
        standing = _tallies(db, prototype_id)
        weight = sum(tally.weight for tally in standing)
        # Electing a label takes the corpus. Until a frame next joins, the commonest stands in.
        commonest = _votes(prototype_id, results.c.concept_id).group_by(results.c.concept_id)
        concept_id = db.scalar(commonest.order_by(sa.func.count().desc()).limit(1))
        db.execute(
            prototypes.update()
            .filter_by(id=prototype_id)
            .values(
                vector=pack(np.sum([tally.share for tally in standing], axis=0) / (weight or 1)),
                weight=weight,
                corpus_version=0,
                frames=sum(tally.frames for tally in standing),
                concept_id=concept_id or prototypes.c.concept_id,
            )
        )


def _votes(prototype_id: int, column: sa.ColumnElement[Any]) -> sa.Select[Any]:
    return sa.select(column).filter_by(prototype_id=prototype_id, forgotten_by=None)


def _tallies(db: sa.Connection, prototype_id: int) -> list[Tally]:
    rows = db.execute(sa.select(tallies).filter_by(prototype_id=prototype_id))
    return [Tally(unpack(row.total), row.frames) for row in rows]


def start_from(db: sa.Connection, votes: Mapping[int, NDArray[np.float32]], encoder: str) -> None:
    """Make the prototypes anew from these frames' new embeddings. All other votes lapse."""
    for frame_id, vector in votes.items():
        row = results.update().filter_by(frame_id=frame_id)
        db.execute(row.values(embedding=pack(vector, HALF), embedded_by=encoder))
    voted = results.c.prototype_id.is_not(None)
    lapsed = results.update().where(voted, results.c.embedded_by != encoder)
    db.execute(lapsed.values(prototype_id=None))
    db.execute(tallies.delete())
    supported = sa.select(results.c.prototype_id).where(voted)
    db.execute(prototypes.delete().where(prototypes.c.id.not_in(supported)))
    if votes:  # The tallies take their length from the prototypes.
        db.execute(prototypes.update().values(vector=pack(0 * next(iter(votes.values())))))
    recount(db, tallies_of(db, voted))
