"""Taking frames in. A frame is accepted once its bytes and its row are durable."""

import hashlib
import json
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import BusyError, KeyConflictError
from whatsit.domain.frames import Frame, Priority, Refusal
from whatsit.domain.reports import GAP, Report
from whatsit.storage.columns import box_columns
from whatsit.storage.database import now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.images import keep_image
from whatsit.storage.frames.queueing import Lane
from whatsit.storage.frames.sources import configure, lock_source, update_source
from whatsit.storage.frames.timing import time_columns, was_reset
from whatsit.storage.tables import frames


def accept(deployment: Deployment, frame: Frame, *, backlog: int | None = None) -> int:
    """Return the frame's id. A repeat gets the id that it was given before.

    A new frame that is not live raises `BusyError` if `backlog` frames wait in its lane.
    """
    lane = Lane(frame.source, frame.priority)
    if backlog and frame.priority is not Priority.LIVE:
        with deployment.database.read() as db:
            if lane.has_at_least(db, backlog) and not _find(db, frame):
                raise BusyError(f"{frame.source!r} has {backlog} frames waiting; send it later")
    with deployment.database.write() as db:
        state = lock_source(db, frame.source)
        if (known := _find(db, frame)) and known.image != frame.digest:
            raise KeyConflictError(f"the key {frame.identity!r} was already used for another image")
        keep_image(db, deployment.store, frame)  # For a repeat too, which mends its file.
        if known:
            return int(known.id)
        row = _insert(db, frame, state.timezone, image=frame.digest, state="pending")
        update_source(
            db,
            frame.source,
            accepted=state.accepted + 1,
            dropped=state.dropped
            + (lane.drop_oldest(db) if frame.priority is Priority.LIVE else 0),
            last_frame_at=row.received_at,
            last_heard_at=row.received_at,
        )
    return int(row.id)


def record_refusal(deployment: Deployment, refusal: Refusal, occasion: str = "") -> int:
    """Return the id of a failed frame. The same refusal on the same occasion is one row."""
    with deployment.database.write() as db:
        return _refuse(db, refusal, occasion)


def record_report(deployment: Deployment, source: str, report: Report) -> None:
    with deployment.database.write() as db:
        state = lock_source(db, source)
        update_source(
            db,
            source,
            skipped=state.skipped + report.skipped,
            dropped=state.dropped + report.dropped,
            error=state.error if report.error is None else report.error or None,
            last_heard_at=state.last_heard_at if report.error else now(db),
        )
        for each in report.unreadable:
            _refuse(db, Refusal(source, each.name, each.reason))
        is_new = not state.accepted and state.gap_s == GAP
        gap_s = report.gap_s or (report.first_gap_s if is_new else None)
        configure(db, source, report.timezone, gap_s)


def _refuse(db: sa.Connection, refusal: Refusal, occasion: str = "") -> int:
    key = hashlib.sha256(json.dumps([refusal.name, refusal.reason, occasion]).encode()).hexdigest()
    frame = Frame(refusal.source, b"", key=key, path=refusal.name)
    zone = lock_source(db, frame.source).timezone
    row = _find(db, frame) or _insert(db, frame, zone, state="failed", reason=refusal.reason)
    return int(row.id)


def _find(db: sa.Connection, frame: Frame) -> sa.Row[int, str] | None:
    query = sa.select(frames.c.id, frames.c.image)
    return db.execute(query.filter_by(source=frame.source, key=frame.identity)).first()


def _insert(db: sa.Connection, frame: Frame, zone: str | None, **columns: Any) -> sa.Row[int, Any]:
    received_at = now(db)
    captured_at = frame.captured_at or received_at.astimezone()
    if frame.time_origin == "sender" and not captured_at.tzinfo:
        zone = zone or "UTC"
    doubted = frame.time_suspect or was_reset(db, frame, received_at)
    row = {
        "source": frame.source,
        "key": frame.identity,
        "path": frame.path,
        "offset_s": frame.offset_s,
        "received_at": received_at,
        "time_origin": frame.time_origin if frame.captured_at else "arrival",
        **time_columns(captured_at, received_at, zone, frame.priority, doubted=doubted),
        "metadata": frame.metadata,
        **box_columns(frame.box),
        "burst": frame.burst,
        "is_tracked": frame.is_tracked,
        "is_empty": frame.is_empty,
        "pace": frame.priority,
        **columns,
    }
    insert = frames.insert().values(turn=Lane(frame.source, frame.priority).next_turn())
    return db.execute(insert.returning(frames.c.id, frames.c.received_at), row).one()
