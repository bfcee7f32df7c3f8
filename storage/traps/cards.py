"""Cards' pictures on their way in: new ones, and those that are read again."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import PurePath
from typing import Any

import sqlalchemy as sa

from whatsit.domain.frames import Box, CardShot, Frame, Priority
from whatsit.storage.columns import box_columns
from whatsit.storage.frames.lanes import Lane
from whatsit.storage.frames.results import replace_runners_up
from whatsit.storage.tables import frames, lessons
from whatsit.storage.traps.tables import card_frames
from whatsit.storage.views import Row

StoredShot = sa.Row[*tuple[Any, ...]]  # The columns of `frames`, and those of its card.

_STORED = sa.select(
    frames,
    *card_frames.c["original", "root", "is_compared", "foreground_score", "animals"],
).join_from(card_frames, frames)


def add_shots(db: sa.Connection, new: Mapping[int, Frame]) -> None:
    """Take new frames by their ids. Those that are from no card are passed over."""
    rows = [
        {
            "frame_id": frame_id,
            "source": frame.source,
            **_place(frame.card),
            **_settings(frame.card),
        }
        for frame_id, frame in new.items()
        if frame.card
    ]
    if rows:
        db.execute(card_frames.insert(), rows)


def _place(shot: CardShot) -> Row:
    return {"original": shot.original, "root": shot.root, "frame_rate": shot.frame_rate}


def _settings(shot: CardShot) -> Row:
    return {
        "is_compared": shot.is_compared,
        "foreground_score": shot.foreground_score,
        "masks": shot.masks,
    }


def latest_masks(db: sa.Connection, source: str) -> tuple[Box, ...]:
    query = sa.select(card_frames.c.masks).filter_by(source=source)
    masks = db.scalar(query.order_by(card_frames.c.frame_id.desc()).limit(1))
    return tuple(map(Box._make, masks or ()))


def has_shots(db: sa.Connection, source: str) -> bool:
    return bool(db.scalar(sa.select(sa.exists().where(card_frames.c.source == source))))


def clock_readings(db: sa.Connection, source: str) -> list[datetime]:
    """Return what the camera's clock showed at each picture whose time is trusted."""
    query = sa.select(frames.c.seen_at, frames.c.utc_offset_s).filter_by(source=source)
    rows = db.execute(query.where(~frames.c.time_suspect))
    return [(at + timedelta(seconds=offset_s)).replace(tzinfo=None) for at, offset_s in rows]


def utc_offsets_of(db: sa.Connection, ids: Collection[int]) -> set[int]:
    return set(db.scalars(sa.select(frames.c.utc_offset_s).where(frames.c.id.in_(ids)).distinct()))


def find_shots(db: sa.Connection, frame: Frame, source: str | None) -> list[StoredShot]:
    """Return the frames that are the same picture, the earliest first."""
    if not frame.card:
        return []
    is_namesake = card_frames.c.file_name == PurePath(frame.path or "").name
    query = _STORED.where((card_frames.c.original == frame.card.original) | is_namesake)
    query = query.where(card_frames.c.source == source) if source else query
    found = db.execute(query).all()
    same = (row for row in found if row.original or _was_keyed_by_path(row, frame, frame.card))
    return sorted(same, key=lambda row: row.id)


def _was_keyed_by_path(row: StoredShot, frame: Frame, shot: CardShot) -> bool:
    """For a row with no hash of its file, which a migration cannot supply without the card."""
    if frame.offset_s is not None:
        is_same = row.image == shot.unmasked or row.captured_at == frame.captured_at
        return bool(row.offset_s == frame.offset_s and is_same)
    return bool(row.key == replace(frame, path=row.path).key_for(shot.original))


def note_shot(db: sa.Connection, frame_id: int, frame: Frame, shot: CardShot) -> None:
    """Record where it was read from this time."""
    db.execute(
        card_frames.update().filter_by(frame_id=frame_id).values(file_name=None, **_place(shot))
    )
    db.execute(frames.update().filter_by(id=frame_id).values(path=frame.path))


def replace_image(db: sa.Connection, old: str, new: str, source: str | None) -> None:
    """In every frame that has it, or in those of one source, and in the lessons taught from it."""
    theirs = frames.update().filter_by(image=old, **({"source": source} if source else {}))
    db.execute(theirs.values(image=new))
    db.execute(lessons.update().filter_by(image=old).values(image=new))


def queue_again(db: sa.Connection, stored: StoredShot, frame: Frame, shot: CardShot) -> None:
    """Its result stays, with any correction, until a worker replaces it."""
    turn = Lane(stored.source, Priority.BACKFILL).next_turn(db)
    afresh = {"attempts": 0, "lease": None, "leased_until": None}
    row = frames.update().filter_by(id=stored.id).values(state="pending", turn=turn, **afresh)
    db.execute(row.values(burst=frame.burst, **box_columns(frame.box)))
    replace_runners_up(db, {stored.id: []}, {})
    settings = {
        name: value for name, value in _settings(shot).items() if name != "masks" or frame.is_masked
    }
    db.execute(card_frames.update().filter_by(frame_id=stored.id).values(**settings))
