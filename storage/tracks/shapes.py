"""Zones and lines, and tracks' passages through them."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime

import sqlalchemy as sa

from whatsit.domain.shapes import Line, Shape, ShapeKind, Zone
from whatsit.scene.passages import Passage
from whatsit.storage.tracks.tables import passages, shapes


def read_shapes(db: sa.Connection, source: str | None) -> dict[int, Shape]:
    """With no source, return those of all."""
    query = sa.select(shapes).where(*([shapes.c.source == source] if source else []))
    found: dict[int, Shape] = {}
    for row in db.execute(query.order_by(shapes.c.source, shapes.c.name)):
        fields = {"source": row.source, "name": row.name, "points": [*map(tuple, row.points)]}
        is_zone = row.kind == Zone.kind
        found[row.id] = (
            Zone.model_construct(**fields, loiter=row.loiter_s)
            if is_zone
            else Line.model_construct(**fields)
        )
    return found


def insert_shape(db: sa.Connection, shape: Shape) -> None:
    fields = shape.model_dump(include={"source", "name", "points"})
    db.execute(
        shapes.insert().values(**fields, kind=shape.kind, loiter_s=getattr(shape, "loiter", None))
    )


def set_loiter(db: sa.Connection, shape_id: int, seconds: float) -> None:
    db.execute(shapes.update().filter_by(id=shape_id).values(loiter_s=seconds))


def delete_shape(db: sa.Connection, source: str, kind: ShapeKind, name: str) -> bool:
    return bool(db.execute(shapes.delete().filter_by(source=source, kind=kind, name=name)).rowcount)


def take_passages(db: sa.Connection, frame_ids: Collection[int]) -> list[tuple[int, str]]:
    """Delete those that were believed at these frames, and return their shapes and directions."""
    delete = passages.delete().where(passages.c.frame_id.in_(frame_ids))
    gone = db.execute(delete.returning(passages.c.shape_id, passages.c.direction))
    return [(shape_id, direction) for shape_id, direction in gone]


def add_passages(db: sa.Connection, new: Iterable[tuple[int, Passage]]) -> None:
    """Take each with the frame at which it was believed."""
    rows = [
        {
            "track_id": each.track_id,
            "shape_id": each.shape_id,
            "frame_id": frame_id,
            "direction": each.direction,
            "passed_at": datetime.fromtimestamp(each.at, UTC),
            "entered_at": each.entered_at and datetime.fromtimestamp(each.entered_at, UTC),
        }
        for frame_id, each in new
    ]
    if rows:
        db.execute(passages.insert(), rows)
