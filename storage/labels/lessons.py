"""Prototypes that people taught. They are never evicted, and outrank the rest."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from whatsit.domain.memory import Example, Lesson
from whatsit.storage.columns import box_columns, box_of, pack, unpack
from whatsit.storage.tables import concepts, lessons


def add_lessons(
    db: sa.Connection, edit_id: int, concept_id: int, examples: Sequence[Example]
) -> None:
    db.execute(
        lessons.insert().values(edit_id=edit_id, concept_id=concept_id), [*map(_row, examples)]
    )


def replace_example(db: sa.Connection, lesson_id: int, example: Example) -> None:
    db.execute(lessons.update().filter_by(id=lesson_id).values(_row(example)))


def read_lessons(db: sa.Connection) -> list[Lesson]:
    """Return them all, the latest first."""
    rows = db.execute(
        sa.select(lessons, concepts.c.name).join(concepts).order_by(lessons.c.id.desc())
    )
    return [Lesson(row.id, row.name, _example(row)) for row in rows]


def _example(row: sa.Row[Any]) -> Example:
    scene = None if row.scene is None else unpack(row.scene)
    return Example(row.image, box_of(row), unpack(row.vector), row.least_match, scene)


def _row(example: Example) -> dict[str, Any]:
    return {
        "image": example.image,
        "scene": None if example.scene is None else pack(example.scene),
        "vector": pack(example.vector),
        "least_match": example.min_match,
        **box_columns(example.box),
    }
