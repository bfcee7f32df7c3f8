"""A budget for live data, shapes that keep their counts, clocks, and undelivered events."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Id, Json, Time, replace_view, required

revision = "0007"
down_revision = "0006"

CROSSINGS = """
CREATE VIEW crossings AS
SELECT p.track_id, s.source, s.name AS line, shown.name AS label, p.direction,
       p.passed_at AS crossed_at
FROM shapes s
JOIN passages p ON p.shape_id = coalesce(s.first_id, s.id)
JOIN stored_tracks t ON t.id = p.track_id
JOIN concepts c ON c.id = t.concept_id
JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
WHERE s.kind = 'line' AND NOT s.is_removed
"""
ZONE_VISITS = """
CREATE VIEW zone_visits AS
SELECT p.track_id, s.source, s.name AS zone, shown.name AS label, p.passed_at AS entered_at,
       coalesce(way_out.passed_at, CASE WHEN NOT t.is_open THEN t.last_seen END) AS left_at,
       {dwell} AS dwell_s, {dwell} >= s.loiter_s AS loitered
FROM shapes s
JOIN passages p ON p.shape_id = coalesce(s.first_id, s.id) AND p.direction = 'in'
JOIN stored_tracks t ON t.id = p.track_id
JOIN concepts c ON c.id = t.concept_id
JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
LEFT JOIN passages way_out ON way_out.track_id = p.track_id
    AND way_out.shape_id = p.shape_id AND way_out.entered_at = p.passed_at
WHERE s.kind = 'zone' AND NOT s.is_removed
"""
_END = "coalesce(way_out.passed_at, t.last_seen)"
DWELL = {
    "sqlite": f"round((julianday({_END}) - julianday(p.passed_at)) * 86400, 3)",
    "postgresql": f"date_part('epoch', {_END} - p.passed_at)",
}
DATABASE_BYTES = {
    "sqlite": "(SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size())",
    "postgresql": "pg_database_size(current_database())",
}
# The tiers are 3 for an image that is leaving, and 4 for a frame that is still to be measured.
FILL = (
    """
    UPDATE images SET source = coalesce(
        (SELECT source FROM frames WHERE image = digest LIMIT 1),
        (SELECT min(source) FROM source_states), ''
    ) WHERE is_live AND standing <> 3
    """,
    """
    INSERT INTO usage SELECT source, standing, 0, sum(bytes) FROM images WHERE standing <> 3
    GROUP BY source, standing
    """,
    "INSERT INTO live_frames SELECT id, source, 4, 0, NULL FROM frames WHERE is_live",
    # What is there already does not count against the default budget.
    """
    INSERT INTO totals SELECT 'inherited_bytes', '',
        {database_bytes} + (SELECT coalesce(sum(bytes), 0) FROM usage WHERE source <> '')
    WHERE EXISTS (SELECT 1 FROM live_frames)
    """,
    """
    INSERT INTO totals SELECT 'frames', '', coalesce(sum(amount), 0) FROM totals
    WHERE name IN ('live_frames', 'imported_frames')
    """,
    """
    DELETE FROM totals
    WHERE name IN ('live_frames', 'imported_frames', 'live_bytes', 'import_bytes')
    OR name IN ('removed_frames', 'removed_things')
    """,
)


def upgrade() -> None:
    for table, column in (
        ("source_states", sa.Column("clock", Json)),
        ("receivers", required("refused", Id, server_default="0")),
        ("receivers", required("lost", Id, server_default="0")),
        ("images", required("source", sa.Text, server_default="")),
        ("results", required("is_thinned", sa.Boolean, server_default=sa.false())),
        ("shapes", sa.Column("first_id", Id)),
        ("shapes", required("is_removed", sa.Boolean, server_default=sa.false())),
    ):
        op.add_column(table, column)
    _create_tables()
    dialect = op.get_bind().dialect.name
    op.drop_index("images_in_line", "images")
    for statement in FILL:
        op.execute(statement.format(database_bytes=DATABASE_BYTES[dialect]))
    op.drop_index("frames_live", "frames")
    op.drop_column("images", "is_live")
    op.create_index("images_in_line", "images", ["standing", "source", "received_at"])
    op.create_index("results_by_encoder", "results", ["embedded_by", "frame_id"])
    op.create_index("thing_vectors_by_encoder", "thing_vectors", ["embedded_by", "thing_id"])
    replace_view("crossings", CROSSINGS)
    replace_view("zone_visits", ZONE_VISITS.format(dwell=DWELL[dialect]))


def _create_tables() -> None:
    op.create_table(
        "live_frames",
        sa.Column("frame_id", Id, primary_key=True, autoincrement=False),
        required("source", sa.Text),
        required("tier", sa.Integer),
        required("bytes", sa.Integer),
        sa.Column("seen_at", Time),
        sa.Index("live_frames_in_line", "tier", "source", "frame_id"),
    )
    op.create_table(
        "usage",
        sa.Column("source", sa.Text, primary_key=True),
        sa.Column("tier", sa.Integer, primary_key=True),
        sa.Column("shard", sa.Integer, primary_key=True),
        required("bytes", Id),
    )
    image = sa.ForeignKey("images.digest", ondelete="CASCADE")
    op.create_table(
        "lesson_origins",
        sa.Column("image", sa.Text, image, primary_key=True),
        sa.Column("source", sa.Text, primary_key=True),
        required("captured_at", Time),
    )
