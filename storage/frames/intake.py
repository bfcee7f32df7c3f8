"""New frames' rows. The caller has locked their sources."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache
from itertools import count
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.clocks import is_zone_ahead, zone_for
from whatsit.domain.frames import Frame, Refusal
from whatsit.storage.bulk import insert_numbered
from whatsit.storage.columns import box_columns
from whatsit.storage.database import now
from whatsit.storage.frames.lanes import Lane, next_turns
from whatsit.storage.frames.live import add_live
from whatsit.storage.frames.times import time_columns
from whatsit.storage.tables import frames
from whatsit.storage.totals import Total, count_by_source
from whatsit.storage.views import Row

Identity = tuple[str, str]  # A source and a key.


class KnownFrame(NamedTuple):
    id: int
    image: str | None
    is_live: bool


def find_frames(db: sa.Connection, wanted: Iterable[Frame]) -> dict[Identity, KnownFrame]:
    if not (identities := {(frame.source, frame.identity) for frame in wanted}):
        return {}
    given = {"wanted": json.dumps(list(identities), ensure_ascii=False)}
    found = db.execute(_finding(db.dialect.name), given)
    return {(source, key): KnownFrame(*known) for source, key, *known in found}


@cache
def _finding(dialect: str) -> sa.TextClause:
    """The pairs go as JSON, so that the statement is the same for any number of them."""
    if dialect == "sqlite":
        return sa.text("""
            SELECT source, f.key, f.id, image, is_live FROM json_each(:wanted) CROSS JOIN frames f
            ON source = json_extract(value, '$[0]') AND f.key = json_extract(value, '$[1]')
        """)
    return sa.text("""
        SELECT source, key, id, image, is_live FROM json_array_elements(:wanted), LATERAL (
            SELECT * FROM frames WHERE source = value ->> 0 AND key = value ->> 1 LIMIT 1
        ) f
    """)


def insert_frames(
    db: sa.Connection, new: Sequence[Frame], zones: Mapping[str, str | None], received_at: datetime
) -> dict[Identity, KnownFrame]:
    """Queue them in order. `zones` has each source's time zone."""
    if not new:
        return {}
    lanes = [Lane(frame.source, frame.priority) for frame in new]
    turns = {lane: count(turn) for lane, turn in next_turns(db, set(lanes)).items()}
    rows = [
        _row(frame, zones[frame.source], received_at)
        | {"image": frame.digest, "state": "pending", "turn": next(turns[lane])}
        for frame, lane in zip(new, lanes, strict=True)
    ]
    count_by_source(db, Total.FRAMES, (frame.source for frame in new))
    numbered = [*zip(insert_numbered(db, frames, rows), new, strict=True)]
    add_live(db, {frame_id: frame.source for frame_id, frame in numbered if frame.is_live})
    return {(f.source, f.identity): KnownFrame(i, f.digest, f.is_live) for i, f in numbered}


def mark_imported(db: sa.Connection, ids: Sequence[int]) -> None:
    if ids:
        db.execute(frames.update().where(frames.c.id.in_(ids)).values(is_live=False))


def insert_refusal(db: sa.Connection, refusal: Refusal, zone: str | None) -> int:
    """Return the id of its failed frame, which may have been there already."""
    recipe = json.dumps([refusal.name, refusal.reason, refusal.occasion])
    frame = Frame(refusal.source, b"", hashlib.sha256(recipe.encode()).hexdigest(), refusal.name)
    for known in find_frames(db, [frame]).values():
        return known.id
    row = _row(frame, zone, now(db)) | {"state": "failed", "reason": refusal.reason, "turn": 0}
    count_by_source(db, Total.FRAMES, [refusal.source])
    count_by_source(db, Total.FAILED, [refusal.source])
    frame_id = int(db.execute(frames.insert().returning(frames.c.id), row).scalar_one())
    add_live(db, {frame_id: frame.source})
    return frame_id


def _row(frame: Frame, zone: str | None, received_at: datetime) -> Row:
    captured_at = frame.captured_at or received_at.astimezone()
    zone = zone_for(frame, zone)
    doubted = frame.time_suspect or frame.seen_at is not None
    times = time_columns(captured_at, received_at, zone, frame.priority, doubted=doubted)
    is_still = frame.offset_s is None and not frame.card
    if is_still and not times["seen_at"] and is_zone_ahead(times["captured_at"], received_at):
        times["seen_at"] = received_at
    return {
        "source": frame.source,
        "key": frame.identity,
        "path": frame.path,
        "offset_s": frame.offset_s,
        "received_at": received_at,
        "time_origin": frame.time_origin if frame.captured_at else "arrival",
        **times,
        "seen_at": frame.seen_at or times["seen_at"],
        "metadata": frame.metadata,
        **box_columns(frame.box),
        "burst": frame.burst,
        "has_motion_box": frame.has_motion_box,
        "quiet_s": frame.quiet_s or None,
        "pace": frame.priority,
        "is_live": frame.is_live,
    }
