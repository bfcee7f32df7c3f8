"""Zones and lines, and tracks' passages through them."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.domain.shapes import Line, Shape, ShapeKind, Zone
from whatsit.scene.passages import Passage
from whatsit.storage.bulk import insert_rows
from whatsit.storage.for_each import Rows
from whatsit.storage.tables import frames
from whatsit.storage.tracks.tables import passages, shapes
from whatsit.storage.views import Clause, on_origin

_COUNTED_AS = sa.func.coalesce(shapes.c.first_id, shapes.c.id)


def read_shapes(db: sa.Connection, source: str | None) -> dict[int, Shape]:
    """With no source, return those of all."""
    return _read(db, shapes.c.source == source if source else sa.true())


def read_zones(db: sa.Connection, source: str) -> dict[str, Zone]:
    return {x.name: x for x in read_shapes(db, source).values() if isinstance(x, Zone)}


def shapes_by_source(db: sa.Connection, sources: Collection[str]) -> dict[str, dict[int, Shape]]:
    found: dict[str, dict[int, Shape]] = {source: {} for source in sources}
    for shape_id, shape in _read(db, shapes.c.source.in_(sources)).items():
        found[shape.source][shape_id] = shape
    return found


def _read(db: sa.Connection, which: Clause) -> dict[int, Shape]:
    query = sa.select(shapes).filter_by(is_removed=False).where(which)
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


def put_shape(db: sa.Connection, shape: Shape) -> None:
    """It takes over the passages of any with its name, removed or not."""
    own = {"source": shape.source, "kind": shape.kind, "name": shape.name}
    first_id = db.scalar(shapes.delete().filter_by(**own).returning(_COUNTED_AS))
    loiter_s = getattr(shape, "loiter", None)
    db.execute(
        shapes.insert().values(**own, points=shape.points, loiter_s=loiter_s, first_id=first_id)
    )


def set_loiter(db: sa.Connection, shape_id: int, seconds: float) -> None:
    db.execute(shapes.update().filter_by(id=shape_id).values(loiter_s=seconds))


def remove_shape(
    db: sa.Connection, source: str, kind: ShapeKind, name: str, *, purge: bool
) -> bool:
    """Unless it is purged, its passages are only hidden."""
    change = (
        shapes.delete()
        if purge
        else shapes.update().filter_by(is_removed=False).values(is_removed=True)
    )
    return bool(db.execute(change.filter_by(source=source, kind=kind, name=name)).rowcount)


def counted_as(db: sa.Connection, shape_ids: Collection[int]) -> dict[int, int]:
    """Return the id that each shape's passages have."""
    query = sa.select(shapes.c.id, _COUNTED_AS).where(shapes.c.id.in_(shape_ids))
    return dict(db.execute(query).all()) if shape_ids else {}


def passages_at(db: sa.Connection, frame_ids: Collection[int]) -> Rows:
    """Return those that were believed at these frames."""
    return [*db.execute(sa.select(passages).where(passages.c.frame_id.in_(frame_ids)))]


def delete_passages(db: sa.Connection, ids: Collection[int]) -> None:
    if ids:
        db.execute(passages.delete().where(passages.c.id.in_(ids)))


def passed_within(period: Filters) -> sa.Select[int]:
    """Select the ids of its passages."""
    query = sa.select(passages.c.id).join_from(shapes, passages, passages.c.shape_id == _COUNTED_AS)
    return query.where(*on_origin(period, shapes, passages.c.passed_at, passages.c.passed_at))


def delete_expired_passages(db: sa.Connection, period: Filters, limit: int) -> int:
    """Delete some of its passages whose frames have gone, and return how many."""
    query = passed_within(period).where(~sa.exists().where(frames.c.id == passages.c.frame_id))
    delete_passages(db, ids := db.scalars(query.limit(limit)).all())
    return len(ids)


def open_visit(db: sa.Connection, track_id: int, zone_id: int, at: float) -> datetime | None:
    """Return when the track went in, if it has not come out by that time."""
    own, moment = passages.c, datetime.fromtimestamp(at, UTC)
    query = sa.select(own.direction, own.passed_at).filter_by(track_id=track_id, shape_id=zone_id)
    last = db.execute(
        query.where(own.passed_at <= moment).order_by(own.passed_at.desc(), own.id.desc()).limit(1)
    ).first()
    return last.passed_at if last and last.direction == "in" else None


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
    insert_rows(db, passages, rows)
