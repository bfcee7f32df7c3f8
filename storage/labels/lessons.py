"""Prototypes that people taught. They are never evicted, and outrank the rest."""

from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from whatsit.domain.memory import Example, Lesson
from whatsit.storage.columns import box_columns, box_of, pack, unpack
from whatsit.storage.tables import concepts, lessons
from whatsit.storage.totals import Total, add_totals


def add_lessons(
    db: sa.Connection, edit_id: int, concept_id: int, examples: Sequence[Example]
) -> None:
    db.execute(
        lessons.insert().values(edit_id=edit_id, concept_id=concept_id), [*map(_row, examples)]
    )
    add_totals(db, {Total.LESSON_CHANGES: 1})


def replace_example(db: sa.Connection, lesson_id: int, example: Example) -> None:
    db.execute(lessons.update().filter_by(id=lesson_id).values(_row(example)))
    add_totals(db, {Total.LESSON_CHANGES: 1})


def delete_lessons_of_edit(db: sa.Connection, edit_id: int) -> set[str]:
    """Return their images."""
    return {image for _, image in _delete(db, lessons.c.edit_id == edit_id)}


def delete_lessons_from(db: sa.Connection, images: Collection[str]) -> set[int]:
    """Return their edits."""
    return {edit_id for edit_id, _ in _delete(db, lessons.c.image.in_(images))}


def _delete(db: sa.Connection, which: sa.ColumnElement[bool]) -> Sequence[sa.Row[int, str]]:
    gone = db.execute(
        lessons.delete().where(which).returning(lessons.c.edit_id, lessons.c.image)
    ).all()
    add_totals(db, {Total.LESSON_CHANGES: len(gone)})
    return gone


def read_lessons(db: sa.Connection) -> list[Lesson]:
    """Return them all, the latest first."""
    rows = db.execute(
        sa.select(lessons, concepts.c.name).join(concepts).order_by(lessons.c.id.desc())
    )
    return [Lesson(row.id, row.name, _example(row)) for row in rows]


def _example(row: sa.Row[Any]) -> Example:
    scene = None if row.scene is None else unpack(row.scene)
    return Example(
        row.image, box_of(row), unpack(row.vector), row.least_match, scene, row.of_things
    )


def _row(example: Example) -> dict[str, Any]:
    return {
        "image": example.image,
        "scene": None if example.scene is None else pack(example.scene),
        "vector": pack(example.vector),
        "least_match": example.min_match,
        "of_things": example.of_things,
        **box_columns(example.box),
    }
