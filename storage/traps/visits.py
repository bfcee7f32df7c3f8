"""Pictures and visits as people see them, from the public views."""

from collections.abc import Collection, Iterator

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.schema import Id, UtcTime
from whatsit.storage.tables import frames, results, source_states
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
    *("source", "label", "scientific_name", "count", "confidence"),
    visit_id=Id,
    first_seen=UtcTime,
    last_seen=UtcTime,
    verified=sa.Boolean,
)


def trap_sources(db: sa.Connection) -> list[str]:
    has_pictures = sa.exists().where(card_frames.c.source == source_states.c.source)
    return sorted(db.scalars(sa.select(source_states.c.source).where(has_pictures)))


def visit_of(db: sa.Connection, source: str, frame_id: int) -> list[int]:
    """Return the pictures of its visit, or it alone if it is in none."""
    own = sa.select(*trap_pictures.c["frame_id", "visit_id"]).filter_by(source=source).cte()
    its = sa.select(own.c.visit_id).filter_by(frame_id=frame_id).scalar_subquery()
    return sorted(db.scalars(sa.select(own.c.frame_id).where(own.c.visit_id == its))) or [frame_id]


def pictures_of(db: sa.Connection, source: str, period: Filters) -> Iterator[Row]:
    """Yield a source's pictures in the order of shooting, with what is known of their files."""
    own = sa.select(trap_pictures).filter_by(source=source).subquery()
    query = (
        sa.select(
            own,
            *frames.c["path", "offset_s", "image", "utc_offset_s", "time_origin"],
            *card_frames.c["root", "frame_rate", "has_people", "animals", "surprise"],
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


def roots_of(db: sa.Connection, source: str) -> list[str]:
    """Return the folders that its cards were read from."""
    query = sa.select(card_frames.c.root).filter_by(source=source).distinct()
    return sorted(filter(None, db.scalars(query)))


def failures_of(db: sa.Connection, source: str, period: Filters) -> Iterator[tuple[str, str]]:
    """Yield the path and the cause, for each file that gave no picture."""
    query = sa.select(frames.c.path, sa.func.min(frames.c.reason))
    query = query.filter_by(state="failed", source=source).where(frames.c.path.is_not(None))
    theirs = sa.select(frames.c.path).filter_by(state="done", source=source)
    partly_read = theirs.where(frames.c.offset_s.is_not(None), frames.c.path.is_not(None))
    query = query.where(frames.c.path.not_in(partly_read.correlate(None)))
    query = query.where(*on_frames(period, frames)).group_by(frames.c.path)
    yield from map(tuple, db.execute(query, execution_options={"yield_per": CHUNK}))


def corrections_in(db: sa.Connection, ids: Collection[int]) -> list[list[int | None]]:
    """Return each one's id, correction and count, as an edit keeps them."""
    query = sa.select(results.c.frame_id, results.c.corrected_id, card_frames.c.counted)
    query = query.join(card_frames, card_frames.c.frame_id == results.c.frame_id)
    return [list(row) for row in db.execute(query.where(results.c.frame_id.in_(ids)))]


def write_corrections(db: sa.Connection, rows: Collection[list[int | None]]) -> None:
    for table, column, place in ((results, "corrected_id", 1), (card_frames, "counted", 2)):
        values = [{"frame": row[0], column: row[place]} for row in rows]
        db.execute(table.update().filter_by(frame_id=sa.bindparam("frame")), values)
