"""The public views that whatsit reads itself, and the filters that people put on them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.schema import Id, Json, UtcTime

MAX_COUNTED = 10_000

Row = dict[str, Any]
Clause = sa.ColumnElement[bool]
Query = sa.Select[*tuple[Any, ...]]


def view(name: str, *plain: str, **typed: Any) -> sa.TableClause:
    return sa.table(name, *map(sa.column, plain), *(sa.column(n, t) for n, t in typed.items()))


observations = view(
    "observations",
    *("source", "label", "raw_label", "arrival_label", "confidence", "caption", "path", "offset_s"),
    *("corpus_version", "width", "height", "time_origin", "utc_offset_s"),
    frame_id=Id,
    captured_at=UtcTime,
    metadata=Json,
    complete=sa.Boolean,
    verified=sa.Boolean,
    time_suspect=sa.Boolean,
)
sightings = view(
    "sightings",
    *("source", "label", "frames", "first_frame_id"),
    first_seen=UtcTime,
    last_seen=UtcTime,
)
frame_labels = view(
    "frame_labels",
    *("role", "label", "confidence", "box_left", "box_top", "box_right", "box_bottom"),
    frame_id=Id,
)
things = view(
    "things",
    *("source", "label", "raw_label", "confidence", "x", "y", "z", "object_id", "map"),
    *("box_left", "box_top", "box_right", "box_bottom"),
    thing_id=Id,
    frame_id=Id,
    track_id=Id,
    part_of=Id,
    captured_at=UtcTime,
    verified=sa.Boolean,
)
last_seen = view(
    "last_seen", "label", "source", captured_at=UtcTime, frame_id=Id, thing_id=Id, metadata=Json
)
answers = view(
    "answers",
    *("source", "question", "answer", "confidence", "zone"),
    frame_id=Id,
    thing_id=Id,
    track_id=Id,
    captured_at=UtcTime,
    verified=sa.Boolean,
)
texts = view(
    "texts",
    *("source", "text", "raw_text", "format", "confidence"),
    *("box_left", "box_top", "box_right", "box_bottom"),
    text_id=Id,
    frame_id=Id,
    thing_id=Id,
    track_id=Id,
    captured_at=UtcTime,
)
label_kinds = view("label_kinds", "label", "kind")


def on_view(filters: Filters, chosen: sa.FromClause) -> list[Clause]:
    """For a view that has a source, a capture time and a label."""
    return [*on_frames(filters, chosen), *on_label(filters, chosen.c.label)]


def on_sightings(filters: Filters) -> list[Clause]:
    origin = on_origin(filters, sightings, sightings.c.first_seen, sightings.c.last_seen)
    return [*origin, *on_label(filters, sightings.c.label)]


def on_frames(filters: Filters, table: sa.FromClause) -> list[Clause]:
    """The source and the period alone."""
    return on_origin(filters, table, table.c.captured_at, table.c.captured_at)


def on_label(filters: Filters, label: sa.ColumnElement[str]) -> list[Clause]:
    of_kind = sa.select(label_kinds.c.label).where(label_kinds.c.kind == filters.kind)
    return [
        *([label == filters.label] if filters.label else []),
        *([label.in_(of_kind)] if filters.kind else []),
    ]


def on_confidence(
    filters: Filters, confidence: sa.ColumnElement[float], is_verified: Clause
) -> list[Clause]:
    """A label that a person gave is certain."""
    return [(confidence >= filters.min_confidence) | is_verified] if filters.min_confidence else []


def on_origin(
    filters: Filters,
    table: sa.FromClause,
    start: sa.ColumnElement[Any],
    end: sa.ColumnElement[Any],
) -> list[Clause]:
    return [*on_sources(filters, table), *on_period(filters, start, end)]


def on_sources(filters: Filters, table: sa.FromClause) -> list[Clause]:
    return [
        *([table.c.source.in_([filters.source, *filters.parts])] if filters.source else []),
        *([table.c.source.in_(filters.sources)] if filters.sources else []),
    ]


def on_period(
    filters: Filters, start: sa.ColumnElement[Any], end: sa.ColumnElement[Any]
) -> list[Clause]:
    """A row passes if any of its span falls in the period."""
    return [
        *([end >= filters.since] if filters.since else []),
        *([start < filters.until] if filters.until else []),
    ]


def source_of(db: sa.Connection, table: sa.Table, row_id: int) -> str | None:
    return db.scalars(sa.select(table.c.source).filter_by(id=row_id)).first()


def rows_of(db: sa.Connection, query: sa.Executable) -> list[Row]:
    return [row._asdict() for row in db.execute(query)]


def count_rows(db: sa.Connection, query: Query) -> int:
    return db.execute(sa.select(sa.func.count()).select_from(query.subquery())).scalar_one()


def count_up_to(db: sa.Connection, query: Query) -> int:
    """Count its rows, but no further than `MAX_COUNTED`."""
    return count_rows(db, query.limit(MAX_COUNTED))


def latest_before(
    query: Query, key: Iterable[sa.ColumnElement[Any]], before: tuple[datetime, int] | None
) -> Query:
    """Keyset paging, the latest first. `key` is a time and an id."""
    at, row_id = key
    if before:  # The first clause lets an index on the time alone serve.
        query = query.where(at <= before[0], sa.tuple_(at, row_id) < before)
    return query.order_by(at.desc(), row_id.desc())
