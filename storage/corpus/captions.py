"""The text of the corpus, kept in batches. A batch moves between segments whole."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from whatsit.storage.tables import appends, batches, captions
from whatsit.system.progress import batched

# Some seconds of embedding on a CPU: all that a kill can waste, or a later append must wait for.
BATCH_CAPTIONS = 128
_LOOKUPS = 1000  # Digests in one statement.


@dataclass(frozen=True)
class Caption:
    text: str
    is_name: bool = False

    @property
    def digest(self) -> bytes:
        """Captions that differ only in case are the same to an encoder. Names are as written."""
        key = f"name:{self.text}" if self.is_name else f"caption:{self.text.lower()}"
        return hashlib.sha256(key.encode()).digest()[:16]


def origins_of(db: sa.Connection, wanted: Iterable[Caption]) -> dict[bytes, str]:
    """Return the origin of each caption that is in the corpus, by its digest."""
    query = sa.select(captions.c.digest, appends.c.origin)
    query = query.join_from(captions, batches).join(appends)
    return {
        digest: origin
        for digests in batched((caption.digest for caption in wanted), _LOOKUPS)
        for digest, origin in db.execute(query.where(captions.c.digest.in_(digests)))
    }


def new_among(db: sa.Connection, offered: Iterable[Caption]) -> list[Caption]:
    """Return those that the corpus lacks, each once."""
    firsts: dict[bytes, Caption] = {}
    for caption in offered:
        firsts.setdefault(caption.digest, caption)
    known = origins_of(db, firsts.values())
    return [caption for digest, caption in firsts.items() if digest not in known]


def add_batch(db: sa.Connection, append_id: int, new: Sequence[Caption]) -> int:
    insert = batches.insert().values(append_id=append_id, captions=len(new))
    batch_id: int = db.execute(insert.returning(batches.c.id)).scalar_one()
    rows = [{"digest": caption.digest, "batch_id": batch_id, **vars(caption)} for caption in new]
    db.execute(captions.insert(), rows)
    return batch_id


def waiting_batch(db: sa.Connection) -> int | None:
    """The newest append goes first, so that one line need not wait for a million.

    Among its batches chance decides, so that two appenders seldom embed the same one.
    """
    waiting = sa.select(batches.c.id).where(batches.c.segment_id.is_(None))
    ranked = waiting.order_by(batches.c.append_id.desc(), sa.func.random())
    return db.scalars(ranked.limit(1)).first()


def count_waiting(db: sa.Connection, origins: Iterable[str] | None = None) -> int:
    query = sa.select(sa.func.sum(batches.c.captions)).where(batches.c.segment_id.is_(None))
    if origins is not None:
        query = query.join_from(batches, appends).where(appends.c.origin.in_(origins))
    return db.scalar(query) or 0


def captions_in_batch(db: sa.Connection, batch_id: int) -> list[Caption]:
    return _captions(db, batches.c.id == batch_id)


def captions_in_segment(db: sa.Connection, segment_id: int) -> list[Caption]:
    return _captions(db, batches.c.segment_id == segment_id)


def _captions(db: sa.Connection, which: sa.ColumnElement[bool]) -> list[Caption]:
    query = sa.select(captions.c.text, captions.c.is_name).join(batches).where(which)
    return [Caption(*row) for row in db.execute(query.order_by(captions.c.digest))]
