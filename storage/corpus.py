"""The corpus's record: its captions, and the list of its live segments."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from whatsit.storage.database import upsert
from whatsit.storage.tables import captions, deployment, segments


@dataclass(frozen=True)
class Caption:
    text: str
    is_name: bool = False

    @property
    def digest(self) -> str:
        """Captions that differ only in case are the same to an encoder. Names are as written."""
        key = f"name:{self.text}" if self.is_name else f"caption:{self.text.lower()}"
        return hashlib.sha256(key.encode()).hexdigest()


@dataclass(frozen=True)
class LiveSegment:
    id: int
    file: str
    encoder: str
    version: int


def record_captions(db: sa.Connection, batch: Sequence[Caption], origin: str) -> list[int]:
    """Queue captions to be embedded, and return the ids of those that are new."""
    rows = [{"digest": caption.digest, "origin": origin, **vars(caption)} for caption in batch]
    rows.sort(key=lambda row: row["digest"])  # Inserts in different orders would deadlock.
    insert = upsert(db, captions).on_conflict_do_nothing().returning(captions.c.id)
    return list(db.scalars(insert, rows)) if rows else []


def waiting_captions(db: sa.Connection, most: int) -> dict[int, Caption]:
    query = sa.select(captions).where(captions.c.segment_id.is_(None)).order_by(captions.c.id)
    return {row.id: Caption(row.text, row.is_name) for row in db.execute(query.limit(most))}


def count_waiting(db: sa.Connection) -> int:
    return db.execute(
        sa.select(sa.func.count()).where(captions.c.segment_id.is_(None))
    ).scalar_one()


def live_segments(db: sa.Connection) -> list[LiveSegment]:
    return [LiveSegment(*row) for row in db.execute(sa.select(segments).order_by(segments.c.id))]


def add_first_segment(db: sa.Connection, file: str, encoder: str) -> None:
    """Start the corpus with this segment, unless another process has just started it."""
    if _lock_version(db) == 0:
        _add_segment(db, file, encoder)


def add_segment(db: sa.Connection, file: str, encoder: str, caption_ids: Sequence[int]) -> None:
    """Publish a segment, unless another appender or a rebuild has overtaken it."""
    _lock_version(db)
    waiting = sa.and_(captions.c.id.in_(caption_ids), captions.c.segment_id.is_(None))
    still_waiting = db.scalar(sa.select(sa.func.count()).where(waiting))
    if still_waiting == len(caption_ids) and db.scalar(sa.select(segments.c.encoder)) == encoder:
        segment_id = _add_segment(db, file, encoder)
        db.execute(captions.update().where(waiting).values(segment_id=segment_id))


def swap_segments(db: sa.Connection, files: Mapping[int, str], encoder: str) -> bool:
    """Give every live segment its new file. Return false if `files` misses one."""
    _lock_version(db)
    if {segment.id for segment in live_segments(db)} != files.keys():
        return False
    version = _next_version(db)
    for segment_id, file in files.items():
        row = segments.update().where(segments.c.id == segment_id)
        db.execute(row.values(file=file, encoder=encoder, version=version))
    return True


def _add_segment(db: sa.Connection, file: str, encoder: str) -> int:
    insert = segments.insert().values(file=file, encoder=encoder, version=_next_version(db))
    return int(db.execute(insert.returning(segments.c.id)).scalar_one())


def _lock_version(db: sa.Connection) -> int:
    return int(db.execute(sa.select(deployment.c.corpus_version).with_for_update()).scalar_one())


def _next_version(db: sa.Connection) -> int:
    count = deployment.update().values(corpus_version=deployment.c.corpus_version + 1)
    return int(db.execute(count.returning(deployment.c.corpus_version)).scalar_one())
