"""A camera trap's visits, as the page's Review shows them."""

import sqlalchemy as sa

from whatsit.domain.traps import ANIMAL
from whatsit.storage.schema import UtcTime
from whatsit.storage.tables import frames
from whatsit.storage.traps.tables import card_frames
from whatsit.storage.traps.visits import HAS_PEOPLE, trap_pictures
from whatsit.storage.views import Row, rows_of


def visits_to_review(db: sa.Connection, source: str) -> list[Row]:
    """Empty pictures are in no visit, so those of one trigger stand for one.

    `withheld` counts an animal's pictures in which a person or a vehicle is boxed too.
    """
    own = sa.select(trap_pictures).filter_by(source=source).subquery()
    visit_id, frame_id = (sa.cast(column, sa.Text) for column in own.c["visit_id", "frame_id"])
    shared = own.c["label", "category", "verified"]
    query = sa.select(
        *shared,
        sa.func.max(own.c.confidence).label("confidence"),
        sa.func.max(own.c["count"]).label("count"),
        sa.func.min(own.c.captured_at, type_=UtcTime).label("captured_at"),
        sa.func.count().filter(HAS_PEOPLE, own.c.category == ANIMAL).label("withheld"),
        sa.func.aggregate_strings(frame_id, ",").label("frame_ids"),
    ).join_from(own, frames, frames.c.id == own.c.frame_id)
    query = query.join(card_frames, card_frames.c.frame_id == own.c.frame_id)
    query = query.group_by(sa.func.coalesce(visit_id, frames.c.burst, frame_id), *shared)
    rows = rows_of(db, query)
    return [row | {"frame_ids": sorted(map(int, row["frame_ids"].split(",")))} for row in rows]
