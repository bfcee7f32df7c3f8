"""Appends: taking captions in, for every way that they arrive, and taking them back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_CAPTION_LENGTH, MAX_NAME_LENGTH
from whatsit.domain.text import without_controls
from whatsit.storage.corpus.captions import BATCH_CAPTIONS, Caption, add_batch, new_among
from whatsit.storage.corpus.segments import lock_corpus
from whatsit.storage.database import Database, now
from whatsit.storage.tables import appends, batches, segments
from whatsit.system.progress import batched

STARTER = "starter"
LISTED = ("version", "origin", "captions", "waiting", "complete", "added_at")
# Large appends and removals go in many short transactions, so that nothing waits long for them.
BATCHES_AT_ONCE = 8


@dataclass
class AppendCounts:
    added: int = 0
    repeats: int = 0
    cut: int = 0  # Captions that were shortened to the limit.
    dropped: int = 0  # Names over the limit, which cannot be used as written.

    def clean(self, caption: Caption) -> Caption | None:
        """Return the caption as it is kept, if it is, and count what was lost."""
        text = without_controls(caption.text)
        if caption.is_name and len(text) > MAX_NAME_LENGTH:
            self.dropped += 1
            return None
        self.cut += len(text) > MAX_CAPTION_LENGTH
        return Caption(text[:MAX_CAPTION_LENGTH], caption.is_name) if text else None


def append(database: Database, offered: Iterable[Caption], origin: str) -> AppendCounts:
    """Record the captions that are new. An appender then embeds them."""
    counts, size, last = AppendCounts(), BATCHES_AT_ONCE * BATCH_CAPTIONS, False
    cleaned = filter(None, map(counts.clean, offered))
    while not last:
        part = list(islice(cleaned, size))
        last = len(part) < size
        with database.write() as db:
            added = sum(record(db, part, origin, last=last).values())
        counts.added += added
        counts.repeats += len(part) - added
    return counts


def record(
    db: sa.Connection, part: Sequence[Caption], origin: str, *, last: bool
) -> dict[int, int]:
    """Add to the origin's unfinished append, or begin one. Return the new batches' ids and sizes.

    So an append that was killed goes on when it is repeated, and stays one append.
    """
    check_origin(origin)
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


def check_origin(origin: str) -> None:
    if origin.isdecimal() or origin == STARTER:
        raise InputError(f"`corpus remove` would mistake {origin!r}; give another origin")


def list_appends(db: sa.Connection) -> list[Sequence[Any]]:
    """Return rows of `LISTED`. One whose removal was cut short is there, with what it has left."""
    waiting = sa.case((batches.c.segment_id.is_(None), batches.c.captions), else_=0)
    counts = (sa.func.coalesce(sa.func.sum(count), 0) for count in (batches.c.captions, waiting))
    query = sa.select(
        appends.c.version, appends.c.origin, *counts, appends.c.complete, appends.c.added_at
    )
    starter = db.scalars(sa.select(segments.c.captions).where(segments.c.is_starter)).all()
    rows = db.execute(query.outerjoin(batches).group_by(appends.c.id).order_by(appends.c.id))
    return [*((1, STARTER, count, 0, True, None) for count in starter), *rows]


def remove(database: Database, which: str, compact: Callable[[], None] = lambda: None) -> int:
    """Delete the append of a version, else all from an origin. Return how many captions went.

    They stay in their segments until `compact` has run, and until then this can be repeated.
    """
    with database.read() as db:
        columns = sa.cast(appends.c.version, sa.Text), appends.c.origin
        found = [db.scalars(sa.select(appends.c.id).where(c == which)).all() for c in columns]
    ids = found[0] or found[1]
    if not ids and which in ("1", STARTER):
        raise InputError("the starter corpus cannot be removed")
    if not ids:
        raise InputError(
            f"no append has the version or origin {which!r}; see `whatsit corpus list`"
        )
    theirs = sa.select(batches.c.id).where(batches.c.append_id.in_(ids)).limit(BATCHES_AT_ONCE)
    delete = batches.delete().where(batches.c.id.in_(theirs)).returning(batches.c.captions)
    removed = 0
    while True:
        with database.write() as db:
            lock_corpus(db)
            if not (count := sum(db.scalars(delete))):
                break
        removed += count
    compact()
    with database.write() as db:
        lock_corpus(db)
        is_empty = ~sa.exists().where(batches.c.append_id == appends.c.id)
        db.execute(appends.delete().where(appends.c.id.in_(ids), is_empty))
    return removed
