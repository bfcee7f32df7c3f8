"""The list of live segments. Every change to what they hold makes a new version of the corpus."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from whatsit.storage.database import lock
from whatsit.storage.tables import appends, batches, deployment, segments


@dataclass(frozen=True)
class StoredSegment:
    file: str
    captions: int


@dataclass(frozen=True)
class LiveSegment:
    id: int
    file: str
    captions: int
    is_starter: bool


@dataclass(frozen=True)
class Manifest:
    encoder: str | None  # None until the corpus has been started.
    version: int
    segments: list[LiveSegment]


def lock_corpus(db: sa.Connection) -> None:
    lock(db, "corpus")


def read_manifest(db: sa.Connection) -> Manifest:
    """One statement, so that the version is that of the segments."""
    head = sa.select(deployment.c.encoder, deployment.c.corpus_version, segments)
    rows = db.execute(head.join_from(deployment, segments, sa.true()).order_by(segments.c.id)).all()
    if not rows:
        return Manifest(None, 0, [])
    return Manifest(rows[0].encoder, rows[0].corpus_version, [LiveSegment(*r[2:]) for r in rows])


def current_encoder(db: sa.Connection) -> str | None:
    return db.scalars(sa.select(deployment.c.encoder)).first()


def start_corpus(db: sa.Connection, starter: StoredSegment, encoder: str) -> None:
    """Add the first segment, unless another process has just done so."""
    lock_corpus(db)
    if current_encoder(db) is None:
        db.execute(deployment.update().values(encoder=encoder, corpus_version=1))
        db.execute(segments.insert().values(is_starter=True, **vars(starter)))


def publish(
    db: sa.Connection, segment: StoredSegment, encoder: str, batch_ids: Collection[int]
) -> bool:
    """Put waiting batches to use. Return false if an appender, removal or rebuild came first."""
    lock_corpus(db)
    waiting = sa.and_(batches.c.id.in_(batch_ids), batches.c.segment_id.is_(None))
    rows = db.execute(sa.select(batches).where(waiting)).all()
    if not 0 < len(rows) == len(batch_ids) or current_encoder(db) != encoder:
        return False
    db.execute(batches.update().where(waiting).values(segment_id=_insert(db, segment)))
    grown = {row.append_id for row in rows if not row.was_damaged}  # A repair keeps its version.
    db.execute(appends.update().where(appends.c.id.in_(grown)).values(version=_next_version(db)))
    return True


def standing_captions(db: sa.Connection) -> dict[int, int]:
    """Return how many of each segment's captions have not been removed."""
    counts = sa.select(batches.c.segment_id, sa.func.sum(batches.c.captions))
    return dict(db.execute(counts.group_by(batches.c.segment_id)).all())


def replace(db: sa.Connection, old: Collection[LiveSegment], new: StoredSegment | None) -> None:
    """Move the batches of `old` to `new`. With no `new`, they wait to be embedded again."""
    lock_corpus(db)
    ids = [segment.id for segment in old]
    theirs = batches.update().where(batches.c.segment_id.in_(ids))
    db.execute(theirs.values(segment_id=new and _insert(db, new), was_damaged=new is None))
    db.execute(segments.delete().where(segments.c.id.in_(ids)))
    if new is None or new.captions != sum(segment.captions for segment in old):
        _next_version(db)


def swap_files(db: sa.Connection, files: Mapping[int, StoredSegment], encoder: str) -> None:
    """Give these segments new files. For another encoder, that must be all of them."""
    lock_corpus(db)
    for segment_id, segment in files.items():
        db.execute(segments.update().filter_by(id=segment_id).values(vars(segment)))
    db.execute(deployment.update().values(encoder=encoder))
    _next_version(db)


def _insert(db: sa.Connection, segment: StoredSegment) -> int:
    insert = segments.insert().values(is_starter=False, **vars(segment))
    return int(db.execute(insert.returning(segments.c.id)).scalar_one())


def _next_version(db: sa.Connection) -> int:
    count = deployment.update().values(corpus_version=deployment.c.corpus_version + 1)
    return int(db.execute(count.returning(deployment.c.corpus_version)).scalar_one())
