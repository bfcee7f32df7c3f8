"""How the deployment is doing."""

from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from whatsit.domain.events import receiver_label
from whatsit.storage.corpus.captions import count_waiting
from whatsit.storage.database import now, upsert
from whatsit.storage.events.receivers import read_receivers
from whatsit.storage.frames.images import HAS_IMAGE, count_stuck
from whatsit.storage.frames.times import read_clock
from whatsit.storage.operations.changes import count_changes
from whatsit.storage.space import event_bytes
from whatsit.storage.tables import deployment, frames, source_states, workers
from whatsit.storage.totals import OF_RETENTION, read_totals
from whatsit.storage.tracks.tables import tracking_queue
from whatsit.storage.usage import STORED_IMAGE_TIERS, Tier, bytes_in, live_only, read_usage
from whatsit.storage.views import Row, count_up_to, rows_of

HEARTBEAT = timedelta(seconds=5)
MISSING_AFTER = 4 * HEARTBEAT
LATEST_FAILURES = 5


@dataclass(frozen=True)
class Status:
    waiting: int
    lag_s: float
    failed: int
    corpus_version: int
    captions_waiting: int
    image_bytes: int
    live_bytes: int
    thinned_frames: int
    expired_images: int
    expired_bytes: int
    expired_frames: int
    undeletable_images: int
    changes_waiting: int
    tracking_waiting: int
    workers: list[Row]
    sources: list[Row]
    receivers: list[Row]
    latest_failures: list[Row]


def read_status(db: sa.Connection) -> Status:
    sources, live = source_health(db), live_only(usage := read_usage(db))
    for source in sources:
        source["live_bytes"] = sum(live[source["source"], tier] for tier in Tier)
    images, size, thinned, rows = read_totals(db, *OF_RETENTION)
    return Status(
        waiting=sum(source["waiting"] for source in sources),
        lag_s=round(max((source["lag_s"] for source in sources), default=0), 3),
        failed=sum(source["failed"] for source in sources),
        corpus_version=db.execute(sa.select(deployment.c.corpus_version)).scalar_one(),
        captions_waiting=count_waiting(db),
        image_bytes=bytes_in(usage, *STORED_IMAGE_TIERS),
        live_bytes=live.total() + event_bytes(db),
        thinned_frames=thinned,
        expired_images=images,
        expired_bytes=size,
        expired_frames=rows,
        undeletable_images=count_stuck(db),
        changes_waiting=count_changes(db),
        tracking_waiting=count_up_to(db, sa.select(tracking_queue.c.frame_id)),
        workers=live_workers(db),
        sources=sources,
        receivers=_receivers(db),
        latest_failures=latest_failures(db, LATEST_FAILURES),
    )


def source_health(db: sa.Connection) -> list[Row]:
    """The view `sources`, with whether each is silent and how wrong its clock is."""
    sources, moment = rows_of(db, sa.text("SELECT * FROM sources ORDER BY source")), now(db)
    clocks = dict(db.execute(sa.select(source_states.c.source, source_states.c.clock)).all())
    for source in sources:
        clock = read_clock(clocks.get(source["source"]))
        skew_s, stuck_at = (clock.skew_s, clock.stuck_at) if clock else (None, None)
        skew_s = skew_s if stuck_at is None else stuck_at - moment.timestamp()
        source |= {"clock_skew_s": skew_s and round(skew_s), "is_clock_stuck": stuck_at is not None}
        source["is_silent"] = source["silent_s"] is None or source["silent_s"] > source["gap_s"]
    return sources


def _receivers(db: sa.Connection) -> list[Row]:
    """Their errors are left out, since one may show a webhook's address."""
    moment, rows = now(db), []
    for each in read_receivers(db).values():
        behind, oldest = each.backlog(db)
        lag_s = round((moment - (oldest or moment)).total_seconds(), 3)
        counts = {"behind": behind, "lag_s": lag_s, "refused": each.refused, "lost": each.lost}
        rows.append({"receiver": receiver_label(each.name), **counts})
    return rows


def latest_failures(db: sa.Connection, limit: int, before: int | None = None) -> list[Row]:
    query = sa.select(
        frames.c.id.label("frame_id"),
        frames.c.source,
        sa.func.coalesce(frames.c.path, frames.c.key).label("name"),
        frames.c.reason,
        frames.c.received_at,
        HAS_IMAGE.label("can_retry"),
    )
    query = query.where(frames.c.state == "failed").order_by(frames.c.id.desc())
    query = query if before is None else query.where(frames.c.id < before)
    return rows_of(db, query.limit(limit))


def live_workers(db: sa.Connection) -> list[Row]:
    query = sa.select(workers).where(workers.c.seen_at > now(db) - MISSING_AFTER)
    return rows_of(db, query.order_by(workers.c.name, workers.c.role))


def count_frame_workers(db: sa.Connection) -> int:
    return sum(worker["role"] == "frames" for worker in live_workers(db))


def note_worker(
    db: sa.Connection, name: str, role: str, corpus_version: int | None, runs_on: str | None
) -> None:
    columns = {"corpus_version": corpus_version, "runs_on": runs_on, "seen_at": now(db)}
    insert = upsert(db, workers).values(name=name, role=role, **columns)
    db.execute(insert.on_conflict_do_update(index_elements=["name", "role"], set_=columns))


def forget_workers(db: sa.Connection, name: str) -> None:
    """Forget the named one, and any that were killed before they could say so."""
    is_missing = workers.c.seen_at < now(db) - MISSING_AFTER
    db.execute(workers.delete().where((workers.c.name == name) | is_missing))
