"""Things: their rows, vectors, prototypes and lessons, and the views `things` and `last_seen`."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

from whatsit.migrations.versions import r0001_first_schema, r0002_bounded_upkeep

revision = "0003"
down_revision = "0002"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
Json = sa.JSON().with_variant(JSONB(), "postgresql")
Time = sa.DateTime(timezone=True)

THINGS = """
CREATE VIEW things AS
SELECT t.id AS thing_id, t.frame_id, t.source, t.captured_at, CAST(NULL AS bigint) AS track_id,
       shown.name AS label, t.raw_label,
       CASE WHEN t.is_verified THEN 1.0 ELSE t.confidence END AS confidence,
       t.box_left, t.box_top, t.box_right, t.box_bottom, t.is_verified AS verified
FROM stored_things t
JOIN concepts c ON c.id = t.concept_id
JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
"""
# It holds no copy that could go stale. Each label and source costs a few steps down an index.
LAST_SEEN = """
CREATE VIEW last_seen AS
SELECT shown.name AS label, s.source, f.captured_at, t.frame_id, t.id AS thing_id, f.metadata
FROM concepts shown
CROSS JOIN source_states s
JOIN stored_things t ON t.id = (
    SELECT latest.id FROM concepts c JOIN stored_things latest ON latest.id = (
        SELECT id FROM stored_things
        WHERE concept_id = c.id AND source = s.source AND seen_at IS NOT NULL
        ORDER BY seen_at DESC, id DESC LIMIT 1
    )
    WHERE c.id = shown.id OR c.shown_as = shown.id
    ORDER BY latest.seen_at DESC, latest.id DESC LIMIT 1
)
JOIN frames f ON f.id = t.frame_id
WHERE shown.shown_as IS NULL
"""
LABEL_MEMORY = """
CREATE VIEW label_memory AS
WITH remembered AS (
    SELECT concept_id, vector, CASE WHEN of_things THEN 0 ELSE frames END AS frames,
           CASE WHEN of_things THEN frames ELSE 0 END AS things, 0 AS taught, first_seen, last_seen
    FROM prototypes WHERE frames > 0
    UNION ALL
    SELECT l.concept_id, l.vector, 0, 0, 1, e.made_at, e.made_at
    FROM lessons l JOIN edits e ON e.id = l.edit_id
), ranked AS (
    SELECT m.*, coalesce(c.shown_as, c.id) AS shown_id,
           first_value(m.vector) OVER (
               PARTITION BY coalesce(c.shown_as, c.id)
               ORDER BY m.taught DESC, m.frames DESC, m.things DESC
           ) AS prototype
    FROM remembered m JOIN concepts c ON c.id = m.concept_id
)
SELECT shown.id AS concept_id, shown.name AS label,
       (SELECT {join}(a.name, ', ') FROM concepts a WHERE a.shown_as = shown.id) AS aliases,
       r.prototype, count(*) AS prototypes, sum(r.taught) AS taught,
       CAST(sum(r.frames) AS bigint) AS frames,
       min(r.first_seen) AS first_seen, max(r.last_seen) AS last_seen,
       CAST(sum(r.things) AS bigint) AS things
FROM ranked r JOIN concepts shown ON shown.id = r.shown_id
GROUP BY shown.id, shown.name, r.prototype
"""


def upgrade() -> None:
    _create_tables()
    for name, kind in (("width", sa.Integer), ("height", sa.Integer), ("things_by", sa.Text)):
        op.add_column("results", sa.Column(name, kind))
    for table in ("prototypes", "lessons"):
        op.add_column(table, required("of_things", sa.Boolean, server_default=sa.false()))
    op.add_column("source_states", required("things", sa.Boolean, server_default=sa.true()))
    op.execute(THINGS)
    op.execute(LAST_SEEN)

    if op.get_bind().dialect.name == "sqlite":
        join, seconds, now = "group_concat", "julianday({}) * 86400", "'now'"
    else:
        join, seconds, now = "string_agg", "date_part('epoch', {})", "clock_timestamp()"
    times = {"now": now, "last_frame": "s.last_frame_at", "received": "f.received_at"}
    sources = r0002_bounded_upkeep.SOURCES.format(
        create="CREATE", **{name: seconds.format(time) for name, time in times.items()}
    )
    observations = r0001_first_schema.OBSERVATIONS
    replace_view("observations", observations.replace("\nFROM", ", r.width, r.height\nFROM"))
    replace_view("sources", sources.replace("\nFROM", ", s.things\nFROM"))
    replace_view("label_memory", LABEL_MEMORY.format(join=join))


def replace_view(name: str, create: str) -> None:
    """On Postgres, replacing a view keeps the grants on it."""
    if op.get_bind().dialect.name == "sqlite":
        op.execute(f"DROP VIEW {name}")
    else:
        create = create.replace("CREATE", "CREATE OR REPLACE")
    op.execute(create)


def _create_tables() -> None:
    op.create_table(
        "stored_things",
        sa.Column("id", Id, primary_key=True),
        required("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), index=True),
        required("concept_id", Id, sa.ForeignKey("concepts.id")),
        required("named_id", Id),
        sa.Column("prototype_id", Id),
        required("captured_at", Time),
        sa.Column("seen_at", Time),
        required("confidence", sa.Double),
        *(required(f"box_{edge}", sa.Double) for edge in ("left", "top", "right", "bottom")),
        required("is_verified", sa.Boolean, server_default=sa.false()),
        required("source", sa.Text),
        required("raw_label", sa.Text),
        sa.Index("things_by_time", "concept_id", "captured_at"),
        sa.Index("things_last_seen", "concept_id", "source", "seen_at", "id"),
        sqlite_autoincrement=True,
    )
    voted = sa.column("prototype_id").is_not(None)
    op.create_index(
        "things_voting",
        "stored_things",
        ["prototype_id"],
        sqlite_where=voted,
        postgresql_where=voted,
    )
    op.create_table(
        "thing_vectors",
        sa.Column(
            "thing_id", Id, sa.ForeignKey("stored_things.id", ondelete="CASCADE"), primary_key=True
        ),
        required("vector", sa.LargeBinary),
        required("embedded_by", sa.Text),
        required("clue", Json),
    )


def required(name: str, *args: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, nullable=False, **options)
