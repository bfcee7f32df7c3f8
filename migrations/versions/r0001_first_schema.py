"""Frames, their results, the label memory and the corpus, with the public views over them."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0001"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
Json = sa.JSON().with_variant(JSONB(), "postgresql")
Time = sa.DateTime(timezone=True)

OBSERVATIONS = """
CREATE VIEW observations AS
SELECT f.id AS frame_id, f.source, f.captured_at, shown.name AS label, r.raw_label, r.confidence,
       r.caption, f.metadata, r.arrival_label, f.path, f.offset_s, f.received_at, f.local_date,
       f.utc_offset_s, f.time_origin, f.time_suspect, f.burst, f.key,
       r.encoder, r.captioner, r.corpus_version
FROM frames f
JOIN results r ON r.frame_id = f.id
LEFT JOIN concepts c ON c.id = coalesce(r.corrected_id, r.concept_id)
LEFT JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
"""
FRAME_LABELS = """
CREATE VIEW frame_labels AS
SELECT n.frame_id, n.role, shown.name AS label, n.confidence,
       n.box_left, n.box_top, n.box_right, n.box_bottom
FROM (
    SELECT r.frame_id, 'subject' AS role, coalesce(r.corrected_id, r.concept_id) AS concept_id,
           CASE WHEN r.corrected_id IS NULL THEN r.confidence ELSE 1 END AS confidence,
           f.box_left, f.box_top, f.box_right, f.box_bottom
    FROM results r JOIN frames f ON f.id = r.frame_id
    UNION ALL
    SELECT o.frame_id, role, o.concept_id, o.confidence, box_left, box_top, box_right, box_bottom
    FROM other_labels o JOIN results r ON r.frame_id = o.frame_id
    WHERE r.corrected_id IS NULL OR r.corrected_id <> o.concept_id
) n
JOIN concepts c ON c.id = n.concept_id
JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
"""
LABEL_KINDS = """
CREATE VIEW label_kinds AS
SELECT c.name AS label, k.kind
FROM concepts c JOIN concept_kinds k ON k.concept_id = c.id
WHERE c.shown_as IS NULL
UNION
SELECT c.name, shown.name
FROM concepts c JOIN concept_kinds k ON k.concept_id = c.id
JOIN concepts renamed ON renamed.name = k.kind JOIN concepts shown ON shown.id = renamed.shown_as
WHERE c.shown_as IS NULL
"""
FAILURES = """
CREATE VIEW failures AS
SELECT id AS frame_id, source, coalesce(path, key) AS name, reason, received_at
FROM frames WHERE state = 'failed'
"""
LABEL_MEMORY = """
CREATE VIEW label_memory AS
WITH remembered AS (
    SELECT concept_id, vector, frames, 0 AS taught, first_seen, last_seen
    FROM prototypes WHERE frames > 0
    UNION ALL
    SELECT l.concept_id, l.vector, 0, 1, e.made_at, e.made_at
    FROM lessons l JOIN edits e ON e.id = l.edit_id
), ranked AS (
    SELECT m.*, coalesce(c.shown_as, c.id) AS shown_id,
           first_value(m.vector) OVER (
               PARTITION BY coalesce(c.shown_as, c.id) ORDER BY m.taught DESC, m.frames DESC
           ) AS prototype
    FROM remembered m JOIN concepts c ON c.id = m.concept_id
)
SELECT shown.id AS concept_id, shown.name AS label,
       (SELECT {join}(a.name, ', ') FROM concepts a WHERE a.shown_as = shown.id) AS aliases,
       r.prototype, count(*) AS prototypes, sum(r.taught) AS taught,
       CAST(sum(r.frames) AS bigint) AS frames,
       min(r.first_seen) AS first_seen, max(r.last_seen) AS last_seen
FROM ranked r JOIN concepts shown ON shown.id = r.shown_id
GROUP BY shown.id, shown.name, r.prototype
"""
SIGHTINGS = """
CREATE VIEW sightings AS
SELECT v.source, shown.name AS label, v.first_seen, v.last_seen, v.frames, v.local_date,
       v.first_frame_id, v.last_frame_id
FROM visits v
JOIN concepts c ON c.id = v.concept_id
JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
"""
SOURCES = """
CREATE VIEW sources AS
SELECT s.source, s.last_frame_at, s.last_heard_at, {now} - {last_frame} AS silent_s,
       (SELECT coalesce({now} - min({received}), 0) FROM frames f
        WHERE f.state = 'pending' AND f.source = s.source) AS lag_s,
       s.accepted,
       (SELECT count(*) FROM frames f WHERE f.state = 'pending' AND f.source = s.source) AS waiting,
       s.skipped, s.dropped,
       (SELECT count(*) FROM frames f WHERE f.state = 'failed' AND f.source = s.source) AS failed,
       s.error, s.timezone, s.gap_s
FROM source_states s
"""
# What the recipes need, and only Postgres has.
SEARCH_INDEXES = (
    "CREATE INDEX search_captions ON results USING gin (to_tsvector('english', caption))",
    "CREATE INDEX search_metadata ON frames USING gin (metadata jsonb_path_ops)",
    "CREATE INDEX search_labels ON results (coalesce(corrected_id, concept_id))",
)


def upgrade() -> None:
    _create_sources()
    _create_frames()
    _create_memory()
    _create_results()
    _create_corpus()
    _create_visits()
    _create_operations()
    for view in (OBSERVATIONS, FRAME_LABELS, LABEL_KINDS, FAILURES, SIGHTINGS):
        op.execute(view)
    if op.get_bind().dialect.name == "sqlite":
        join, seconds, now = "group_concat", "julianday({}) * 86400", "'now'"
    else:
        join, seconds, now = "string_agg", "date_part('epoch', {})", "clock_timestamp()"
        for index in SEARCH_INDEXES:
            op.execute(index)
    times = {"now": now, "last_frame": "s.last_frame_at", "received": "f.received_at"}
    op.execute(SOURCES.format(**{name: seconds.format(time) for name, time in times.items()}))
    op.execute(LABEL_MEMORY.format(join=join))


def _create_sources() -> None:
    op.create_table(
        "source_states",
        sa.Column("source", sa.Text, primary_key=True),
        sa.Column("timezone", sa.Text),
        _required("gap_s", sa.Double),
        _required("accepted", Id),
        _required("skipped", Id),
        _required("dropped", Id),
        sa.Column("last_frame_at", Time),
        sa.Column("last_heard_at", Time),
        sa.Column("error", sa.Text),
    )


def _create_frames() -> None:
    op.create_table(
        "deployment",
        sa.Column("store_id", sa.Text),
        sa.Column("encoder", sa.Text),
        _required("corpus_version", Id),
        _required("fed_back_to", Id),
    )
    op.execute("INSERT INTO deployment (corpus_version, fed_back_to) VALUES (0, 0)")
    op.create_table("jobs", sa.Column("name", sa.Text, primary_key=True), _required("ran_at", Time))
    _create_with_id(
        "frames",
        _required("source", sa.Text),
        _required("key", sa.Text),
        sa.Column("image", sa.Text),
        sa.Column("path", sa.Text),
        sa.Column("offset_s", sa.Double),
        _required("captured_at", Time),
        _required("utc_offset_s", sa.Integer),
        _required("time_origin", sa.Text),
        _required("time_suspect", sa.Boolean),
        sa.Column("seen_at", Time),
        _required("local_date", sa.Date),
        _required("received_at", Time),
        _required("metadata", Json),
        *_box(),
        sa.Column("burst", sa.Text),
        _required("is_tracked", sa.Boolean, server_default=sa.false()),
        _required("is_empty", sa.Boolean),
        _required("is_sealed", sa.Boolean, server_default=sa.false()),
        _required("pace", sa.Text),
        _required("turn", Id),
        _required("state", sa.Text),
        _required("attempts", sa.Integer),
        sa.Column("lease", sa.Text),
        sa.Column("leased_until", Time),
        sa.Column("reason", sa.Text),
        sa.UniqueConstraint("source", "key", name="frames_identity"),
        sa.Index("frames_in_turn", "state", "turn", "id"),
        sa.Index("frames_in_lane", "state", "source", "pace", "turn"),
        sa.Index("frames_in_order", "source", "seen_at", "id"),
        sa.Index("frames_in_burst", "burst"),
        sa.Index("frames_by_time", "captured_at"),
        sa.Index("frames_by_date", "local_date", "source"),
    )


def _create_memory() -> None:
    _create_with_id(
        "concepts",
        _required("name", sa.Text, unique=True),
        sa.Column("shown_as", Id, sa.ForeignKey("concepts.id"), index=True),
    )
    op.create_table(
        "concept_kinds", _key_to("concepts"), sa.Column("kind", sa.Text, primary_key=True)
    )
    _create_with_id(
        "prototypes",
        _required("concept_id", Id, sa.ForeignKey("concepts.id"), index=True),
        _required("vector", sa.LargeBinary),
        _required("weight", sa.Double),
        _required("frames", Id),
        _required("corpus_version", Id),
        _required("first_seen", Time),
        _required("last_seen", Time, index=True),
    )
    op.create_table(
        "tallies",
        _key_to("prototypes", ondelete="CASCADE"),
        sa.Column("source", sa.Text, primary_key=True),
        _required("total", sa.LargeBinary),
        _required("frames", Id),
    )
    _create_with_id(
        "edits",
        _required("description", sa.Text),
        _required("made_at", Time),
        _required("before", Json),
    )
    _create_with_id(
        "lessons",
        _required("concept_id", Id, sa.ForeignKey("concepts.id")),
        _required("edit_id", Id, sa.ForeignKey("edits.id")),
        _required("image", sa.Text),
        *_box(),
        _required("vector", sa.LargeBinary),
        sa.Column("scene", sa.LargeBinary),
        _required("least_match", sa.Double),
    )


def _create_results() -> None:
    op.create_table(
        "results",
        _key_to("frames", ondelete="CASCADE"),
        sa.Column("raw_label", sa.Text),
        sa.Column("arrival_label", sa.Text),
        sa.Column("concept_id", Id, sa.ForeignKey("concepts.id"), index=True),
        sa.Column("corrected_id", Id, sa.ForeignKey("concepts.id"), index=True),
        sa.Column("confidence", sa.Double),
        sa.Column("caption", sa.Text),
        _required("embedding", sa.LargeBinary),
        _required("embedded_by", sa.Text),
        _required("needs_image", sa.Boolean),
        sa.Column("prototype_id", Id, index=True),
        sa.Column("forgotten_by", Id, sa.ForeignKey("edits.id")),
        _required("encoder", sa.Text),
        sa.Column("captioner", sa.Text),
        _required("corpus_version", Id),
        _required("finished_at", Time, index=True),
    )
    op.create_table(
        "other_labels",
        _key_to("frames", ondelete="CASCADE"),
        _key_to("concepts", index=True),
        _required("role", sa.Text),
        _required("confidence", sa.Double),
        *_box(),
    )


def _create_visits() -> None:
    _create_with_id(
        "visits",
        _required("source", sa.Text),
        _required("concept_id", Id, sa.ForeignKey("concepts.id")),
        _required("first_seen", Time, index=True),
        _required("first_frame_id", Id),
        _required("last_seen", Time),
        _required("last_frame_id", Id),
        _required("local_date", sa.Date),
        _required("frames", Id),
        _required("is_sealed", sa.Boolean, server_default=sa.false()),
        sa.Index("visits_by_source", "source", "last_seen"),
        sa.Index("visits_by_concept", "concept_id", "last_seen"),
    )
    op.create_table(
        "alerts",
        sa.Column("rule", sa.Text, primary_key=True),
        _required("followed_to", Time),
        _required("present", Json),
    )


def _create_corpus() -> None:
    _create_with_id(
        "segments",
        _required("file", sa.Text),
        _required("captions", sa.Integer),
        _required("is_starter", sa.Boolean),
    )
    _create_with_id(
        "appends",
        _required("origin", sa.Text, index=True),
        _required("added_at", Time),
        _required("complete", sa.Boolean),
        sa.Column("version", Id),
    )
    _create_with_id(
        "batches",
        _required("append_id", Id, sa.ForeignKey("appends.id"), index=True),
        _required("captions", sa.Integer),
        sa.Column("segment_id", Id, sa.ForeignKey("segments.id"), index=True),
        _required("was_damaged", sa.Boolean, server_default=sa.false()),
    )
    op.create_table(
        "captions",
        sa.Column("digest", sa.LargeBinary, primary_key=True),
        _required("batch_id", Id, sa.ForeignKey("batches.id", ondelete="CASCADE"), index=True),
        _required("text", sa.Text),
        _required("is_name", sa.Boolean),
    )
    _create_with_id(
        "name_lists",
        _required("source", sa.Text, unique=True),
        _required("segment", sa.LargeBinary),
    )


def _create_operations() -> None:
    op.create_table(
        "workers",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("role", sa.Text, primary_key=True),
        sa.Column("corpus_version", Id),
        _required("seen_at", Time),
    )
    op.create_table(
        "images",
        sa.Column("digest", sa.Text, primary_key=True),
        _required("bytes", Id),
        _required("received_at", Time, index=True),
    )
    op.create_table(
        "tokens",
        sa.Column("name", sa.Text, primary_key=True),
        _required("digest", sa.Text, unique=True),
        _required("scopes", sa.Text),
        _required("created_at", Time),
        sa.Column("revoked_at", Time),
    )


def _create_with_id(name: str, *items: sa.schema.SchemaItem) -> None:
    op.create_table(name, sa.Column("id", Id, primary_key=True), *items, sqlite_autoincrement=True)


def _key_to(table: str, ondelete: str | None = None, index: bool = False) -> sa.Column[Any]:
    target = sa.ForeignKey(f"{table}.id", ondelete=ondelete)
    return sa.Column(f"{table[:-1]}_id", Id, target, primary_key=True, index=index)


def _required(name: str, *args: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, nullable=False, **options)


def _box() -> list[sa.Column[Any]]:
    return [sa.Column(f"box_{edge}", sa.Double) for edge in ("left", "top", "right", "bottom")]
