"""The public views that whatsit reads itself, and the filters that people put on them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from whatsit.storage.tables import Id, Json, UtcTime

Row = dict[str, Any]
Clause = sa.ColumnElement[bool]


def _view(name: str, *plain: str, **typed: Any) -> sa.TableClause:
    return sa.table(name, *map(sa.column, plain), *(sa.column(n, t) for n, t in typed.items()))


observations = _view(
    "observations",
    *("source", "label", "raw_label", "arrival_label", "confidence", "caption", "path", "offset_s"),
    "corpus_version",
    frame_id=Id,
    captured_at=UtcTime,
    metadata=Json,
)
sightings = _view(
    "sightings",
    *("source", "label", "frames", "first_frame_id"),
    first_seen=UtcTime,
    last_seen=UtcTime,
)
frame_labels = _view(
    "frame_labels",
    *("role", "label", "confidence", "box_left", "box_top", "box_right", "box_bottom"),
    frame_id=Id,
)
label_kinds = _view("label_kinds", "label", "kind")
label_memory = _view("label_memory", "label", "aliases", "frames", "taught", last_seen=UtcTime)


@dataclass(frozen=True)
class Filters:
    source: str | None = None
    label: str | None = None
    kind: str | None = None
    since: datetime | None = None
    until: datetime | None = None

    def on_observations(self) -> list[Clause]:
        return [*self.on_frames(observations), *self.on_label(observations.c.label)]

    def on_sightings(self) -> list[Clause]:
        """A sighting counts if any of it falls in the period."""
        origin = self._on_origin(sightings, sightings.c.first_seen, sightings.c.last_seen)
        return [*origin, *self.on_label(sightings.c.label)]

    def on_frames(self, table: sa.TableClause) -> list[Clause]:
        return self._on_origin(table, table.c.captured_at, table.c.captured_at)

    def on_label(self, label: sa.ColumnElement[str]) -> list[Clause]:
        of_kind = sa.select(label_kinds.c.label).where(label_kinds.c.kind == self.kind)
        return [
            *([label == self.label] if self.label else []),
            *([label.in_(of_kind)] if self.kind else []),
        ]

    def _on_origin(
        self, table: sa.TableClause, start: sa.ColumnElement[Any], end: sa.ColumnElement[Any]
    ) -> list[Clause]:
        return [
            *([table.c.source == self.source] if self.source else []),
            *([end >= self.since] if self.since else []),
            *([start < self.until] if self.until else []),
        ]


def rows_of(db: sa.Connection, query: sa.Executable) -> list[Row]:
    return [row._asdict() for row in db.execute(query)]
