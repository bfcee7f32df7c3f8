"""Things as people see them, from the public views."""

from collections import defaultdict
from collections.abc import Collection
from heapq import nlargest
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import NotFoundError
from whatsit.domain.filters import Filters
from whatsit.storage.columns import box_of
from whatsit.storage.for_each import ForEach, Key
from whatsit.storage.labels.concepts import concepts_passing
from whatsit.storage.tables import (
    frames,
    last_things,
    results,
    source_states,
    stored_things,
)
from whatsit.storage.views import (
    Clause,
    Query,
    Row,
    last_seen,
    observations,
    on_confidence,
    on_frames,
    on_label,
    on_period,
    on_sources,
    on_view,
    rows_of,
    things,
)

_BRIEF = "id", "label", "confidence", "box", "part_of"
_SUREST_FIRST = things.c.confidence.desc(), things.c.thing_id


def things_in(
    db: sa.Connection, frame_ids: Collection[int], filters: Filters | None = None
) -> dict[int, list[Row]]:
    """Return each frame's things as its JSON has them, the surest first."""
    found = whole_things_by_frame(db, frame_ids, filters or Filters())
    return {i: [{name: x[name] for name in _BRIEF} for x in theirs] for i, theirs in found.items()}


def whole_things_by_frame(
    db: sa.Connection, frame_ids: Collection[int], filters: Filters
) -> dict[int, list[Row]]:
    found = defaultdict(list)
    query = sa.select(things).where(things.c.frame_id.in_(frame_ids))
    query = query.where(*on_label(filters, things.c.label), *_sure_enough(filters))
    for row in db.execute(query.order_by(*_SUREST_FIRST)) if frame_ids else ():
        found[row.frame_id].append(_whole(row))
    return {frame_id: found[frame_id] for frame_id in frame_ids}


def whole_things_in(db: sa.Connection, frame_id: int) -> list[Row]:
    return whole_things_by_frame(db, [frame_id], Filters())[frame_id]


def read_thing(db: sa.Connection, thing_id: int) -> Row:
    if row := db.execute(sa.select(things).filter_by(thing_id=thing_id)).first():
        return _whole(row)
    raise NotFoundError(f"there is no thing with the thing_id {thing_id}")


def latest_things(db: sa.Connection, filters: Filters, before: int | None, limit: int) -> list[Row]:
    """Return those that were stored last, or last before the thing with the id `before`."""
    own = stored_things.c
    which = on_period(filters, own.captured_at, own.captured_at)
    which += on_confidence(filters, own.confidence, own.is_verified | own.is_confirmed)
    ids = latest_ids(db, stored_things, filters, which, before, limit)
    query = sa.select(things).where(things.c.thing_id.in_(ids))
    return [*map(_whole, db.execute(query.order_by(things.c.thing_id.desc())))]


def latest_ids(
    db: sa.Connection,
    table: sa.Table,
    filters: Filters,
    which: list[Clause],
    before: int | None,
    limit: int,
) -> list[int]:
    """Page a table of things or tracks by the filters' sources and label, and by `which`."""
    own = table.c
    query = sa.select(own.id).where(*which, *([] if before is None else [own.id < before]))
    if filters.label or filters.kind:
        # Given the ids themselves, Postgres can tell a common label from a rare one.
        query = query.where(own.concept_id.in_(db.scalars(concepts_passing(filters)).all()))
    if not (filters.source or filters.sources):
        return list(db.scalars(query.order_by(own.id.desc()).limit(limit)))

    def of_source(source: Key) -> Query:
        """Postgres would read back through all sources' ids, but for the range and the order."""
        is_its = own.source.between(source, source)
        theirs = query.where(own.source == source if db.dialect.name == "sqlite" else is_its)
        return theirs.order_by(own.source.desc(), own.id.desc()).limit(limit)

    sources = sa.select(source_states.c.source).where(*on_sources(filters, source_states))
    found = ForEach(of_source, sa.Text)(db, db.execute(sources).all())
    return nlargest(limit, (row.id for rows in found for row in rows))


def read_last_seen(db: sa.Connection, filters: Filters, limit: int) -> list[Row]:
    """The view alone would sort all its rows, so the latest candidates are found first."""
    seen = _last_seen_surely(filters) if filters.min_confidence else last_seen
    query = sa.select(*seen.c[*last_seen.c.keys()]).where(*on_view(filters, seen))
    query = query.order_by(seen.c.captured_at.desc(), seen.c.thing_id.desc()).limit(limit)
    if filters.min_confidence:
        return rows_of(db, query)
    own, size = last_things.c, limit
    heads = sa.select(own.frame_id, own.thing_id).where(*on_frames(filters, last_things))
    if filters.label or filters.kind:
        heads = heads.where(own.concept_id.in_(concepts_passing(filters)))
    heads = heads.order_by(own.captured_at.desc(), own.thing_id.desc())
    while found := db.execute(heads.limit(size)).all():
        frame_ids, thing_ids = zip(*found, strict=True)
        rows = rows_of(
            db, query.where(seen.c.frame_id.in_(frame_ids), seen.c.thing_id.in_(thing_ids))
        )
        if len(rows) == limit or len(found) < size:
            return rows
        size *= 2  # After a merge, several candidates stand for one label.
    return []


def _last_seen_surely(filters: Filters) -> sa.Subquery:
    """The view `last_seen`, as it would be without the things that are not sure enough."""
    own, pair = stored_things.c, last_things.c
    latest_first = own.seen_at.desc(), own.id.desc()
    latest = sa.select(own.id).where(own.concept_id == pair.concept_id, own.seen_at.is_not(None))
    latest = latest.where(own.source == pair.source).order_by(*latest_first).limit(1)
    latest = latest.where(*on_confidence(filters, own.confidence, own.is_verified))
    ids = sa.select(latest.correlate(last_things).scalar_subquery()).select_from(last_things)
    ids = ids.where(*on_sources(filters, last_things))
    # A label may stand for several concepts, after a merge.
    rank = sa.func.row_number().over(
        partition_by=things.c["label", "source"], order_by=latest_first
    )
    ranked = (
        sa.select(things, frames.c.metadata, rank.label("rank"))
        .join_from(things, stored_things, own.id == things.c.thing_id)
        .join(frames, frames.c.id == own.frame_id)
        .where(own.id.in_(ids))
        .subquery()
    )
    return sa.select(ranked).where(ranked.c.rank == 1).subquery()


def searched_frames(
    db: sa.Connection, filters: Filters, after: int, limit: int, *, complete: bool
) -> list[Row]:
    """Return the next frames that a person or, unless `complete`, the models have searched."""
    query = sa.select(observations, results.c.is_thinned).join_from(
        observations, results, results.c.frame_id == observations.c.frame_id
    )
    is_searched = sa.false() if complete else results.c.detector_version.is_not(None)
    query = query.where(is_searched | observations.c.complete, results.c.width.is_not(None))
    query = query.where(*on_frames(filters, observations))
    page = query.where(observations.c.frame_id > after).order_by(observations.c.frame_id)
    return rows_of(db, page.limit(limit))


def _sure_enough(filters: Filters) -> list[Clause]:
    return on_confidence(filters, things.c.confidence, things.c.verified)


def _whole(row: sa.Row[*tuple[Any, ...]]) -> Row:
    plain = {name: value for name, value in row._asdict().items() if not name.startswith("box_")}
    return plain | {"id": row.thing_id, "box": box_of(row)}
