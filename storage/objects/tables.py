"""The private tables of positions, objects and zones on a map. Lengths are in metres."""

import sqlalchemy as sa

from whatsit.storage.schema import (
    Id,
    Json,
    UtcTime,
    flag,
    index_where,
    numbered_table,
    required,
    schema,
)
from whatsit.storage.tables import concepts, frames

geometries = sa.Table(
    "geometries",
    schema,
    sa.Column("frame_id", Id, sa.ForeignKey(frames.c.id, ondelete="CASCADE"), primary_key=True),
    required("map", sa.Text),
    required("cell", Id),  # The square of the map that the camera was in.
    sa.Column("mapped_at", UtcTime),  # The frame's time, once it has been put on the map.
    required("pose", Json),
    required("intrinsics", Json),
    flag("has_depth"),
    sa.Column("depth", sa.LargeBinary),  # It goes when the frame is thinned.
    sa.Index("geometries_by_place", "map", "cell", "mapped_at"),
)

# Frames whose things have changed. One may stand here twice, so that no writer waits for another.
mapping_queue = numbered_table(
    "mapping_queue",
    required("frame_id", Id, index=True),
    required("map", sa.Text),
    required("source", sa.Text, index=True),
    sa.Index("mapping_in_order", "map", "id"),
)

# The rows behind the view `objects`, and the candidates that are not listed there yet.
stored_objects = numbered_table(
    "stored_objects",
    required("map", sa.Text),
    required("cell", Id),
    required("concept_id", Id, sa.ForeignKey(concepts.c.id)),
    required("confidence", sa.Double),
    *(required(axis, sa.Double) for axis in "xyz"),
    required("extent", Json),  # Its least and greatest corners.
    required("place_id", Id),
    required("first_seen", UtcTime),
    required("last_seen", UtcTime),
    required("views", Id),
    required("votes", Json),  # Pairs of a concept's id and a weight.
    sa.Column("best_thing_id", Id, index=True),
    required("best_merit", sa.Double),
    sa.Column("vector", sa.LargeBinary),  # The mean of its latest views'.
    required("embedded_by", sa.Text),
    required("appearance", sa.LargeBinary),
    *map(flag, ("is_whole", "is_verified", "is_listed")),
    sa.Column("missing_since", UtcTime),
    sa.Column("moved_at", UtcTime),
    required("arrived_at", UtcTime),  # When it was first seen where it is.
    sa.Index("objects_by_place", "map", "cell"),
    sa.Index("objects_by_arrival", "map", "is_listed", "arrived_at"),
    sa.Index("objects_missing", "map", "is_listed", "missing_since"),
    sa.Index("objects_by_concept", "concept_id"),
)

# A thing's position. An object's latest few outlive their things and frames.
object_views = numbered_table(
    "object_views",
    sa.Column("thing_id", Id, index=True, unique=True),  # NULL once it has expired.
    required("frame_id", Id, index=True),
    required("map", sa.Text),
    required("source", sa.Text),
    required("seen_at", UtcTime),
    sa.Column("object_id", Id),  # NULL for a passer-by.
    sa.Column("place_id", Id),  # An object that has moved has had several places.
    *(required(axis, sa.Double) for axis in "xyz"),
    required("extent", Json),
    required("origin", Json),  # Where the camera was.
    required("box", Json),
    required("concept_id", Id),
    required("confidence", sa.Double),
    sa.Column("verified_by", Id),  # The edit that corrected it, or 0 if it is otherwise verified.
    sa.Index("object_views_in_order", "object_id", "seen_at", "id"),
    index_where("object_views_expired", sa.column("thing_id").is_(None), "object_id", "seen_at"),
    sa.Index("object_views_verified", "object_id", "verified_by"),
    sa.Index("object_views_by_source", "source", "seen_at"),
)

# The frames, since an object was last seen, that showed its place clearly without it.
absences = sa.Table(
    "absences",
    schema,
    sa.Column(
        "object_id", Id, sa.ForeignKey(stored_objects.c.id, ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("frame_id", Id, primary_key=True, index=True),
    required("map", sa.Text),
    required("source", sa.Text),
    required("seen_at", UtcTime),
    sa.Index("absences_by_source", "source", "seen_at"),
)

map_zones = numbered_table(
    "map_zones",
    required("map", sa.Text),
    required("name", sa.Text),
    required("points", Json),
    required("area", sa.Double),
    sa.UniqueConstraint("map", "name", name="map_zones_identity"),
)

# Each of a zone's edges that is not level, so that SQL can tell what lies inside.
zone_edges = sa.Table(
    "zone_edges",
    schema,
    required("zone_id", Id, sa.ForeignKey(map_zones.c.id, ondelete="CASCADE"), index=True),
    *(required(name, sa.Double) for name in ("x1", "y1", "x2", "y2")),
)
