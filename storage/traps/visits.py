"""Pictures and visits as people see them, from the public views."""

from collections.abc import Collection, Iterator
from typing import Any

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.schema import Id, UtcTime
from whatsit.storage.tables import frames, source_states
from whatsit.storage.traps.tables import card_frames
from whatsit.storage.views import Row, on_frames, view

CHUNK = 2000

trap_pictures = view(
    "trap_pictures",
    *("source", "category", "label", "scientific_name", "count", "confidence"),
    frame_id=Id,
    visit_id=Id,
    captured_at=UtcTime,
    time_suspect=sa.Boolean,
    verified=sa.Boolean,
)
trap_events = view(
    "trap_events",
    *(
        "source",
        "site",
        "label",
        "scientific_name",
        "count",
        "pictures",
        "confidence",
        "local_date",
    ),
    visit_id=Id,
    first_seen=UtcTime,
    last_seen=UtcTime,
    verified=sa.Boolean,
)


def trap_sources(db: sa.Connection) -> list[str]:
    has_pictures = sa.exists().where(card_frames.c.source == source_states.c.source)
    return sorted(db.scalars(sa.select(source_states.c.source).where(has_pictures)))


def pictures_among(db: sa.Connection, source: str, ids: Collection[int]) -> set[int]:
    query = sa.select(card_frames.c.frame_id).filter_by(source=source)
    return set(db.scalars(query.where(card_frames.c.frame_id.in_(ids))))


def visit_of(db: sa.Connection, source: str, frame_id: int) -> list[int]:
    """Return the pictures of its visit, if it is in one."""
    own = sa.select(*trap_pictures.c["frame_id", "visit_id"]).filter_by(source=source).cte()
    its = sa.select(own.c.visit_id).filter_by(frame_id=frame_id).scalar_subquery()
    return sorted(db.scalars(sa.select(own.c.frame_id).where(own.c.visit_id == its)))


def pictures_of(db: sa.Connection, source: str, period: Filters) -> Iterator[Row]:
    """Yield a source's pictures in the order of shooting, with what is known of their files."""
    own = sa.select(trap_pictures).filter_by(source=source).subquery()
    query = (
        sa.select(
            own,
            *frames.c["path", "offset_s", "image", "utc_offset_s", "time_origin"],
            *card_frames.c["root", "frame_rate", "has_people", "animals", "foreground_score"],
        )
        .join_from(own, frames, frames.c.id == own.c.frame_id)
        .join(card_frames, card_frames.c.frame_id == own.c.frame_id)
        .where(*on_frames(period, frames))
        .order_by(own.c.frame_id)
    )
    for row in db.execute(query, execution_options={"yield_per": CHUNK}):
        yield row._asdict()


def events_of(db: sa.Connection, source: str) -> Iterator[Row]:
    """Yield the visits that have a time, each with the offset of its first picture."""
    own = sa.select(trap_events).filter_by(source=source).subquery()
    query = sa.select(own, frames.c.utc_offset_s).join_from(
        own, frames, frames.c.id == own.c.visit_id
    )
    query = query.where(own.c.first_seen.is_not(None)).order_by(own.c.visit_id)
    for row in db.execute(query, execution_options={"yield_per": CHUNK}):
        yield row._asdict()


def visits_in(db: sa.Connection, source: str) -> sa.Result[*tuple[Any, ...]]:
    query = sa.select(trap_events).filter_by(source=source).order_by(trap_events.c.visit_id)
    return db.execute(query, execution_options={"yield_per": CHUNK})


def roots_of(db: sa.Connection, source: str) -> list[str]:
    """Return the folders that its cards were read from."""
    query = sa.select(card_frames.c.root).filter_by(source=source).distinct()
    return sorted(filter(None, db.scalars(query)))


def count_namesakes(db: sa.Connection, source: str) -> int:
    """Count the photos that were at the same place on their cards as another."""
    place = sa.func.substr(frames.c.path, sa.func.length(card_frames.c.root) + 2)
    query = sa.select(sa.func.count(place) - sa.func.count(place.distinct()))
    query = query.select_from(card_frames.join(frames)).where(frames.c.offset_s.is_(None))
    return db.execute(query.where(card_frames.c.source == source)).scalar_one()


def failures_of(db: sa.Connection, source: str, period: Filters) -> Iterator[tuple[str, str]]:
    """Yield the path and the cause, for each file that gave no picture."""
    query = sa.select(frames.c.path, sa.func.min(frames.c.reason))
    query = query.filter_by(state="failed", source=source).where(frames.c.path.is_not(None))
    theirs = sa.select(frames.c.path).filter_by(state="done", source=source)
    partly_read = theirs.where(frames.c.offset_s.is_not(None), frames.c.path.is_not(None))
    query = query.where(frames.c.path.not_in(partly_read.correlate(None)))
    query = query.where(*on_frames(period, frames)).group_by(frames.c.path)
    yield from map(tuple, db.execute(query, execution_options={"yield_per": CHUNK}))


def visit_labels(db: sa.Connection, source: str) -> dict[int, str]:
    """Return the label of each visit that no person has verified."""
    query = sa.select(*trap_events.c["visit_id", "label"]).filter_by(source=source, verified=False)
    return dict(db.execute(query).all())
