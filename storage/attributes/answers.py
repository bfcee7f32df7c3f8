"""The answers that frames and things got."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.attributes.tables import questions, stored_answers
from whatsit.storage.bulk import insert_rows
from whatsit.storage.frames.photos import IS_PHOTO
from whatsit.storage.tables import frames
from whatsit.storage.views import Row, answers, on_frames, rows_of

SCANNED = 100_000

_own = stored_answers.c
_SHOWN = "question", "answer", "confidence", "verified", "thing_id", "zone"

Stored = sa.Row[*tuple[Any, ...]]


class NewAnswer(NamedTuple):
    frame_id: int
    question_id: int
    thing_id: int | None  # In a worker, the thing's row in its batch until the commit.
    raw_answer: str | None
    shares: dict[str, float]
    merit: float = 1
    is_hidden: bool = False


class Settled(NamedTuple):
    answer: str | None
    confidence: float
    is_verified: bool = False


def add_answers(db: sa.Connection, new: Sequence[NewAnswer]) -> None:
    """Those of a question that has been purged meanwhile are left out."""
    wanted = sa.select(questions.c.id).where(questions.c.id.in_({x.question_id for x in new}))
    known = set(db.scalars(wanted)) if new else set()
    rows = [
        x._asdict() | {"answer": x.raw_answer, "confidence": max(x.shares.values(), default=0)}
        for x in new
        if x.question_id in known
    ]
    insert_rows(db, stored_answers, rows)


def delete_answers(db: sa.Connection, frame_ids: Collection[int]) -> set[int]:
    """Those of removed questions stay. Return the tracks that have lost one."""
    in_use = sa.select(questions.c.id).filter_by(is_removed=False)
    theirs = stored_answers.delete().where(
        _own.frame_id.in_(frame_ids), _own.question_id.in_(in_use)
    )
    return {*filter(None, db.scalars(theirs.returning(_own.track_id)))}


def delete_among(db: sa.Connection, ids: Collection[int]) -> None:
    db.execute(stored_answers.delete().where(_own.id.in_(ids)))


def stored_in(db: sa.Connection, frame_ids: Collection[int]) -> Sequence[Stored]:
    """Each has its question's `name` and `zone`, and its frame's `source` and `seen_at`.

    The time is None for a photo, which is in no sequence.
    """
    return db.execute(_with_frames().where(_own.frame_id.in_(frame_ids))).all()


def stored_on(db: sa.Connection, track_ids: Collection[int]) -> Sequence[Stored]:
    return db.execute(sa.select(stored_answers).where(_own.track_id.in_(track_ids))).all()


def of_zones_between(
    db: sa.Connection, source: str, since: datetime, until: datetime
) -> Sequence[Stored]:
    """Return them in order, with those of two frames before and one after."""
    at, theirs = frames.c.seen_at, sa.select(frames.c.seen_at).filter_by(source=source)
    earlier = db.scalars(theirs.where(at < since).order_by(at.desc()).limit(2)).all()
    later = db.scalars(theirs.where(at > until).order_by(at).limit(1)).all()
    span = at.between(min(earlier, default=since), max(later, default=until))
    query = _with_frames().where(frames.c.source == source, span, ~IS_PHOTO)
    return db.execute(query.where(questions.c.zone.is_not(None)).order_by(at, frames.c.id)).all()


def _with_frames() -> sa.Select[*tuple[Any, ...]]:
    seen_at = sa.case((~IS_PHOTO, frames.c.seen_at)).label("seen_at")
    columns = stored_answers, *questions.c["name", "zone"], frames.c.source, seen_at
    query = sa.select(*columns).join_from(frames, stored_answers).join(questions)
    return query.where(~questions.c.is_removed)


def update_answers(db: sa.Connection, values: Mapping[int, Mapping[str, Any]]) -> None:
    if rows := [{"key": i, **each} for i, each in values.items()]:
        db.execute(stored_answers.update().filter_by(id=sa.bindparam("key")), rows)


def of_tracks(db: sa.Connection, track_ids: Collection[int]) -> dict[int, dict[str, str]]:
    """Return those that are sure, by track and question."""
    query = sa.select(_own.track_id, questions.c.name, _own.answer).join_from(
        stored_answers, questions
    )
    query = query.where(_own.track_id.in_(track_ids), _own.answer.is_not(None))
    found = defaultdict[int, dict[str, str]](dict)
    for track_id, question, answer in db.execute(query.where(~questions.c.is_removed)):
        found[track_id][question] = answer
    return found


def latest_with(
    db: sa.Connection, question_id: int, answer: str, filters: Filters, limit: int
) -> Sequence[sa.Row[int, int | None]]:
    """Return frames with their things, from among the question's `SCANNED` latest answers."""
    own = sa.select(*_own["id", "frame_id", "thing_id", "answer"]).filter_by(
        question_id=question_id
    )
    latest = own.order_by(_own.id.desc()).limit(SCANNED).subquery()
    query = sa.select(*latest.c["frame_id", "thing_id"]).filter_by(answer=answer)
    query = query.join(frames, frames.c.id == latest.c.frame_id).where(*on_frames(filters, frames))
    return db.execute(query.order_by(latest.c.id.desc()).limit(limit)).all()


def answers_in(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, list[Row]]:
    """Return each frame's answers as its JSON has them."""
    query = sa.select(answers.c.frame_id, *answers.c[_SHOWN]).where(
        answers.c.frame_id.in_(frame_ids)
    )
    found = defaultdict[int, list[Row]](list)
    for row in rows_of(db, query.order_by(*answers.c["question", "thing_id"])) if frame_ids else ():
        found[row.pop("frame_id")].append(row)
    return found
