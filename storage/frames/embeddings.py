"""Finished frames' embeddings, read in the order in which they were committed."""

from collections.abc import Collection, Iterator
from datetime import datetime

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.filters import Filters
from whatsit.storage.columns import HALF, unpack
from whatsit.storage.labels.concepts import concepts_passing
from whatsit.storage.tables import concepts, frames, results
from whatsit.storage.views import Row, observations, on_frames, on_view, rows_of

CHUNK = 5000
_OF_HIT = ("frame_id", "source", "captured_at", "label", "caption", "path", "offset_s")


def finished_between(
    db: sa.Connection, after: datetime, by: datetime, encoder: str
) -> Iterator[tuple[NDArray[np.int64], NDArray[np.float32]]]:
    """Yield frames' ids (N,) and their embeddings (N, D), a chunk at a time."""
    query = sa.select(results.c.frame_id, results.c.embedding).filter_by(embedded_by=encoder)
    query = query.where(results.c.finished_at > after, results.c.finished_at <= by)
    for rows in db.execute(query, execution_options={"yield_per": CHUNK}).partitions():
        ids, vectors = zip(*rows, strict=True)
        yield np.array(ids), unpack(b"".join(vectors), HALF).reshape(len(ids), -1)


def passing(db: sa.Connection, filters: Filters) -> NDArray[np.int64]:
    """Return the ids of frames, finished or not. `observations` would fetch every frame's row."""
    query = sa.select(frames.c.id).where(*on_frames(filters, frames))
    if filters.label or filters.kind:
        query = query.where(frames.c.id.in_(_labelled(filters)))
    return np.array(db.scalars(query).all(), np.int64)


def _labelled(filters: Filters) -> sa.CompoundSelect[int]:
    """On SQLite, each part can be read from an index alone."""
    wanted, every = concepts_passing(filters), sa.select(concepts.c.id)
    ids = sa.select(results.c.frame_id)
    is_overruled = results.c.frame_id.in_(ids.where(results.c.corrected_id.in_(every)))
    as_given = ids.where(results.c.concept_id.in_(wanted), ~is_overruled)
    return as_given.union_all(ids.where(results.c.corrected_id.in_(wanted)))


def read_hits(db: sa.Connection, ids: Collection[int], filters: Filters) -> dict[int, Row]:
    query = sa.select(*(observations.c[name] for name in _OF_HIT))
    query = query.where(observations.c.frame_id.in_(ids), *on_view(filters, observations))
    return {row["frame_id"]: row for row in rows_of(db, query)}
