"""Frames' and things' vectors, each with what a search's filters ask about it."""

import zlib
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.arrays import Bools, Floats
from whatsit.domain.filters import Filters
from whatsit.storage.columns import HALF, unpack, unpack_directions
from whatsit.storage.labels.concepts import concepts_passing
from whatsit.storage.tables import frames, results, source_states, stored_things, thing_vectors
from whatsit.storage.views import (
    Clause,
    Query,
    Row,
    observations,
    on_frames,
    on_sources,
    on_view,
    rows_of,
)

FRAMES_AT_ONCE = 512
_OF_HIT = ("frame_id", "source", "captured_at", "label", "caption", "path", "offset_s")

# This layout is a stored format. Its rounded fields only narrow a search: the database decides.
KEY = np.dtype(
    [
        ("frame_id", "<i8"),
        ("thing_id", "<i8"),  # 0 for the whole frame.
        ("source", "<u4"),  # A hash of its name.
        ("concept_id", "<u4"),  # The frame's.
        ("captured_at", "<f4"),
        ("confidence", "<f2"),
    ]
)
Keys = NDArray[np.void]

_CONCEPT = sa.func.coalesce(results.c.corrected_id, results.c.concept_id, 0)
_OF_FRAMES = sa.select(
    *(results.c.frame_id, sa.literal(0), frames.c.source, _CONCEPT, frames.c.captured_at),
    sa.case((results.c.corrected_id.is_(None), sa.func.coalesce(results.c.confidence, 0)), else_=1),
    results.c.embedding,
).join_from(results, frames)
_OF_THINGS = (
    sa.select(
        *(*stored_things.c["frame_id", "id", "source"], _CONCEPT, stored_things.c.captured_at),
        sa.case((~stored_things.c.is_verified, stored_things.c.confidence), else_=1),
        thing_vectors.c.vector,
    )
    .join_from(stored_things, thing_vectors)
    .join(results, results.c.frame_id == stored_things.c.frame_id)
)


class Embeddings(NamedTuple):
    keys: Keys  # (N,)
    vectors: Floats  # (N, D)


def of_frames(
    db: sa.Connection, encoder: str, filters: Filters, ids: Collection[int]
) -> Iterator[Embeddings]:
    """Yield those of these frames, and those of their things."""
    yield from _read(db, encoder, filters, _OF_FRAMES, results.c.frame_id.in_(ids))
    yield from _read(db, encoder, filters, _OF_THINGS, stored_things.c.frame_id.in_(ids))


def with_keys(
    db: sa.Connection, encoder: str, filters: Filters, keys: Keys
) -> Iterator[Embeddings]:
    things = keys["thing_id"]
    whole, parts = keys["frame_id"][things == 0].tolist(), things[things > 0].tolist()
    yield from _read(db, encoder, filters, _OF_FRAMES, results.c.frame_id.in_(whole))
    yield from _read(db, encoder, filters, _OF_THINGS, stored_things.c.id.in_(parts))


def passing(db: sa.Connection, filters: Filters, ids: Collection[int]) -> list[int]:
    """Return those of these frames that the filters let through."""
    query = sa.select(observations.c.frame_id).where(observations.c.frame_id.in_(ids))
    is_sure = sa.func.coalesce(observations.c.confidence, 0) >= filters.min_confidence
    return list(db.scalars(query.where(*on_view(filters, observations), is_sure)))


def finished_frames(db: sa.Connection, after: int, last: int | None = None) -> Iterator[list[int]]:
    """Yield their ids in order, a page at a time."""
    key = results.c.frame_id
    query = sa.select(key).where(*([] if last is None else [key <= last])).order_by(key)
    while ids := list(db.scalars(query.where(key > after).limit(FRAMES_AT_ONCE))):
        yield ids
        after = ids[-1]


def first_in_period(db: sa.Connection, filters: Filters) -> list[int]:
    """Return each source's first finished frame from the period's start, if it has a start."""
    if not filters.since:
        return []
    first = sa.select(frames.c.id).filter_by(source=source_states.c.source)
    first = first.where(sa.exists().where(results.c.frame_id == frames.c.id))
    first = first.where(frames.c.seen_at >= filters.since).order_by(*frames.c["seen_at", "id"])
    query = sa.select(first.limit(1).scalar_subquery()).select_from(source_states)
    return [*filter(None, db.scalars(query.where(*on_sources(filters, source_states))))]


def latest_finished(db: sa.Connection) -> int:
    return db.scalar(sa.select(sa.func.max(results.c.frame_id))) or 0


def count_after(db: sa.Connection, frame_id: int, limit: int) -> int:
    """Count later frames and their things, but no more than `limit` of either."""
    keys = results.c.frame_id, stored_things.c.frame_id
    later = (sa.select(key).where(key > frame_id).limit(limit).subquery() for key in keys)
    return sum(db.scalar(sa.select(sa.func.count()).select_from(each)) or 0 for each in later)


def key_filter(db: sa.Connection, filters: Filters) -> Callable[[Keys], Bools]:
    """Return a test that the keys of all that the filters let through will pass."""
    own = [filters.source, *filters.parts] if filters.source else []
    sources = [[*map(_hash, names)] for names in (own, filters.sources) if names]
    concepts = (
        db.scalars(concepts_passing(filters)).all() if filters.label or filters.kind else None
    )

    def passes(keys: Keys) -> Bools:
        kept = np.ones(len(keys), bool)
        for hashes in sources:
            kept &= np.isin(keys["source"], hashes)
        if concepts is not None:
            kept &= np.isin(keys["concept_id"], concepts)
        if filters.since:
            kept &= keys["captured_at"] >= np.float32(filters.since.timestamp())
        if filters.until:
            kept &= keys["captured_at"] <= np.float32(filters.until.timestamp())
        if filters.min_confidence:  # Positive floats sort as their bits do, which is far quicker.
            kept &= keys["confidence"].view("<u2") >= np.float16(filters.min_confidence).view("<u2")
        return kept

    return passes


def _read(
    db: sa.Connection, encoder: str, filters: Filters, query: Query, which: Clause
) -> Iterator[Embeddings]:
    *_, captured_at, confidence, vector = query.selected_columns
    wanted = [vector.table.c.embedded_by == encoder, *on_frames(filters, captured_at.table)]
    wanted += [confidence >= filters.min_confidence]
    wanted += [_CONCEPT.in_(concepts_passing(filters))] if filters.label or filters.kind else []
    # IS TRUE keeps the database from reading by any index but that of `which`.
    if rows := db.execute(query.where(which, sa.and_(*wanted).is_(True))).all():
        keys = [(f, t, _hash(s), c, at.timestamp(), p) for f, t, s, c, at, p, _ in rows]
        data = [row[-1] for row in rows]
        vectors = unpack_directions(data) if query is _OF_THINGS else _unpack_halves(data)
        yield Embeddings(np.array(keys, KEY), vectors)


def _unpack_halves(data: list[bytes]) -> Floats:
    return unpack(b"".join(data), HALF).reshape(len(data), -1)


def _hash(source: str) -> int:
    return zlib.crc32(source.encode())


def read_hits(db: sa.Connection, ids: Collection[int]) -> dict[int, Row]:
    query = sa.select(*observations.c[_OF_HIT]).where(observations.c.frame_id.in_(ids))
    return {row["frame_id"]: row for row in rows_of(db, query)}
