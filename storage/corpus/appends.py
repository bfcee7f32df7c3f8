"""The rows of appends, and of their batches of captions."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from whatsit.storage.corpus.captions import BATCH_CAPTIONS, Caption, add_batch, new_among
from whatsit.storage.corpus.segments import lock_corpus
from whatsit.storage.database import now
from whatsit.storage.tables import appends, batches
from whatsit.system.progress import batched


def record(
    db: sa.Connection, part: Sequence[Caption], origin: str, *, last: bool
) -> dict[int, int]:
    """Add to the origin's unfinished append, or begin one. Return the new batches' ids and sizes.

    So an append that was killed goes on when it is repeated, and stays one append.
    """
    lock_corpus(db)
    unfinished = sa.and_(appends.c.origin == origin, ~appends.c.complete)
    sizes = {}
    if new := new_among(db, part):
        begin = appends.insert().values(origin=origin, added_at=now(db), complete=False)
        append_id = db.scalar(sa.select(appends.c.id).where(unfinished))
        append_id = append_id or db.execute(begin.returning(appends.c.id)).scalar_one()
        sizes = {add_batch(db, append_id, each): len(each) for each in batched(new, BATCH_CAPTIONS)}
    if last:
        db.execute(appends.update().where(unfinished).values(complete=True))
    return sizes


def read_appends(db: sa.Connection) -> list[Sequence[Any]]:
    """One whose removal was cut short is there, with what it has left."""
    waiting = sa.case((batches.c.segment_id.is_(None), batches.c.captions), else_=0)
    counts = (sa.func.coalesce(sa.func.sum(count), 0) for count in (batches.c.captions, waiting))
    query = sa.select(
        appends.c.version, appends.c.origin, *counts, appends.c.complete, appends.c.added_at
    )
    return [*db.execute(query.outerjoin(batches).group_by(appends.c.id).order_by(appends.c.id))]


def find_appends(db: sa.Connection, which: str) -> Sequence[int]:
    """Return the id of the append with that version, else those of all from that origin."""
    columns = sa.cast(appends.c.version, sa.Text), appends.c.origin
    found = [db.scalars(sa.select(appends.c.id).where(c == which)).all() for c in columns]
    return found[0] or found[1]


def delete_batches(db: sa.Connection, append_ids: Sequence[int], limit: int) -> int:
    """Return how many captions went."""
    lock_corpus(db)
    theirs = sa.select(batches.c.id).where(batches.c.append_id.in_(append_ids)).limit(limit)
    delete = batches.delete().where(batches.c.id.in_(theirs))
    return sum(db.scalars(delete.returning(batches.c.captions)))


def delete_emptied(db: sa.Connection, append_ids: Sequence[int]) -> None:
    lock_corpus(db)
    is_empty = ~sa.exists().where(batches.c.append_id == appends.c.id)
    db.execute(appends.delete().where(appends.c.id.in_(append_ids), is_empty))
