"""Frames' and things' vectors, for search to scan."""

from collections.abc import Collection, Iterator

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.arrays import Ints
from whatsit.domain.filters import Filters
from whatsit.storage.columns import HALF, unpack_directions
from whatsit.storage.labels.concepts import concepts_passing
from whatsit.storage.tables import concepts, frames, results, stored_things, thing_vectors
from whatsit.storage.views import Clause, Row, observations, on_confidence, on_frames, rows_of

BLOCK = 8192  # Ids in a row, whose vectors are read together.
_OF_HIT = ("frame_id", "source", "captured_at", "label", "caption", "path", "offset_s")


def passing(
    db: sa.Connection, encoder: str, of_things: bool, filters: Filters
) -> Iterator[tuple[int, Ints]]:
    """Yield each block's number, with its frames' or things' ids that pass and have a vector."""
    if of_things:
        key, own = thing_vectors.c.thing_id, stored_things.c
        sure = on_confidence(filters, own.confidence, own.is_verified)
        clauses = [*_of_frames(filters, own.frame_id), *sure]
        clauses = [key.in_(sa.select(own.id).where(*clauses))] if clauses else []
    else:
        key = results.c.frame_id
        sure = on_confidence(filters, results.c.confidence, results.c.corrected_id.is_not(None))
        clauses = [*_of_frames(filters, key), *sure]
    # A row for each id would cost more than scoring its vector does.
    query = sa.select(sa.func.aggregate_strings(sa.cast(key, sa.Text), ",")).group_by(key // BLOCK)
    query = query.where(key.table.c.embedded_by == encoder, *clauses).order_by(sa.func.min(key))
    for listed in db.scalars(query, execution_options={"yield_per": 16}):
        ids = np.fromstring(listed, np.int64, sep=",")
        yield int(ids[0]) // BLOCK, ids


def read_vectors(
    db: sa.Connection, encoder: str, of_things: bool, ids: Ints
) -> tuple[Ints, Ints, Ints, NDArray[np.float16]] | None:
    """Return the ids (N,) still stored, their frames' and things' ids (N,), and vectors (N, D)."""
    if of_things:
        key = thing_vectors.c.thing_id
        query = sa.select(key, stored_things.c.frame_id, thing_vectors.c.vector).join(stored_things)
    else:
        query = sa.select(key := results.c.frame_id, key.label("frame"), results.c.embedding)
    query = query.where(key.in_(ids.tolist()), key.table.c.embedded_by == encoder)
    if not (rows := db.execute(query).all()):
        return None
    found, frame_ids, data = zip(*rows, strict=True)
    if of_things:
        vectors = unpack_directions(data).astype(np.float16)
    else:
        vectors = np.frombuffer(bytearray().join(data), HALF).reshape(len(data), -1)
    return np.array(found), np.array(frame_ids), np.array(found) * of_things, vectors


def _of_frames(filters: Filters, frame_id: sa.ColumnElement[int]) -> list[Clause]:
    origin = on_frames(filters, frames)
    return [
        *([frame_id.in_(sa.select(frames.c.id).where(*origin))] if origin else []),
        *([frame_id.in_(_labelled(filters))] if filters.label or filters.kind else []),
    ]


def _labelled(filters: Filters) -> sa.CompoundSelect[int]:
    """On SQLite, each part can be read from an index alone."""
    wanted, every = concepts_passing(filters), sa.select(concepts.c.id)
    ids = sa.select(results.c.frame_id).correlate(None)
    is_overruled = results.c.frame_id.in_(ids.where(results.c.corrected_id.in_(every)))
    as_given = ids.where(results.c.concept_id.in_(wanted), ~is_overruled)
    return as_given.union_all(ids.where(results.c.corrected_id.in_(wanted)))


def read_hits(db: sa.Connection, ids: Collection[int]) -> dict[int, Row]:
    query = sa.select(*observations.c[_OF_HIT]).where(observations.c.frame_id.in_(ids))
    return {row["frame_id"]: row for row in rows_of(db, query)}
