"""What alerts are raised from, and how far each rule has got."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from whatsit.domain.clocks import is_silent
from whatsit.domain.frames import Box, Priority
from whatsit.storage.columns import box_of
from whatsit.storage.database import upsert
from whatsit.storage.tables import alerts, frames, results, source_states
from whatsit.storage.views import frame_labels, label_kinds


class Name(NamedTuple):
    label: str
    confidence: float
    box: Box | None
    kinds: Collection[str]


class Look(NamedTuple):
    """A finished frame that has a label. Its subject is the first of `names`."""

    frame_id: int
    source: str
    seen_at: datetime
    finished_at: datetime
    is_tracked: bool
    caption: str | None
    names: list[Name]


def read_looks(db: sa.Connection, after: datetime, to: datetime, fresh: datetime) -> list[Look]:
    """Return what finished in a period, in capture order, less backfill and what is not fresh."""
    about = frames.c.id, frames.c.source, frames.c.seen_at, results.c.finished_at
    query = (
        sa.select(*about, frames.c.is_tracked, results.c.caption)
        .join_from(results, frames)
        .where(results.c.finished_at > max(after, fresh), results.c.finished_at <= to)
        .where(frames.c.pace != Priority.BACKFILL, frames.c.seen_at > fresh)
    )
    rows = db.execute(query.order_by(frames.c.seen_at, frames.c.id)).all()
    names = _names(db, [row.id for row in rows]) if rows else {}
    return [Look._make([*row, names[row.id]]) for row in rows if row.id in names]


def _names(db: sa.Connection, ids: list[int]) -> dict[int, list[Name]]:
    query = sa.select(frame_labels).where(frame_labels.c.role != "runner_up")
    query = query.where(frame_labels.c.frame_id.between(min(ids), max(ids)))
    rows = db.execute(query.order_by(frame_labels.c.role != "subject")).all()
    kinds, names = defaultdict(set), defaultdict(list)
    wanted = label_kinds.c.label.in_({row.label for row in rows})
    for label, kind in db.execute(sa.select(label_kinds).where(wanted)):
        kinds[label].add(kind)
    for row in rows:
        name = Name(row.label, row.confidence or 0, box_of(row), kinds[row.label])
        names[row.frame_id].append(name)
    return names


def silent_sources(db: sa.Connection, now: datetime, since: datetime) -> set[str]:
    columns = source_states.c.source, source_states.c.last_heard_at, source_states.c.gap_s
    return {
        source
        for source, heard_at, gap_s in db.execute(sa.select(*columns))
        if is_silent(heard_at, gap_s, now, since)
    }


def read_progress(db: sa.Connection, rule: str) -> tuple[datetime, list[Any]] | None:
    query = sa.select(alerts.c.followed_to, alerts.c.present).filter_by(rule=rule)
    row = db.execute(query).first()
    return row and (row.followed_to, row.present)


def write_progress(db: sa.Connection, rule: str, followed_to: datetime, present: list[Any]) -> None:
    columns = {"followed_to": followed_to, "present": present}
    insert = upsert(db, alerts).values(rule=rule, **columns)
    db.execute(insert.on_conflict_do_update(index_elements=["rule"], set_=columns))


def forget_present(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Drop what the rules remember from these frames, which are being deleted."""
    for rule, present in db.execute(sa.select(alerts.c.rule, alerts.c.present)).all():
        if (rest := [each for each in present if each["frame_id"] not in frame_ids]) != present:
            db.execute(alerts.update().filter_by(rule=rule).values(present=rest))
