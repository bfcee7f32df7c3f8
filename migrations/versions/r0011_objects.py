"""Frames' poses and depth, things' positions, the objects on a map, and its zones."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Id, Json, Time, required

revision = "0011"
down_revision = "0010"

IS_EXPIRED = sa.column("thing_id").is_(None)


def upgrade() -> None:
    op.add_column("source_states", required("unplaced", Id, server_default="0"))
    op.add_column("source_states", sa.Column("position_error", sa.Text))
    _add_geometries()
    _add_objects()
    op.create_table(
        "map_zones",
        sa.Column("id", Id, primary_key=True),
        required("map", sa.Text),
        required("name", sa.Text),
        required("points", Json),
        required("area", sa.Double),
        sa.UniqueConstraint("map", "name", name="map_zones_identity"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "zone_edges",
        required("zone_id", Id, sa.ForeignKey("map_zones.id", ondelete="CASCADE"), index=True),
        *(required(name, sa.Double) for name in ("x1", "y1", "x2", "y2")),
    )


def _add_geometries() -> None:
    op.create_table(
        "geometries",
        sa.Column("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), primary_key=True),
        required("map", sa.Text),
        required("cell", Id),
        sa.Column("mapped_at", Time),
        required("pose", Json),
        required("intrinsics", Json),
        required("has_depth", sa.Boolean, server_default=sa.false()),
        sa.Column("depth", sa.LargeBinary),
        sa.Index("geometries_by_place", "map", "cell", "mapped_at"),
    )
    op.create_table(
        "mapping_queue",
        sa.Column("id", Id, primary_key=True),
        required("frame_id", Id, index=True),
        required("map", sa.Text),
        required("source", sa.Text, index=True),
        sa.Index("mapping_in_order", "map", "id"),
        sqlite_autoincrement=True,
    )


def _add_objects() -> None:
    op.create_table(
        "stored_objects",
        sa.Column("id", Id, primary_key=True),
        required("map", sa.Text),
        required("cell", Id),
        required("concept_id", Id, sa.ForeignKey("concepts.id")),
        required("confidence", sa.Double),
        *(required(axis, sa.Double) for axis in "xyz"),
        required("extent", Json),
        required("place_id", Id),
        required("first_seen", Time),
        required("last_seen", Time),
        required("views", Id),
        required("votes", Json),
        sa.Column("best_thing_id", Id, index=True),
        required("best_merit", sa.Double),
        sa.Column("vector", sa.LargeBinary),
        required("embedded_by", sa.Text),
        required("appearance", sa.LargeBinary),
        *(
            required(name, sa.Boolean, server_default=sa.false())
            for name in ("is_whole", "is_verified", "is_listed")
        ),
        sa.Column("missing_since", Time),
        sa.Column("moved_at", Time),
        required("arrived_at", Time),
        sa.Index("objects_by_place", "map", "cell"),
        sa.Index("objects_by_arrival", "map", "is_listed", "arrived_at"),
        sa.Index("objects_missing", "map", "is_listed", "missing_since"),
        sa.Index("objects_by_concept", "concept_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "object_views",
        sa.Column("id", Id, primary_key=True),
        sa.Column("thing_id", Id, index=True, unique=True),
        required("frame_id", Id, index=True),
        required("map", sa.Text),
        required("source", sa.Text),
        required("seen_at", Time),
        sa.Column("object_id", Id),
        sa.Column("place_id", Id),
        *(required(axis, sa.Double) for axis in "xyz"),
        *(required(name, Json) for name in ("extent", "origin", "box")),
        required("concept_id", Id),
        required("confidence", sa.Double),
        sa.Column("verified_by", Id),
        sa.Index("object_views_in_order", "object_id", "seen_at", "id"),
        sa.Index(
            "object_views_expired",
            *("object_id", "seen_at"),
            sqlite_where=IS_EXPIRED,
            postgresql_where=IS_EXPIRED,
        ),
        sa.Index("object_views_verified", "object_id", "verified_by"),
        sa.Index("object_views_by_source", "source", "seen_at"),
        sqlite_autoincrement=True,
    )
    its_object = sa.ForeignKey("stored_objects.id", ondelete="CASCADE")
    op.create_table(
        "absences",
        sa.Column("object_id", Id, its_object, primary_key=True),
        sa.Column("frame_id", Id, primary_key=True, index=True),
        required("map", sa.Text),
        required("source", sa.Text),
        required("seen_at", Time),
        sa.Index("absences_by_source", "source", "seen_at"),
    )
