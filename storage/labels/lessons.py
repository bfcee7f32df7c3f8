"""What people taught. Lessons are never evicted, and outrank the prototypes."""

from collections.abc import Collection
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import NotFoundError
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Box
from whatsit.domain.lessons import Example, Lesson, TextLesson, ThingViews
from whatsit.storage.columns import box_columns, box_of, pack, unpack, unpack_appearance
from whatsit.storage.database import upsert
from whatsit.storage.frames.selection import REAL_TIME
from whatsit.storage.tables import concepts, edits, frames, images, lesson_origins, lessons
from whatsit.storage.totals import Total, add_totals
from whatsit.storage.views import Row, on_frames, rows_of

IS_IN_USE = lessons.c.removed_by.is_(None)
IS_BY_TEXT = lessons.c.text.is_not(None)
_RENAMED = concepts.alias()
_NAMED = lessons.join(concepts).outerjoin(_RENAMED, _RENAMED.c.id == concepts.c.shown_as)


def add_lesson(db: sa.Connection, lesson: Lesson, concept_id: int) -> None:
    shared = {"about": lesson.about, "sources": [*lesson.sources] or None}
    insert = lessons.insert().values(edit_id=lesson.id, concept_id=concept_id, **shared)
    db.execute(insert, [*map(_row, lesson.examples)])
    add_totals(db, {Total.LESSON_CHANGES: 1})


def add_text_lesson(db: sa.Connection, lesson: TextLesson, concept_id: int) -> None:
    own = {"text": lesson.text, "kind": lesson.kind, "sources": [*lesson.sources] or None}
    unused = {"image": "", "vector": b"", "least_match": 1, "of_things": True}
    db.execute(lessons.insert().values(edit_id=lesson.id, concept_id=concept_id, **own, **unused))


def read_text_lessons(db: sa.Connection) -> list[TextLesson]:
    own = lessons.c
    query = sa.select(own.edit_id, concepts.c.name, own.text, own.kind, own.sources).join(concepts)
    rows = db.execute(query.where(IS_IN_USE, IS_BY_TEXT).order_by(own.id))
    return [TextLesson(i, label, text, kind, tuple(x or ())) for i, label, text, kind, x in rows]


def named_by_text(db: sa.Connection) -> set[int]:
    """Return the concepts of the lessons that go by a text."""
    return set(db.scalars(sa.select(lessons.c.concept_id).where(IS_IN_USE, IS_BY_TEXT)))


def replace_example(db: sa.Connection, example: Example) -> None:
    db.execute(lessons.update().filter_by(id=example.id).values(_row(example)))
    add_totals(db, {Total.LESSON_CHANGES: 1})


def set_removed(db: sa.Connection, lesson_id: int, by: int | None) -> None:
    changed = db.execute(lessons.update().filter_by(edit_id=lesson_id).values(removed_by=by))
    add_totals(db, {Total.LESSON_CHANGES: changed.rowcount})


def delete_removed(db: sa.Connection, by: Collection[int]) -> tuple[set[int], set[str]]:
    """Delete for good those that these edits removed. Return their ids and their images."""
    return _delete(db, lessons.c.removed_by.in_(by))


def delete_lessons_from(db: sa.Connection, images: Collection[str]) -> set[int]:
    """Return their edits."""
    return _delete(db, lessons.c.image.in_(images))[0]


def note_origins(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """These frames are about to expire, and lessons may have been taught from them."""
    origins = sa.select(frames.c.image, frames.c.source, REAL_TIME).where(
        frames.c.id.in_(frame_ids),
        sa.exists().where(lessons.c.image == frames.c.image),
        sa.exists().where(images.c.digest == frames.c.image),
    )
    db.execute(
        upsert(db, lesson_origins)
        .from_select([*lesson_origins.c], origins)
        .on_conflict_do_nothing()
    )


def take_origins(db: sa.Connection, period: Filters) -> set[str]:
    """Return the images of the lessons that were taught from its expired frames."""
    delete = lesson_origins.delete().where(*on_frames(period, lesson_origins))
    return set(db.scalars(delete.returning(lesson_origins.c.image)))


def _delete(db: sa.Connection, which: sa.ColumnElement[bool]) -> tuple[set[int], set[str]]:
    gone = db.execute(lessons.delete().where(which).returning(*lessons.c["edit_id", "image"])).all()
    add_totals(db, {Total.LESSON_CHANGES: len(gone)})
    return {edit_id for edit_id, _ in gone}, {image for _, image in gone}


def read_lessons(db: sa.Connection, *, with_removed: bool = False) -> list[Lesson]:
    """Return all that have pictures, the latest first."""
    query = sa.select(lessons, concepts.c.name, _RENAMED.c.name.label("renamed_to"))
    query = query.select_from(_NAMED).where(sa.true() if with_removed else IS_IN_USE)
    found = []
    rows = db.execute(query.where(~IS_BY_TEXT).order_by(lessons.c.edit_id.desc(), lessons.c.id))
    for edit_id, group in groupby(rows, lambda row: row.edit_id):
        first, *_ = own = list(group)
        examples, sources = [*map(_example, own)], first.sources or ()
        found.append(Lesson(edit_id, first.name, first.about, examples, sources, first.renamed_to))
    return found


def list_lessons(
    db: sa.Connection, before: int | None = None, limit: int | None = None
) -> list[Row]:
    """As people see them, the latest first."""
    own, counted = lessons.c, sa.func.count().filter
    page = sa.select(own.edit_id).distinct().where(IS_IN_USE).order_by(own.edit_id.desc())
    page = page if before is None else page.where(own.edit_id < before)
    label = sa.func.coalesce(_RENAMED.c.name, concepts.c.name).label("label")
    shared = own.edit_id.label("id"), label, own.about, own.text, own.sources, edits.c.made_at
    query = sa.select(
        *shared,
        counted(~own.is_counter, ~IS_BY_TEXT).label("examples"),
        counted(own.is_counter).label("counter_examples"),
    ).select_from(_NAMED.join(edits))
    query = query.where(own.edit_id.in_(page.limit(limit).correlate(None))).group_by(*shared)
    rows = rows_of(db, query.order_by(own.edit_id.desc()))
    return [row | {"sources": row["sources"] or []} for row in rows]


def listed_lesson(db: sa.Connection, lesson_id: int) -> Row:
    found = list_lessons(db, min(lesson_id + 1, 2**63 - 1), 1)
    if not found or found[0]["id"] != lesson_id:
        raise NotFoundError(f"there is no lesson {lesson_id}; `whatsit labels lessons` lists them")
    return found[0]


def first_example(db: sa.Connection, lesson_id: int) -> Example:
    if listed_lesson(db, lesson_id)["text"]:
        raise NotFoundError(f"lesson {lesson_id} goes by a text, and has no picture")
    query = sa.select(lessons).filter_by(edit_id=lesson_id)
    return _example(db.execute(query.order_by(lessons.c.id).limit(1)).one())


def _example(row: sa.Row[Any]) -> Example:
    vector, thing = unpack(row.vector), None
    if row.thing:
        box, *rest = row.thing
        vectors = unpack(row.thing_vectors).reshape(-1, len(vector))
        thing = ThingViews(Box(*box), vectors, unpack_appearance(row.appearance), *rest)
    return Example(
        image=row.image,
        box=box_of(row),
        vector=vector,
        min_match=row.least_match,
        scene=None if row.scene is None else unpack(row.scene),
        of_things=row.of_things,
        thing=thing,
        kind=row.kind,
        holds=row.holds,
        is_counter=row.is_counter,
        id=row.id,
    )


def _row(example: Example) -> dict[str, Any]:
    thing = example.thing
    return {
        "image": example.image,
        "scene": None if example.scene is None else pack(example.scene),
        "vector": pack(example.vector),
        "least_match": example.min_match,
        "of_things": example.of_things,
        "is_counter": example.is_counter,
        "kind": example.kind,
        "holds": example.holds,
        "thing": thing and [thing.box, thing.min_match, thing.is_found, thing.detected_as],
        "thing_vectors": thing and pack(thing.vectors),
        "appearance": thing and thing.appearance.tobytes(),
        **box_columns(example.box),
    }
