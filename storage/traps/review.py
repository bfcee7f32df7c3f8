"""A camera trap's visits, as the page's Review shows them."""

import sqlalchemy as sa

from whatsit.storage.schema import UtcTime
from whatsit.storage.tables import frames
from whatsit.storage.traps.visits import trap_pictures
from whatsit.storage.views import Row, rows_of


def visits_to_review(db: sa.Connection, source: str) -> list[Row]:
    """Empty pictures are in no visit, so those of one trigger stand for one."""
    own = sa.select(trap_pictures).filter_by(source=source).subquery()
    visit_id, frame_id = (sa.cast(column, sa.Text) for column in own.c["visit_id", "frame_id"])
    shared = own.c["label", "category", "verified"]
    query = sa.select(
        *shared,
        sa.func.max(own.c.confidence).label("confidence"),
        sa.func.max(own.c["count"]).label("count"),
        sa.func.min(own.c.captured_at, type_=UtcTime).label("captured_at"),
        sa.func.aggregate_strings(frame_id, ",").label("frame_ids"),
    ).join_from(own, frames, frames.c.id == own.c.frame_id)
    query = query.group_by(sa.func.coalesce(visit_id, frames.c.burst, frame_id), *shared)
    rows = rows_of(db, query)
    return [row | {"frame_ids": sorted(map(int, row["frame_ids"].split(",")))} for row in rows]
