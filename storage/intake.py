"""Taking frames in. A frame is accepted once its bytes and its row are durable."""

import hashlib
import json
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from whatsit.errors import KeyConflictError
from whatsit.frames import Frame, Refusal
from whatsit.storage.columns import box_columns
from whatsit.storage.database import now, upsert
from whatsit.storage.deployment import Deployment
from whatsit.storage.tables import frames


def accept(deployment: Deployment, frame: Frame) -> int:
    """Return the frame's id. A repeat gets the id that it was given before."""
    deployment.store.put("images", frame.data)
    with deployment.database.write() as db:
        row = _insert_once(
            db,
            frame.source,
            frame.identity,
            {"sender": frame.captured_at, "file": frame.file_time},
            image=frame.digest,
            path=frame.path,
            offset_s=frame.offset_s,
            metadata=frame.metadata,
            state="pending",
            **box_columns(frame.box),
        )
    if row.image != frame.digest:
        raise KeyConflictError(f"the key {frame.identity!r} was already used for another image")
    return int(row.id)


def record_refusal(deployment: Deployment, refusal: Refusal, occasion: str = "") -> int:
    """Return the id of a failed frame. The same refusal on the same occasion is one row."""
    key = hashlib.sha256(json.dumps([refusal.name, refusal.reason, occasion]).encode()).hexdigest()
    with deployment.database.write() as db:
        row = _insert_once(
            db,
            refusal.source,
            key,
            {},
            path=refusal.name,
            metadata={},
            state="failed",
            reason=refusal.reason,
        )
    return int(row.id)


def _insert_once(
    db: sa.Connection, source: str, key: str, times: dict[str, datetime | None], **columns: Any
) -> sa.Row[int, str]:
    """The capture time is the first of `times` that is known, else the time of arrival."""
    received_at = now(db)
    known = ((origin, time) for origin, time in times.items() if time)
    time_origin, captured_at = next(known, ("arrival", received_at))
    db.execute(
        upsert(db, frames).on_conflict_do_nothing(),
        {
            "source": source,
            "key": key,
            "captured_at": captured_at,
            "time_origin": time_origin,
            "local_date": captured_at.date(),
            "received_at": received_at,
            **columns,
        },
    )
    same = sa.and_(frames.c.source == source, frames.c.key == key)
    return db.execute(sa.select(frames.c.id, frames.c.image).where(same)).one()
