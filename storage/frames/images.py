"""Frames' images, and their place in the line for expiry.

An image is first marked as `LEAVING`, and its file is deleted afterwards, outside any transaction,
by whoever holds the lock `DELETION`. Nothing is stored under a digest that is marked.
"""

import random
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from enum import IntEnum
from typing import NamedTuple, TypeVar

import sqlalchemy as sa

from whatsit.domain.errors import NotFoundError
from whatsit.domain.frames import Frame
from whatsit.storage.database import Database, now, upsert
from whatsit.storage.frames.finished import IS_CORRECTED, StoredFrame
from whatsit.storage.store import Store
from whatsit.storage.tables import frames, images, lessons
from whatsit.storage.totals import Total, add_totals

DELETION = "deletion"
INTAKE_PARTS = 16  # Of the totals of bytes, so that senders seldom wait for one another.
_EPOCH = datetime.fromtimestamp(0, UTC)

T = TypeVar("T")


class Standing(IntEnum):
    ORDINARY = 0
    BEST = 1  # It shows the best frame of a sighting.
    HELD = 2  # A correction or a lesson needs it.
    LEAVING = 3


class StoredImage(NamedTuple):
    digest: str
    bytes: int
    is_live: bool


HAS_IMAGE = sa.exists().where(
    images.c.digest == frames.c.image, images.c.standing != Standing.LEAVING.value
)
_STORED = sa.select(images.c.digest, images.c.bytes, images.c.is_live)
_HAS_FRAME = sa.exists().where(frames.c.image == images.c.digest)
_HAS_LESSON = sa.exists().where(lessons.c.image == images.c.digest)
_IS_WAITED_FOR = _HAS_FRAME.where(frames.c.state == "pending")
_IS_HELD = _HAS_LESSON | _HAS_FRAME.where(IS_CORRECTED)


class _LeavingError(Exception):
    """Its argument is the image's digest."""


def writing_images(database: Database, write: Callable[[sa.Connection], T]) -> T:
    """Run a transaction that calls `keep_images`, again if one of them was on its way out."""
    while True:
        try:
            with database.write() as db:
                return write(db)
        except _LeavingError as error:
            with database.exclusively(DELETION, for_long=False), database.write() as db:
                forget_images(db, error.args)


def keep_images(db: sa.Connection, store: Store, new: Sequence[Frame]) -> None:
    """Rows are locked in the order of their digests, so that two writers cannot deadlock."""
    if not (files := dict(sorted({frame.digest: frame.data for frame in new}.items()))):
        return
    imports, moment = {frame.digest for frame in new if not frame.is_live}, now(db)
    rows = [
        {
            "digest": digest,
            "bytes": len(data),
            "received_at": moment,
            "is_live": digest not in imports,
        }
        for digest, data in files.items()
    ]
    insert = upsert(db, images).on_conflict_do_nothing().returning(images.c.digest)
    added, grown = set(db.scalars(insert, rows)), Counter[Total]()
    for digest in added:
        grown[_total_of(digest not in imports)] += len(files[digest])
    if grown[Total.IMPORT_BYTES]:
        store.check_room_for_import(grown[Total.IMPORT_BYTES])
    for digest in sorted(files.keys() - added):
        stays = images.update().filter_by(digest=digest)
        stays = stays.where(images.c.standing != Standing.LEAVING.value)
        was_live = db.scalar(stays.values(received_at=moment).returning(images.c.is_live))
        if was_live is None:
            raise _LeavingError(digest)
        if was_live and digest in imports:
            db.execute(stays.values(is_live=False))
            size = len(files[digest])
            grown.update({Total.LIVE_BYTES: -size, Total.IMPORT_BYTES: size})
    store.put_all("images", files)
    add_totals(db, grown, part=str(random.randrange(INTAKE_PARTS)))


def read_image(store: Store, frame: StoredFrame) -> bytes:
    if (data := store.get("images", frame.image)) is None:
        raise NotFoundError(f"the image of frame {frame.id} is no longer kept")
    return data


def oldest_images(
    db: sa.Connection, standing: Standing, *, is_live: bool, before: datetime | None, limit: int
) -> list[StoredImage]:
    """Lock and return the first in one line, less those that a frame is waiting with."""
    query = _STORED.filter_by(standing=standing.value, is_live=is_live).where(~_IS_WAITED_FOR)
    query = query.where(images.c.received_at < before) if before else query
    return _locked(db, query.order_by(images.c.received_at).limit(limit), ~_IS_WAITED_FOR)


def held_among(db: sa.Connection, digests: Collection[str]) -> set[str]:
    return set(db.scalars(sa.select(images.c.digest).where(images.c.digest.in_(digests), _IS_HELD)))


def set_standing(db: sa.Connection, digests: Collection[str], old: Standing, new: Standing) -> None:
    if digests:
        chosen = images.update().where(images.c.digest.in_(_unlocked(digests)))
        db.execute(chosen.filter_by(standing=old.value).values(standing=new.value))


def mark_leaving(db: sa.Connection, leaving: Sequence[StoredImage]) -> None:
    """They no longer count towards the store's size."""
    chosen = images.update().where(images.c.digest.in_([image.digest for image in leaving]))
    db.execute(chosen.values(standing=Standing.LEAVING.value, received_at=_EPOCH))
    shrunk: Counter[Total] = Counter()
    for image in leaving:
        shrunk[_total_of(image.is_live)] -= image.bytes
    add_totals(db, shrunk)


def release_images(db: sa.Connection, digests: Collection[str]) -> list[StoredImage]:
    """After frames, lessons or corrections have gone. Return the images that nothing has now."""
    set_standing(db, digests, Standing.HELD, Standing.ORDINARY)  # Retention will look again.
    theirs = _STORED.where(
        images.c.digest.in_(digests), images.c.standing != Standing.LEAVING.value
    )
    unused = _locked(db, theirs, ~_HAS_FRAME & ~_HAS_LESSON)
    mark_leaving(db, unused)
    return unused


def unused_among(db: sa.Connection, digests: Collection[str]) -> list[str]:
    query = sa.select(images.c.digest).where(
        images.c.digest.in_(digests), ~_HAS_FRAME, ~_HAS_LESSON
    )
    return list(db.scalars(query.where(images.c.standing != Standing.LEAVING.value)))


def leaving_images(db: sa.Connection, untried_since: datetime, limit: int) -> list[str]:
    query = sa.select(images.c.digest).filter_by(standing=Standing.LEAVING.value)
    query = query.where(images.c.is_live.in_([False, True]), images.c.received_at < untried_since)
    return list(db.scalars(query.limit(limit)))


def count_stuck(db: sa.Connection) -> int:
    """Count the images whose files could not be deleted."""
    query = (
        sa.select(sa.func.count()).select_from(images).filter_by(standing=Standing.LEAVING.value)
    )
    return db.execute(query.where(images.c.received_at > _EPOCH)).scalar_one()


def mark_tried(db: sa.Connection, digests: Collection[str]) -> None:
    db.execute(images.update().where(images.c.digest.in_(digests)).values(received_at=now(db)))


def forget_images(db: sa.Connection, digests: Collection[str]) -> None:
    """The caller holds `DELETION`."""
    leaving = images.delete().filter_by(standing=Standing.LEAVING.value)
    db.execute(leaving.where(images.c.digest.in_(digests)))


def _locked(
    db: sa.Connection, query: sa.Select[str, int, bool], still: sa.ColumnElement[bool]
) -> list[StoredImage]:
    """`still` is asked under the locks, since a frame may have come for one just before."""
    found = [
        StoredImage(*row) for row in db.execute(query.with_for_update(of=images, skip_locked=True))
    ]
    digests = images.c.digest.in_([image.digest for image in found])
    passed = set(db.scalars(sa.select(images.c.digest).where(digests, still)))
    return [image for image in found if image.digest in passed]


def _unlocked(digests: Collection[str]) -> sa.Select[str]:
    """A sender may hold an image's row for as long as the store takes."""
    query = sa.select(images.c.digest).where(images.c.digest.in_(digests))
    return query.with_for_update(skip_locked=True).correlate(None)


def _total_of(is_live: bool) -> Total:
    return Total.LIVE_BYTES if is_live else Total.IMPORT_BYTES
