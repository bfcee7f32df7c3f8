"""The lines and codes that were read."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.domain.frames import Box
from whatsit.domain.texts import Text, text_key
from whatsit.storage.attributes.tables import stored_texts
from whatsit.storage.bulk import insert_rows
from whatsit.storage.columns import box_columns, box_of
from whatsit.storage.views import Clause, Row, on_frames, texts

SCANNED = 100_000  # A search looks for a part of a line among so many of the latest.

_own = stored_texts.c
_SHOWN = "text", "format", "confidence", "box", "thing_id"


class NewText(NamedTuple):
    frame_id: int
    thing_id: int | None  # In a worker, the thing's row in its batch until the commit.
    text: Text
    place: Box | None = None  # Within that thing's box.


def add_texts(db: sa.Connection, new: Sequence[NewText]) -> None:
    rows = [
        {"frame_id": frame_id, "thing_id": thing_id, "place": place, "raw_text": text.text}
        | {"format": text.format, "confidence": text.confidence}
        | _spelt(text.text)
        | box_columns(text.box)
        for frame_id, thing_id, text, place in new
    ]
    insert_rows(db, stored_texts, rows)


def delete_texts(db: sa.Connection, frame_ids: Collection[int]) -> set[int]:
    """Return the tracks that have lost one."""
    theirs = stored_texts.delete().where(_own.frame_id.in_(frame_ids))
    return {*filter(None, db.scalars(theirs.returning(_own.track_id)))}


def stored_on(db: sa.Connection, track_ids: Collection[int]) -> Sequence[sa.Row[*tuple[Any, ...]]]:
    query = sa.select(stored_texts).where(_own.track_id.in_(track_ids))
    return db.execute(query.order_by(_own.id)).all()


def of_tracks(db: sa.Connection, track_ids: Collection[int]) -> dict[int, list[str]]:
    query = sa.select(_own.track_id, _own.text).where(_own.track_id.in_(track_ids)).distinct()
    found = defaultdict[int, list[str]](list)
    for track_id, text in db.execute(query.order_by(_own.text)):
        found[track_id].append(text)
    return found


def respell(db: sa.Connection, spellings: Mapping[int, str]) -> None:
    if rows := [{"text_id": i, **_spelt(text)} for i, text in spellings.items()]:
        db.execute(stored_texts.update().filter_by(id=sa.bindparam("text_id")), rows)


def unvote(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Give those that are on no track any longer their own spelling."""
    query = sa.select(_own.id, _own.raw_text).where(_own.frame_id.in_(frame_ids))
    is_stale = sa.and_(_own.track_id.is_(None), _own.text != _own.raw_text).is_(True)
    respell(db, dict(db.execute(query.where(is_stale)).all()))


def _spelt(text: str) -> dict[str, str]:
    return {"text": text, "key": text_key(text)}


def texts_in(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, list[Row]]:
    """Return each frame's texts as its JSON has them."""
    found = defaultdict[int, list[Row]](list)
    for row in whole_texts_in(db, frame_ids):
        found[row["frame_id"]].append({name: row[name] for name in _SHOWN})
    return found


def whole_texts_in(db: sa.Connection, frame_ids: Collection[int]) -> list[Row]:
    return _read(db, texts.c.frame_id.in_(frame_ids))[::-1] if frame_ids else []


def latest_texts(
    db: sa.Connection, filters: Filters, text: str, before: int | None, limit: int
) -> list[Row]:
    """With a `text`, return only the lines that have its key."""
    which = [*on_frames(filters, texts), *([] if before is None else [texts.c.text_id < before])]
    if text:
        which.append(texts.c.text_id.in_(sa.select(_own.id).filter_by(key=text_key(text))))
    return _read(db, *which, limit=limit)


def texts_like(db: sa.Connection, filters: Filters, keys: Collection[str], limit: int) -> list[Row]:
    """Return the latest that have one of these keys, and recent ones that hold one."""
    latest = db.scalar(sa.select(sa.func.max(_own.id))) or 0
    if not (latest and keys):
        return []
    holds = sa.or_(*(_own.key.contains(key) for key in keys))
    found: dict[int, Row] = {}
    for which in (_own.key.in_(keys), holds & (_own.id > latest - SCANNED)):
        is_one = texts.c.text_id.in_(sa.select(_own.id).where(which))
        found |= {
            x["text_id"]: x for x in _read(db, is_one, *on_frames(filters, texts), limit=limit)
        }
    return [*found.values()]


def _read(db: sa.Connection, *which: Clause, limit: int | None = None) -> list[Row]:
    query = sa.select(texts).where(*which).order_by(texts.c.text_id.desc()).limit(limit)
    return [
        {name: x for name, x in row._asdict().items() if not name.startswith("box_")}
        | {"box": box_of(row)}
        for row in db.execute(query)
    ]
