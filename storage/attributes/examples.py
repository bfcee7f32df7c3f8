"""People's examples of a question's answers. Writers hold the memory's lock."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.domain.filters import Filters
from whatsit.domain.limits import MAX_ANSWER_EXAMPLES
from whatsit.storage.attributes.questions import StoredQuestion, note_changed
from whatsit.storage.attributes.tables import question_examples, questions
from whatsit.storage.bulk import insert_numbered
from whatsit.storage.columns import pack, unpack
from whatsit.storage.tables import frames
from whatsit.storage.views import Clause, on_period, on_sources

_own = question_examples.c


class Example(NamedTuple):
    answer: str
    image: str
    frame_id: int | None
    thing_id: int | None
    crop: bytes
    vector: Floats
    embedded_by: str
    edit_id: int = 0


def draft_examples(db: sa.Connection, question_id: int, new: Sequence[Example]) -> list[int]:
    """Return their ids. They are not in use until an edit says so."""
    time = sa.func.coalesce(frames.c.seen_at, frames.c.captured_at)
    ids = [each.frame_id for each in new if each.frame_id]
    times = dict(db.execute(sa.select(frames.c.id, time).where(frames.c.id.in_(ids))).all())
    rows = [
        each._asdict()
        | {"question_id": question_id, "vector": pack(each.vector)}
        | {"captured_at": times.get(each.frame_id)}
        for each in new
    ]
    return insert_numbered(db, question_examples, rows)


def read_examples(db: sa.Connection, asked: StoredQuestion) -> list[Example]:
    """Return the latest, in order. Of two decisions about one picture or thing, the later holds."""
    query = sa.select(*_own[Example._fields]).filter_by(question_id=asked.id, is_in_use=True)
    rows = db.execute(query.order_by(_own.id.desc()).limit(MAX_ANSWER_EXAMPLES)).all()
    latest = {row.crop: row for row in reversed(rows)}.values()
    found = (Example(*row)._replace(vector=unpack(row.vector)) for row in latest)
    return sorted((x for x in found if x.answer in asked.question.names), key=lambda x: x.edit_id)


def swap_examples(db: sa.Connection, new: Mapping[int, bool]) -> set[int]:
    """Put them to use, or out of it. Return the stored frames that they are from."""
    for is_in_use in {*new.values()}:
        ids = [i for i, wanted in new.items() if wanted == is_in_use]
        db.execute(question_examples.update().where(_own.id.in_(ids)).values(is_in_use=is_in_use))
    rows = db.execute(sa.select(_own.question_id, _own.frame_id).where(_own.id.in_(new))).all()
    note_changed(db, questions.c.id.in_({question_id for question_id, _ in rows}))
    return {frame_id for _, frame_id in rows if frame_id}


def taught_in(
    db: sa.Connection, frame_ids: Collection[int]
) -> dict[tuple[int, int | None, int], tuple[str, int]]:
    """Return each answer that a person gave with its edit, by frame, thing and question."""
    columns = _own["frame_id", "thing_id", "question_id", "answer", "edit_id"]
    query = sa.select(*columns, questions.c.answers).join_from(question_examples, questions)
    query = query.where(_own.frame_id.in_(frame_ids), _own.is_in_use, ~questions.c.is_removed)
    return {
        (x.frame_id, x.thing_id, x.question_id): (x.answer, x.edit_id)
        for x in db.execute(query.order_by(_own.id))
        if any(
            each["name"] == x.answer for each in x.answers
        )  # The question may have been replaced.
    }


def cut_from(images: Collection[str] | sa.SelectBase) -> Clause:
    return _own.image.in_(images)


def taken_within(period: Filters) -> Clause:
    """For examples whose frames may have expired."""
    theirs = sa.select(questions.c.id).where(*on_sources(period, questions))
    in_period = on_period(period, _own.captured_at, _own.captured_at)
    return sa.and_(_own.question_id.in_(theirs), _own.captured_at.is_not(None), *in_period)


def delete_examples(db: sa.Connection, which: Clause) -> bool:
    gone = db.scalars(question_examples.delete().where(which).returning(_own.question_id)).all()
    if gone:
        note_changed(db, questions.c.id.in_({*gone}))
    return bool(gone)
