"""The public views that whatsit reads itself, and the filters that people put on them."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.schema import Id, Json, UtcTime

MAX_COUNTED = 10_000

Row = dict[str, Any]
Clause = sa.ColumnElement[bool]


def view(name: str, *plain: str, **typed: Any) -> sa.TableClause:
    return sa.table(name, *map(sa.column, plain), *(sa.column(n, t) for n, t in typed.items()))


observations = view(
    "observations",
    *("source", "label", "raw_label", "arrival_label", "confidence", "caption", "path", "offset_s"),
    *("corpus_version", "width", "height"),
    frame_id=Id,
    captured_at=UtcTime,
    metadata=Json,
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
    *("source", "label", "raw_label", "confidence"),
    *("box_left", "box_top", "box_right", "box_bottom"),
    thing_id=Id,
    frame_id=Id,
    track_id=Id,
    captured_at=UtcTime,
    verified=sa.Boolean,
)
last_seen = view(
    "last_seen", "label", "source", captured_at=UtcTime, frame_id=Id, thing_id=Id, metadata=Json
)
label_kinds = view("label_kinds", "label", "kind")


def remembered_labels(db: sa.Connection) -> tuple[list[str], Sequence[Sequence[Any]]]:
    """Return the names of the columns and the rows, the most often seen first."""
    result = db.exec_driver_sql(
        "SELECT label, frames, things, prototypes, taught, aliases, first_seen, last_seen "
        "FROM label_memory ORDER BY frames DESC, things DESC, label"
    )
    return list(result.keys()), result.all()


def on_view(filters: Filters, chosen: sa.FromClause) -> list[Clause]:
    """For a view that has a source, a capture time and a label."""
    return [*on_frames(filters, chosen), *on_label(filters, chosen.c.label)]


def on_sightings(filters: Filters) -> list[Clause]:
    """A sighting counts if any of it falls in the period."""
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
    return [
        *([table.c.source.in_([filters.source, *filters.parts])] if filters.source else []),
        *([table.c.source.in_(filters.sources)] if filters.sources else []),
        *([end >= filters.since] if filters.since else []),
        *([start < filters.until] if filters.until else []),
    ]


def source_of(db: sa.Connection, key: sa.ColumnClause[int], row_id: int) -> str | None:
    """`key` is the id column of a table or view that has a source."""
    return db.scalar(sa.select(sa.column("source", sa.Text)).where(key == row_id))


def rows_of(db: sa.Connection, query: sa.Executable) -> list[Row]:
    return [row._asdict() for row in db.execute(query)]


def count_up_to(db: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> int:
    """Count its rows, but no further than `MAX_COUNTED`."""
    some = query.limit(MAX_COUNTED).subquery()
    return db.execute(sa.select(sa.func.count()).select_from(some)).scalar_one()
