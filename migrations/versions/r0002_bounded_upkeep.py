"""Running totals, changes in steps, live frames apart from imports, and who began each source."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
Json = sa.JSON().with_variant(JSONB(), "postgresql")

SOURCES = """
{create} VIEW sources AS
SELECT s.source, s.last_frame_at, s.last_heard_at, {now} - {last_frame} AS silent_s,
       (SELECT coalesce({now} - min({received}), 0) FROM frames f
        WHERE f.state = 'pending' AND f.source = s.source) AS lag_s,
       s.accepted,
       (SELECT count(*) FROM frames f WHERE f.state = 'pending' AND f.source = s.source) AS waiting,
       s.skipped, s.dropped,
       coalesce((SELECT amount FROM totals WHERE name = 'failed' AND part = s.source), 0) AS failed,
       s.error, s.timezone, s.gap_s
FROM source_states s
"""
FILL = (
    "UPDATE source_states SET began_by = ''",
    "INSERT INTO last_commit (ordered_at) SELECT max(finished_at) FROM results",
    """
    UPDATE frames SET is_live = true
    WHERE pace = 'live' OR (is_tracked AND offset_s IS NULL) OR (
        NOT is_tracked AND pace = 'prompt' AND source <> 'page'
        AND time_origin NOT IN ('exif', 'file')
        AND (captured_at > {a_day_before_arrival} OR captured_at < '1990-01-01')
    )
    """,
    """
    UPDATE images SET is_live = true
    WHERE EXISTS (SELECT 1 FROM frames WHERE image = digest)
    AND NOT EXISTS (SELECT 1 FROM frames WHERE image = digest AND NOT frames.is_live)
    AND NOT EXISTS (SELECT 1 FROM lessons WHERE image = digest)
    """,
    """
    INSERT INTO totals (name, part, amount)
    SELECT 'failed', source, count(*) FROM frames WHERE state = 'failed' GROUP BY source
    UNION ALL SELECT 'live_frames', '', count(*) FROM frames WHERE is_live
    UNION ALL SELECT 'imported_frames', '', count(*) FROM frames WHERE NOT is_live
    UNION ALL SELECT 'live_bytes', '', coalesce(sum(bytes), 0) FROM images WHERE is_live
    UNION ALL SELECT 'import_bytes', '', coalesce(sum(bytes), 0) FROM images WHERE NOT is_live
    UNION ALL SELECT 'sealed_sightings', '', count(*) FROM visits WHERE is_sealed
    UNION ALL SELECT 'sightings', CAST(concept_id AS text), count(*) FROM visits GROUP BY concept_id
    """,
)


def upgrade() -> None:
    _create_tables()
    _add_columns()
    _replace_indexes()
    if op.get_bind().dialect.name == "sqlite":
        op.execute("DROP VIEW sources")
        create, seconds, now = "CREATE", "julianday({}) * 86400", "'now'"
        day_before = "datetime(received_at, '-1 day')"
    else:  # Replacing a view keeps the grants on it.
        create, seconds, now = "CREATE OR REPLACE", "date_part('epoch', {})", "clock_timestamp()"
        day_before = "received_at - interval '1 day'"
    for statement in FILL:
        op.execute(statement.format(a_day_before_arrival=day_before))
    times = {"now": now, "last_frame": "s.last_frame_at", "received": "f.received_at"}
    op.execute(SOURCES.format(create=create, **{k: seconds.format(v) for k, v in times.items()}))


def _create_tables() -> None:
    times = (sa.Column(name, sa.DateTime(timezone=True)) for name in ("ordered_at", "made_at"))
    op.create_table("last_commit", *times)
    op.create_table(
        "changes",
        sa.Column("id", Id, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("state", Json, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "totals",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("part", sa.Text, primary_key=True),
        sa.Column("amount", Id, nullable=False),
    )
    op.create_table(
        "taken_files",
        sa.Column("ledger", sa.Text, primary_key=True),
        sa.Column("path_digest", sa.LargeBinary, primary_key=True),
        sa.Column("size", Id, nullable=False),
        sa.Column("modified_ns", Id, nullable=False),
    )


def _add_columns() -> None:
    for table, flag in [
        ("frames", "is_live"),
        ("frames", "is_best"),
        ("images", "is_live"),
        ("visits", "is_cut"),
        ("tallies", "is_stale"),
        ("edits", "is_undone"),
    ]:
        op.add_column(table, sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("images", sa.Column("standing", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tokens", sa.Column("sources", Json))
    op.add_column("source_states", sa.Column("began_by", sa.Text))


def _replace_indexes() -> None:
    op.drop_index("ix_images_received_at")
    op.drop_index("ix_results_concept_id")
    op.create_index("images_in_line", "images", ["standing", "is_live", "received_at"])
    op.create_index("results_by_concept", "results", ["concept_id", "frame_id"])
    op.create_index("frames_by_source", "frames", ["source", "id"])
    op.create_index("frames_by_image", "frames", ["image", "state"])
    op.create_index("lessons_by_edit", "lessons", ["edit_id", "concept_id"])
    op.create_index("ix_lessons_image", "lessons", ["image"])
    for name, table, columns, where in [
        ("frames_failed", "frames", ["state", "id"], sa.column("state") == "failed"),
        ("frames_live", "frames", ["is_live", "id"], _is_set("is_live")),
        ("frames_best", "frames", ["source", "is_best", "seen_at"], _is_set("is_best")),
        ("visits_cut", "visits", ["is_cut"], _is_set("is_cut")),
        ("tallies_stale", "tallies", ["is_stale"], _is_set("is_stale")),
        (
            "results_forgotten",
            "results",
            ["forgotten_by", "frame_id"],
            sa.column("forgotten_by").is_not(None),
        ),
    ]:
        op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where)


def _is_set(flag: str) -> sa.ColumnElement[bool]:
    return sa.column(flag, sa.Boolean) == sa.true()
