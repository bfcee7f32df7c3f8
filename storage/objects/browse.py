"""What the page shows of maps."""

import sqlalchemy as sa

from whatsit.storage.objects.tables import geometries, map_zones, stored_objects
from whatsit.storage.tables import frames
from whatsit.storage.views import Row

MAX_POSES = 2000


def map_names(db: sa.Connection) -> list[str]:
    return sorted(db.scalars(sa.union(sa.select(stored_objects.c.map), sa.select(map_zones.c.map))))


def latest_poses(db: sa.Connection, map_name: str) -> list[Row]:
    """Return where its cameras were, by source and in order."""
    query = sa.select(*frames.c["source", "captured_at"], geometries.c.pose)
    query = query.join_from(geometries, frames).where(geometries.c.map == map_name)
    rows = db.execute(query.order_by(geometries.c.frame_id.desc()).limit(MAX_POSES))
    return [
        {"source": x.source, "captured_at": x.captured_at, "x": x.pose[0][3], "y": x.pose[1][3]}
        for x in sorted(rows, key=lambda row: row[:2])
    ]
