"""A camera trap's review queue. An entry is a visit's pictures that are verified, or that are not.

It is a cache. A change to a picture drops its entry, and the next reader makes what is lacking.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence

import sqlalchemy as sa

from whatsit.storage.bulk import insert_numbered
from whatsit.storage.tables import results
from whatsit.storage.traps.tables import card_frames, review_entries
from whatsit.storage.traps.visits import CHUNK
from whatsit.storage.views import Row, rows_of
from whatsit.system.progress import batched

_entries = review_entries.c
_DROP = (
    review_entries.delete()
    .where(
        _entries.id.in_(
            sa.select(card_frames.c.entry_id).where(card_frames.c.frame_id.in_(sa.bindparam("ids")))
        )
    )
    .returning(_entries.id)
)


def drop_entries(db: sa.Connection, frame_ids: Collection[int]) -> None:
    if ids := db.scalars(_DROP, {"ids": [*frame_ids]}).all():
        db.execute(
            card_frames.update().where(card_frames.c.entry_id.in_(ids)).values(entry_id=None)
        )


def drop_entries_round(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """These are about to be deleted, so the picture before each stands for its place."""
    other = card_frames.alias()
    before = sa.select(sa.func.max(other.c.frame_id)).filter_by(source=card_frames.c.source)
    query = sa.select(before.where(other.c.frame_id < card_frames.c.frame_id).scalar_subquery())
    if earlier := db.scalars(query.where(card_frames.c.frame_id.in_(frame_ids))).all():
        drop_entries(db, [*frame_ids, *filter(None, earlier)])


def without_entries(db: sa.Connection, source: str, limit: int) -> list[int]:
    """Return some finished pictures, in order."""
    query = sa.select(card_frames.c.frame_id).filter_by(source=source, entry_id=None)
    query = query.where(sa.exists().where(results.c.frame_id == card_frames.c.frame_id))
    return list(db.scalars(query.order_by(card_frames.c.frame_id).limit(limit)))


def add_entries(db: sa.Connection, source: str, new: Sequence[Row]) -> None:
    """They replace those that their pictures had. The caller has the source's labelling lock."""
    for ids in batched([i for each in new for i in each["frame_ids"]], CHUNK):
        drop_entries(db, ids)
    rows = [
        {name: each[name] for name in ("concept_id", "verified")}
        | {"source": source, "pictures": len(each["frame_ids"])}
        | {"is_plain": not each["withheld"], "confidence": each["confidence"] or 0}
        | {"first_frame_id": each["frame_ids"][0]}
        for each in new
    ]
    pairs = zip(insert_numbered(db, review_entries, rows), new, strict=True)
    links = [{"frame": i, "entry_id": entry} for entry, each in pairs for i in each["frame_ids"]]
    db.execute(card_frames.update().filter_by(frame_id=sa.bindparam("frame")), links)


def first_entries(
    db: sa.Connection, source: str, limit: int, offset: int, *, verified: bool
) -> list[list[int]]:
    """Return their pictures. Verified ones are in the card's order, and the rest in the queue's."""
    query = sa.select(_entries.id).filter_by(source=source, verified=verified).offset(offset)
    order = () if verified else _entries["is_plain", "confidence"]
    query = query.order_by(*order, _entries.first_frame_id)
    ids, pictures = db.scalars(query.limit(limit)).all(), defaultdict(list)
    theirs = sa.select(*card_frames.c["entry_id", "frame_id"]).filter_by(source=source)
    for entry_id, frame_id in db.execute(theirs.where(card_frames.c.entry_id.in_(ids))):
        pictures[entry_id].append(frame_id)
    return [sorted(pictures[i]) for i in ids if i in pictures]


def count_entries(db: sa.Connection, source: str) -> list[Row]:
    """Return the numbers of `entries` and `pictures`, by `concept_id` and `verified`."""
    sums = sa.func.count().label("entries"), sa.func.sum(_entries.pictures).label("pictures")
    query = sa.select(*(alike := _entries["concept_id", "verified"]), *sums)
    return rows_of(db, query.filter_by(source=source).group_by(*alike))
