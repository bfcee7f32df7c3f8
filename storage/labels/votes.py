"""Frames' votes: which prototype each result joined, and whether that still counts."""

from collections.abc import Mapping

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.filters import Filters
from whatsit.domain.frames import Box
from whatsit.domain.memory import Tally
from whatsit.storage.columns import HALF, box_of, pack, unpack
from whatsit.storage.tables import frames, prototypes, results, tallies
from whatsit.storage.views import on_frames

Voter = tuple[int, str]  # A prototype's id and a source, which together have one tally.


def forget_votes(db: sa.Connection, filters: Filters, edit_id: int) -> tuple[int, set[Voter]]:
    """Return how many were withdrawn, and the tallies that they were in."""
    chosen = sa.select(frames.c.id).where(*on_frames(filters, frames)).correlate(None)
    stands = sa.and_(results.c.prototype_id.is_not(None), results.c.forgotten_by.is_(None))
    which = sa.and_(results.c.frame_id.in_(chosen), stands)
    voters = _voters(db, which)
    return db.execute(results.update().where(which).values(forgotten_by=edit_id)).rowcount, voters


def restore_votes(db: sa.Connection, edit_id: int) -> set[Voter]:
    voters = _voters(db, results.c.forgotten_by == edit_id)
    db.execute(results.update().filter_by(forgotten_by=edit_id).values(forgotten_by=None))
    return voters


def sum_votes(db: sa.Connection, prototype_id: int, source: str) -> Tally:
    query = sa.select(results.c.embedding).filter_by(prototype_id=prototype_id, forgotten_by=None)
    mean = db.execute(sa.select(prototypes.c.vector).filter_by(id=prototype_id)).scalar_one()
    tally = Tally(0 * unpack(mean), 0)
    for embedding in db.scalars(query.join(frames).filter_by(source=source)):
        tally = Tally(tally.total + unpack(embedding, HALF), tally.frames + 1)
    return tally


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
    return _voters(db, voted)


def latest_votes(db: sa.Connection, limit: int) -> list[tuple[int, str, Box | None]]:
    """Return the id, image and box of each source's latest votes for each prototype."""
    age = sa.func.row_number().over(
        partition_by=[results.c.prototype_id, frames.c.source], order_by=frames.c.id.desc()
    )
    stands = sa.and_(results.c.prototype_id.is_not(None), results.c.forgotten_by.is_(None))
    votes = sa.select(frames, age.label("age")).join(results).where(stands).subquery()
    rows = db.execute(sa.select(votes).where(votes.c.age <= limit))
    return [(row.id, row.image, box_of(row)) for row in rows]


def _voters(db: sa.Connection, which: sa.ColumnElement[bool]) -> set[Voter]:
    """A vote for a prototype that has been evicted has no tally."""
    query = sa.select(prototypes.c.id, frames.c.source).select_from(results).join(frames)
    query = query.join(prototypes, prototypes.c.id == results.c.prototype_id)
    return {(id_, source) for id_, source in db.execute(query.where(which).distinct())}
