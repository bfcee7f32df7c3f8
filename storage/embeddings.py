"""Finished frames' embeddings, read in the order in which they were committed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.storage.columns import HALF, unpack
from whatsit.storage.tables import results
from whatsit.storage.views import Filters, Row, observations, rows_of

CHUNK = 5000
_OF_HIT = ("frame_id", "source", "captured_at", "label", "caption", "path", "offset_s")


@dataclass(frozen=True)
class Embeddings:
    ids: NDArray[np.int64]
    vectors: NDArray[np.float32]  # Flat.


def finished(db: sa.Connection, by: datetime | None = None) -> tuple[int, datetime | None]:
    """Return how many results there are, and the time of the latest."""
    query = sa.select(sa.func.count(), sa.func.max(results.c.finished_at))
    count, latest = db.execute(query.where(*([results.c.finished_at <= by] if by else []))).one()
    return count, latest


def finished_between(
    db: sa.Connection, after: datetime | None, by: datetime, encoder: str
) -> Iterator[Embeddings]:
    query = sa.select(results.c.frame_id, results.c.embedding).filter_by(embedded_by=encoder)
    query = query.where(results.c.finished_at <= by)
    query = query.where(results.c.finished_at > after) if after else query
    for rows in db.execute(query, execution_options={"yield_per": CHUNK}).partitions():
        ids, vectors = zip(*rows, strict=True)
        yield Embeddings(np.array(ids), unpack(b"".join(vectors), HALF))


def passing(db: sa.Connection, filters: Filters) -> NDArray[np.int64]:
    query = sa.select(observations.c.frame_id).where(*filters.on_observations())
    return np.array(db.scalars(query).all(), np.int64)


def read_hits(db: sa.Connection, ids: Collection[int], filters: Filters) -> dict[int, Row]:
    query = sa.select(*(observations.c[name] for name in _OF_HIT))
    query = query.where(observations.c.frame_id.in_(ids), *filters.on_observations())
    return {row["frame_id"]: row for row in rows_of(db, query)}
