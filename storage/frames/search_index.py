"""The search index's blocks, and the frames that have changed since theirs was built.

The blocks cover all frame ids up to the last block's, with no gap. One that is written again gets
a new id. Whoever changes a frame has the memory's lock, shared or alone.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.storage.bulk import insert_rows
from whatsit.storage.database import now
from whatsit.storage.tables import changed_frames, index_blocks


class StoredBlock(NamedTuple):
    id: int
    after: int
    last: int
    encoder: str | None  # None until it is built.
    vectors: int


_INDEXED_TO = sa.select(sa.func.max(index_blocks.c.last))


def read_blocks(db: sa.Connection) -> list[StoredBlock]:
    query = sa.select(*index_blocks.c[StoredBlock._fields]).order_by(index_blocks.c.last)
    return [*map(StoredBlock._make, db.execute(query))]


def read_block(db: sa.Connection, block_id: int) -> bytes | None:
    return db.scalars(sa.select(index_blocks.c.data).filter_by(id=block_id)).first()


def add_block(
    db: sa.Connection,
    after: int,
    last: int,
    encoder: str | None = None,
    vectors: int = 0,
    data: bytes | None = None,
) -> None:
    row = {"after": after, "last": last, "encoder": encoder, "vectors": vectors, "data": data}
    db.execute(index_blocks.insert(), row)


def take_blocks(db: sa.Connection, blocks: Sequence[StoredBlock]) -> bool:
    """Delete them, or return false if one has been replaced. The caller has the memory's lock."""
    theirs = index_blocks.c.id.in_([each.id for each in blocks])
    if len(db.scalars(sa.select(index_blocks.c.id).where(theirs)).all()) < len(blocks):
        return False
    db.execute(index_blocks.delete().where(theirs))
    return True


def note_changed(db: sa.Connection, frame_ids: Collection[int]) -> None:
    indexed_to = db.scalar(_INDEXED_TO) or 0
    if indexed := {i for i in frame_ids if i <= indexed_to}:
        moment = now(db)
        insert_rows(db, changed_frames, [{"frame_id": i, "changed_at": moment} for i in indexed])


def erase_blocks(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Leave no trace of these frames' vectors. The caller has the memory's lock alone."""
    for block in read_blocks(db):
        if any(block.after < i <= block.last for i in frame_ids):
            take_blocks(db, [block])
            add_block(db, block.after, block.last)


def changed_ids(db: sa.Connection) -> list[int]:
    key = changed_frames.c.frame_id
    return list(db.scalars(sa.select(key).distinct().order_by(key)))


def count_changed(db: sa.Connection) -> dict[int, tuple[int, datetime]]:
    """Return the number of changes and the time of the first, by the id of each block with any."""
    key, own = changed_frames.c.frame_id, index_blocks.c
    query = sa.select(own.id, sa.func.count(), sa.func.min(changed_frames.c.changed_at))
    query = query.join_from(index_blocks, changed_frames, (key > own.after) & (key <= own.last))
    return {i: (count, since) for i, count, since in db.execute(query.group_by(own.id))}


def changes_within(db: sa.Connection, after: int, last: int) -> list[int]:
    key = changed_frames.c.frame_id
    return list(db.scalars(sa.select(changed_frames.c.id).where(key > after, key <= last)))


def delete_changes(db: sa.Connection, ids: Collection[int]) -> None:
    if ids:
        delete = changed_frames.delete().filter_by(id=sa.bindparam("change"))
        db.execute(delete, [{"change": i} for i in ids])
