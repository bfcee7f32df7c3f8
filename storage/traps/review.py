"""What a person has still to look at on a camera trap."""

import sqlalchemy as sa

from whatsit.storage.schema import UtcTime
from whatsit.storage.tables import frames
from whatsit.storage.traps.visits import trap_pictures
from whatsit.storage.views import Row, rows_of


def review_queue(db: sa.Connection, source: str, limit: int) -> Row:
    """Return the least sure visits that nobody has verified, the counts, and the species so far.

    Empty pictures are in no visit, so those of one trigger stand for one.
    """
    own = sa.select(trap_pictures).filter_by(source=source).subquery()
    as_text = [sa.cast(column, sa.Text) for column in own.c["visit_id", "frame_id"]]
    visits = rows_of(
        db,
        sa.select(
            *own.c["label", "category", "verified"],
            sa.func.max(own.c.confidence).label("confidence"),
            sa.func.max(own.c["count"]).label("count"),
            sa.func.min(own.c.captured_at, type_=UtcTime).label("captured_at"),
            sa.func.aggregate_strings(as_text[1], ",").label("frame_ids"),
        )
        .join_from(own, frames, frames.c.id == own.c.frame_id)
        .group_by(
            sa.func.coalesce(as_text[0], frames.c.burst, as_text[1]),
            *own.c["label", "category", "verified"],
        ),
    )
    for visit in visits:
        visit["frame_ids"] = sorted(map(int, visit["frame_ids"].split(",")))
    left = [visit for visit in visits if not visit["verified"]]
    left.sort(key=lambda visit: (visit["confidence"] or 0, visit["frame_ids"][0]))
    return {
        "visits": left[:limit],
        "left": len(left),
        "pictures_left": sum(len(visit["frame_ids"]) for visit in left),
        "pictures": sum(len(visit["frame_ids"]) for visit in visits),
        "labels": sorted({*filter(None, (visit["label"] for visit in visits))}),
    }
