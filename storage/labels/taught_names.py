"""Names that lessons wrote. Each lies over the one before, which shows again if its lesson goes.

The caller holds the memory's lock.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.storage.bulk import insert_numbered
from whatsit.storage.labels.concepts import KindsOf, ensure_concepts
from whatsit.storage.tables import concepts, lessons, results, stored_things, taught_names
from whatsit.storage.things.writes import write_names

Subject = tuple[int, int | None]  # A frame's id, and that of one of its things or None.

_own = taught_names.c
_IS_IN_USE = sa.exists().where(lessons.c.edit_id == _own.lesson_id, lessons.c.removed_by.is_(None))


class TaughtName(NamedTuple):
    lesson_id: int | None
    label: str | None
    confidence: float | None
    needs_image: bool = False


def write_taught(
    db: sa.Connection, names: Mapping[Subject, TaughtName | None], kinds_of: KindsOf
) -> None:
    """None is for a subject that no lesson matches any longer, and that the models named again."""
    if not names:
        return
    query = sa.select(taught_names).where(_own.frame_id.in_({frame_id for frame_id, _ in names}))
    old = [
        (row, key) for row in db.execute(query) if (key := (row.frame_id, row.thing_id)) in names
    ]
    stale = [row.id for row, key in old if (new := names[key]) is None or new[0] == row.lesson_id]
    db.execute(taught_names.delete().where(_own.id.in_(stale)))
    if taught := {key: name for key, name in names.items() if name}:
        first = _current_names(db, taught.keys() - {key for _, key in old})
        rows = [
            {"frame_id": frame_id, "thing_id": thing_id, **name._asdict()}
            for (frame_id, thing_id), name in (*first.items(), *taught.items())
        ]
        insert_numbered(db, taught_names, rows)
        show_taught(db, {frame_id for frame_id, _ in taught}, kinds_of)


def show_taught(db: sa.Connection, frame_ids: Collection[int], kinds_of: KindsOf) -> None:
    """Give these frames and their things the latest of their names whose lesson is in use."""
    query = sa.select(taught_names).where(_own.frame_id.in_(frame_ids))
    query = query.where(_own.lesson_id.is_(None) | _IS_IN_USE).order_by(_own.id)
    latest = {(row.frame_id, row.thing_id): row for row in db.execute(query)}.values()
    write_names(db, {row.thing_id: row._asdict() for row in latest if row.thing_id}, kinds_of)
    known = ensure_concepts(db, {row.label for row in latest if row.label}, kinds_of)
    for row in (row for row in latest if not row.thing_id):
        values = {"confidence": row.confidence, "needs_image": row.needs_image}
        result = results.update().filter_by(frame_id=row.frame_id)
        db.execute(result.values(concept_id=row.label and known[row.label].id, **values))


def _current_names(db: sa.Connection, subjects: set[Subject]) -> dict[Subject, TaughtName]:
    frame, thing, name = results.c, stored_things.c, concepts.c.name
    of_frames = (
        sa.select(frame.frame_id, sa.null(), name, frame.confidence, frame.needs_image)
        .outerjoin(concepts, concepts.c.id == frame.concept_id)
        .where(frame.frame_id.in_([i for i, thing_id in subjects if not thing_id]))
    )
    of_things = (
        sa.select(thing.frame_id, thing.id, name, thing.confidence, sa.false())
        .join(concepts, concepts.c.id == thing.named_id)
        .where(thing.id.in_([thing_id for _, thing_id in subjects if thing_id]))
    )
    rows = db.execute(of_frames.union_all(of_things))
    return {(frame_id, thing_id): TaughtName(None, *rest) for frame_id, thing_id, *rest in rows}
