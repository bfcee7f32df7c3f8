"""Drawing zones and lines on a source's picture."""

from whatsit.domain.errors import InputError, NotFoundError
from whatsit.domain.limits import MAX_SHAPES
from whatsit.domain.shapes import Shape, ShapeKind, Zone
from whatsit.domain.tokens import UNCLAIMED
from whatsit.services.changes import Refollow, record
from whatsit.storage.attributes.questions import note_zone_changed
from whatsit.storage.database import Database
from whatsit.storage.frames.sources import lock_source
from whatsit.storage.tracks import shapes as rows
from whatsit.storage.tracks.queue import lock_following


def set_shape(database: Database, shape: Shape, *, with_past: bool = True) -> int | None:
    """It replaces any of its kind and name. Return the change that applies it to stored frames.

    What the name has counted stays, except where those frames are counted again.
    """
    with database.write() as db:
        has_frames = lock_source(db, shape.source, UNCLAIMED).accepted > 0
    with database.write() as db:
        lock_following(db, [shape.source])
        known = rows.read_shapes(db, shape.source)
        for shape_id, old in known.items():
            if (old.kind, old.name, old.points) == (shape.kind, shape.name, shape.points):
                if isinstance(shape, Zone):
                    rows.set_loiter(db, shape_id, shape.loiter)
                return None
        others = [old for old in known.values() if (old.kind, old.name) != (shape.kind, shape.name)]
        if len(others) >= MAX_SHAPES:
            raise InputError(f"{shape.source!r} has the limit of {MAX_SHAPES} zones and lines")
        rows.put_shape(db, shape)
        note_zone_changed(db, shape.source, shape.name)
        return record(db, Refollow(source=shape.source)) if with_past and has_frames else None


def remove_shape(
    database: Database, source: str, kind: ShapeKind, name: str, *, purge: bool = False
) -> None:
    """Its visits or crossings come back with its name, unless they are purged."""
    with database.write() as db:
        lock_following(db, [source])
        if not rows.remove_shape(db, source, kind, name, purge=purge):
            raise NotFoundError(f"{source!r} has no {kind} {name!r}; see `whatsit {kind}s list`")
        note_zone_changed(db, source, name)


def list_shapes(database: Database, source: str | None, kind: ShapeKind) -> list[Shape]:
    with database.read() as db:
        return [each for each in rows.read_shapes(db, source).values() if each.kind == kind]
