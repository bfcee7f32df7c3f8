"""Votes: which prototype each frame or thing joined, and whether that still counts."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.frames import Box
from whatsit.domain.memory import Tally
from whatsit.storage.columns import HALF, box_of, pack, unpack, unpack_directions
from whatsit.storage.frames.results import latest_result
from whatsit.storage.tables import (
    frames,
    prototypes,
    results,
    stored_things,
    tallies,
    thing_vectors,
)
from whatsit.storage.views import Clause

Voter = tuple[int, str]  # A prototype's id and a source, which together have one tally.

_STANDING = (
    sa.select(results.c.prototype_id, frames.c.source, results.c.concept_id, results.c.embedding)
    .join_from(results, frames)
    .where(results.c.forgotten_by.is_(None))
)
# A thing's vote is cast, withdrawn and restored with its frame's.
_STANDING_THINGS = (
    sa.select(*stored_things.c["prototype_id", "source", "concept_id"], thing_vectors.c.vector)
    .join_from(stored_things, thing_vectors)
    .join(results, results.c.frame_id == stored_things.c.frame_id)
    .where(results.c.forgotten_by.is_(None))
)


class Count(NamedTuple):
    """A tally as it was when the latest result was that of `as_of`."""

    voter: Voter
    of_things: bool
    tally: Tally
    as_of: datetime
    concepts: Counter[int]  # How many of the prototype's votes each has.


def set_forgotten(db: sa.Connection, ids: Collection[int], edit_id: int | None) -> None:
    """Withdraw these frames' votes under an edit, or with None restore them."""
    mark_stale(db, ids)
    db.execute(results.update().where(results.c.frame_id.in_(ids)).values(forgotten_by=edit_id))


def remembered_sources(db: sa.Connection, ids: Collection[int]) -> dict[int, str]:
    """Return the source of each of these frames whose votes have not been withdrawn."""
    query = sa.select(frames.c.id, frames.c.source).join(results).filter_by(forgotten_by=None)
    return dict(db.execute(query.where(frames.c.id.in_(ids))).all())


def mark_stale(db: sa.Connection, ids: Collection[int]) -> None:
    query = sa.select(results.c.prototype_id, frames.c.source).join_from(results, frames)
    _mark_stale(db, query.where(frames.c.id.in_(ids)))
    mark_things_stale(db, ids)


def mark_things_stale(db: sa.Connection, frame_ids: Collection[int]) -> None:
    query = sa.select(stored_things.c.prototype_id, stored_things.c.source)
    _mark_stale(db, query.where(stored_things.c.frame_id.in_(frame_ids)))


def _mark_stale(db: sa.Connection, query: sa.Select[int, str]) -> None:
    voters = db.execute(query.distinct()).all()
    if rows := [{"id": id_, "name": source} for id_, source in voters if id_]:
        theirs = tallies.update().filter_by(
            prototype_id=sa.bindparam("id"), source=sa.bindparam("name")
        )
        db.execute(theirs.values(is_stale=True), rows)


def mark_sources_stale(db: sa.Connection, sources: Collection[str]) -> None:
    db.execute(tallies.update().where(tallies.c.source.in_(sources)).values(is_stale=True))


def stale_voters(db: sa.Connection, sources: Collection[str], limit: int) -> list[Voter]:
    """With no sources, they are of any."""
    query = sa.select(tallies.c.prototype_id, tallies.c.source).filter_by(is_stale=True)
    query = query.where(tallies.c.source.in_(sources)) if sources else query
    return [(id_, source) for id_, source in db.execute(query.limit(limit))]


def count_votes(db: sa.Connection, voter: Voter) -> Count | None:
    """It reads all of the prototype's votes, so it should run outside the memory's lock."""
    as_of = latest_result(db)
    query = sa.select(prototypes.c.vector, prototypes.c.of_things).filter_by(id=voter[0])
    if not (prototype := db.execute(query).first()):
        return None
    total, count, concepts = np.zeros(len(unpack(prototype.vector))), 0, Counter[int]()
    cast = results.c.finished_at <= as_of
    for source, concept_id, vector in _standing(db, voter[0], prototype.of_things, cast):
        concepts.update(filter(None, [concept_id]))
        if source == voter[1] and len(vector) == len(total):
            total, count = total + vector, count + 1
    return Count(
        voter, prototype.of_things, Tally(total.astype(np.float32), count), as_of, concepts
    )


def brought_up_to_date(db: sa.Connection, count: Count) -> Tally:
    """Add the votes that were cast since it was made."""
    tally, (prototype_id, own) = count.tally, count.voter
    since = results.c.finished_at > count.as_of
    for source, _, vector in _standing(db, prototype_id, count.of_things, since, are_few=True):
        if source == own and len(vector):
            tally = Tally(tally.total + vector, tally.frames + 1)
    return tally


def _standing(
    db: sa.Connection, prototype_id: int, of_things: bool, period: Clause, *, are_few: bool = False
) -> Iterator[tuple[str, int | None, NDArray[np.float32]]]:
    """Yield each vote's source, concept and vector. If the period has few, its index is used."""
    query = (_STANDING_THINGS if of_things else _STANDING).where(period)
    query = query if are_few else query.where(query.selected_columns.prototype_id == prototype_id)
    for joined, source, concept_id, data in db.execute(
        query, execution_options={"yield_per": 1000}
    ):
        if joined == prototype_id:
            yield (
                source,
                concept_id,
                unpack_directions([data])[0] if of_things else unpack(data, HALF),
            )


def clear_stale(db: sa.Connection, voter: Voter) -> bool:
    """Return false if its prototype has been evicted or rebuilt."""
    theirs = tallies.update().filter_by(prototype_id=voter[0], source=voter[1], is_stale=True)
    return db.execute(theirs.values(is_stale=False)).rowcount > 0


def replace_votes(
    db: sa.Connection, votes: Mapping[int, NDArray[np.float32]], encoder: str
) -> set[Voter]:
    """Give these frames new embeddings. All other votes lapse, and every tally is dropped."""
    for frame_id, vector in votes.items():
        row = results.update().filter_by(frame_id=frame_id)
        db.execute(row.values(embedding=pack(vector, HALF), embedded_by=encoder))
    voted = results.c.prototype_id.is_not(None)
    lapsed = results.update().where(voted, results.c.embedded_by != encoder)
    db.execute(lapsed.values(prototype_id=None))
    db.execute(tallies.delete())
    is_supported = sa.exists().where(results.c.prototype_id == prototypes.c.id)
    db.execute(prototypes.delete().where(~is_supported))
    if votes:  # The tallies take their length from the prototypes.
        db.execute(prototypes.update().values(vector=pack(0 * next(iter(votes.values())))))
    voters = sa.select(prototypes.c.id, frames.c.source).select_from(results).join(frames)
    voters = voters.join(prototypes, prototypes.c.id == results.c.prototype_id)
    return {(id_, source) for id_, source in db.execute(voters.distinct())}


def latest_votes(db: sa.Connection, limit: int) -> list[tuple[int, str, Box | None]]:
    """Return the id, image and box of each source's latest votes for each prototype."""
    age = sa.func.row_number().over(
        partition_by=[results.c.prototype_id, frames.c.source], order_by=frames.c.id.desc()
    )
    stands = sa.and_(results.c.prototype_id.is_not(None), results.c.forgotten_by.is_(None))
    votes = sa.select(frames, age.label("age")).join(results).where(stands).subquery()
    rows = db.execute(sa.select(votes).where(votes.c.age <= limit))
    return [(row.id, row.image, box_of(row)) for row in rows]
