"""Names that lessons wrote. Each lies over the one before, which shows again if its lesson goes.

The caller holds the memory's lock.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.storage.bulk import insert_rows
from whatsit.storage.labels.concepts import KindsOf, ensure_concepts
from whatsit.storage.tables import concepts, lessons, results, stored_things, taught_names
from whatsit.storage.things.writes import write_names

Subject = tuple[int, int | None]  # A frame's id, and that of one of its things or None.

_own = taught_names.c
_HAS_LESSON = sa.exists().where(lessons.c.edit_id == _own.lesson_id)
_IS_IN_USE = _HAS_LESSON.where(lessons.c.removed_by.is_(None))
_IS_UNTRIED = _HAS_LESSON.where(lessons.c.removed_by.is_not(None) | lessons.c.text.is_not(None))


class TaughtName(NamedTuple):
    lesson_id: int | None
    label: str | None
    confidence: float | None
    needs_image: bool = False


def write_taught(
    db: sa.Connection, names: Mapping[Subject, TaughtName | None], kinds_of: KindsOf
) -> None:
    """None is for a subject that no lesson matches any longer, and that the models named again.

    It keeps the names of removed lessons, which may yet be restored, and those from its texts.
    """
    if not names:
        return
    query = sa.select(taught_names, _IS_UNTRIED.label("is_untried"))
    stale, kept, has_first = [], set[Subject](), set[Subject]()
    for row in db.execute(query.where(_own.frame_id.in_({frame_id for frame_id, _ in names}))):
        if (key := (row.frame_id, row.thing_id)) not in names:
            continue
        new = names[key]
        is_replaced = new.lesson_id == row.lesson_id if new else not row.is_untried
        if is_replaced:
            stale.append(row.id)
        else:
            (kept if row.lesson_id else has_first).add(key)
    db.execute(taught_names.delete().where(_own.id.in_(stale)))
    taught = {key: name for key, name in names.items() if name}
    if unrecorded := (kept | taught.keys()) - has_first:
        _add(db, _current_names(db, unrecorded))
    _add(db, taught)
    if shown := {frame_id for frame_id, _ in (*taught, *kept)}:
        show_taught(db, shown, kinds_of)


def _add(db: sa.Connection, names: Mapping[Subject, TaughtName]) -> None:
    rows = [{"frame_id": i, "thing_id": j, **name._asdict()} for (i, j), name in names.items()]
    insert_rows(db, taught_names, rows)


def show_taught(db: sa.Connection, frame_ids: Collection[int], kinds_of: KindsOf) -> None:
    """Give these frames and their things the latest of their names whose lesson is in use."""
    query = sa.select(taught_names).where(_own.frame_id.in_(frame_ids))
    query = query.where(_own.lesson_id.is_(None) | _IS_IN_USE)
    query = query.order_by(_own.lesson_id.is_not(None), _own.id)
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
