"""Each source's questions."""

import secrets
from typing import Any, NamedTuple

import sqlalchemy as sa

from whatsit.domain.errors import NotFoundError
from whatsit.domain.questions import Question
from whatsit.storage.attributes.tables import questions
from whatsit.storage.tables import source_states
from whatsit.storage.views import Clause

_IN_USE = sa.select(questions).filter_by(is_removed=False)
# It changes with any of a source's questions, and is NULL if there is none.
QUESTIONS_VERSION = (
    _IN_USE.with_only_columns(sa.cast(sa.func.sum(questions.c.version), sa.BigInteger))
    .where(questions.c.source == source_states.c.source)
    .scalar_subquery()
)


class StoredQuestion(NamedTuple):
    id: int
    version: int
    question: Question


def read_questions(db: sa.Connection, source: str | None) -> list[StoredQuestion]:
    """With no source, return those of all."""
    query = _IN_USE.filter_by(source=source) if source else _IN_USE
    return [*map(_stored, db.execute(query.order_by(questions.c.source, questions.c.name)))]


def read_question(db: sa.Connection, source: str, name: str) -> StoredQuestion:
    if row := db.execute(_IN_USE.filter_by(source=source, name=name)).first():
        return _stored(row)
    raise NotFoundError(f"{source!r} has no question {name!r}; see `whatsit questions list`")


def put_question(db: sa.Connection, question: Question) -> None:
    """One that was about the same zone or kind keeps its examples and its answers."""
    fields = question.model_dump(mode="json")
    answers = fields.pop("answers")
    remove_question(db, question.source, question.name)
    values = {"answers": answers, "is_removed": False, "version": _new_version()}
    if not db.execute(questions.update().filter_by(**fields).values(values)).rowcount:
        db.execute(questions.insert().values(fields | values))


def remove_question(db: sa.Connection, source: str, name: str, *, purge: bool = False) -> bool:
    """Return false if there was none."""
    if purge:
        return bool(db.execute(questions.delete().filter_by(source=source, name=name)).rowcount)
    own = questions.update().filter_by(source=source, name=name, is_removed=False)
    return bool(db.execute(own.values(is_removed=True)).rowcount)


def note_changed(db: sa.Connection, *which: Clause) -> None:
    """Have workers read these questions again."""
    db.execute(questions.update().where(*which).values(version=_new_version()))


def note_zone_changed(db: sa.Connection, source: str, zone: str) -> None:
    note_changed(db, questions.c.source == source, questions.c.zone == zone)


def _new_version() -> int:
    return 1 + secrets.randbits(48)  # A count would repeat once a source has been deleted.


def _stored(row: sa.Row[*tuple[Any, ...]]) -> StoredQuestion:
    fields = {name: getattr(row, name) for name in Question.model_fields}
    return StoredQuestion(row.id, row.version, Question(**fields))
