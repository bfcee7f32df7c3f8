"""Camera traps, and the views `trap_pictures`, `trap_events` and `trap_effort`."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from whatsit.domain.traps import PERSON
from whatsit.language.taxa import load_taxa, trap_kinds
from whatsit.migrations.versions.r0001_first_schema import OBSERVATIONS
from whatsit.migrations.versions.r0003_things import THINGS, Id, Json, replace_view, required

revision = "0005"
down_revision = "0004"

# A visit is worked out by the query, so no correction, merge, shift or deletion can leave it stale.
# A filter on the source goes inside all the windows.
TRAP_PICTURES = """
CREATE VIEW trap_pictures AS
SELECT frame_id, source, captured_at, local_date, time_suspect, category, label,
       CASE WHEN category = 'animal' THEN (
           SELECT name FROM scientific_names n
           WHERE n.label = lower(numbered.label) AND n.source IN (numbered.source, '')
           ORDER BY n.is_users DESC, n.source DESC LIMIT 1
       ) END AS scientific_name,
       CASE WHEN category = 'animal' THEN animals END AS count, confidence, verified,
       CASE WHEN category <> 'empty' THEN first_value(frame_id) OVER (
           PARTITION BY source, label, time_suspect, visit ORDER BY seen_at, frame_id
       ) END AS visit_id,
       CASE WHEN NOT time_suspect THEN (
           SELECT site FROM stored_deployments d
           WHERE d.source = numbered.source
             AND round(seconds + utc_offset_s) BETWEEN start_s AND end_s
           ORDER BY start_s DESC LIMIT 1
       ) END AS site
FROM (
    SELECT begun.*, sum(begins) OVER (
        PARTITION BY source, label, time_suspect ORDER BY seen_at, frame_id ROWS UNBOUNDED PRECEDING
    ) AS visit
    FROM (
        SELECT named.*,
               CASE WHEN abs(seconds - lag(seconds) OVER own) <= gap_s + 0.001
                     AND (is_timed OR shot - lag(shot) OVER own <= 5) THEN 0 ELSE 1 END AS begins
        FROM (
            SELECT k.frame_id, k.source, f.captured_at, f.seen_at, f.local_date, f.time_suspect,
                   shown.name AS label, s.gap_s, {seconds} AS seconds, f.utc_offset_s,
                   f.time_origin <> 'file' OR NOT f.time_suspect AS is_timed,
                   row_number() OVER (PARTITION BY k.source ORDER BY k.frame_id) AS shot,
                   coalesce(k.counted, k.animals, 1) AS animals,
                   CASE WHEN r.corrected_id IS NULL THEN r.confidence ELSE 1 END AS confidence,
                   r.corrected_id IS NOT NULL AS verified,
                   coalesce(
                       (SELECT min(kind) FROM concept_kinds WHERE concept_id IN (c.id, shown.id)
                        AND kind IN ('animal', 'empty', 'person', 'vehicle')),
                       CASE WHEN k.animals IS NULL AND r.corrected_id IS NULL
                            THEN 'unknown' ELSE 'animal' END
                   ) AS category
            FROM card_frames k
            JOIN frames f ON f.id = k.frame_id
            JOIN results r ON r.frame_id = k.frame_id
            JOIN source_states s ON s.source = k.source
            LEFT JOIN concepts c ON c.id = coalesce(r.corrected_id, r.concept_id)
            LEFT JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
        ) named
        WINDOW own AS (PARTITION BY source, label, time_suspect ORDER BY seen_at, frame_id)
    ) begun
) numbered
"""
TRAP_EVENTS = """
CREATE VIEW trap_events AS
SELECT visit_id, source, label, scientific_name,
       min(CASE WHEN NOT time_suspect THEN captured_at END) AS first_seen,
       max(CASE WHEN NOT time_suspect THEN captured_at END) AS last_seen,
       min(CASE WHEN NOT time_suspect THEN local_date END) AS local_date,
       max(count) AS count, count(*) AS pictures, max(confidence) AS confidence,
       count(*) FILTER (WHERE verified) > 0 AS verified, min(site) AS site
FROM trap_pictures WHERE category = 'animal'
GROUP BY source, visit_id, label, scientific_name
"""
TRAP_EFFORT = """
CREATE VIEW trap_effort AS
SELECT DISTINCT d.source, worked.local_date, d.site
FROM stored_deployments d JOIN deployment_days worked ON worked.deployment_id = d.id
"""
# Only a card's reader made bursts with such names. Its videos had none, but it set this gap.
FIRST_CARDS = """
INSERT INTO card_frames (frame_id, source, file_name)
SELECT f.id, f.source, substr(f.path, length(rtrim(f.path, replace(f.path, '/', ''))) + 1)
FROM frames f JOIN source_states s ON s.source = f.source
WHERE f.pace = 'backfill' AND f.path IS NOT NULL AND f.time_origin IN ('exif', 'file')
  AND (length(f.burst) = 16 OR (f.offset_s IS NOT NULL AND s.gap_s = 1800))
"""
SHIPPED_NAME = """
INSERT INTO scientific_names (label, source, is_users, name) VALUES (:label, '', false, :name)
"""
AS_PERSON = """
INSERT INTO concept_kinds (concept_id, kind)
SELECT id, 'person' FROM concepts WHERE lower(name) = :label ON CONFLICT DO NOTHING
"""


def upgrade() -> None:
    _create_tables()
    op.add_column("stored_things", _flag("is_confirmed"))
    op.add_column("workers", sa.Column("runs_on", sa.Text))
    op.execute(FIRST_CARDS)
    _name_first_species()
    if op.get_bind().dialect.name == "sqlite":
        seconds = "(julianday(f.captured_at) - 2440587.5) * 86400"
    else:
        seconds = "date_part('epoch', f.captured_at)"
    for view in (TRAP_PICTURES.format(seconds=seconds), TRAP_EVENTS, TRAP_EFFORT):
        op.execute(view)

    added = ", r.width, r.height, r.corrected_id IS NOT NULL AS verified\nFROM"
    sure = "CASE WHEN r.corrected_id IS NULL THEN r.confidence ELSE 1 END AS confidence"
    observations = OBSERVATIONS.replace("r.confidence", sure).replace("\nFROM", added)
    replace_view("observations", observations)
    things = THINGS.replace("CAST(NULL AS bigint) AS track_id", "k.track_id").replace(
        "t.is_verified AS", "t.is_verified OR t.is_confirmed AS"
    )
    replace_view("things", f"{things}LEFT JOIN track_things k ON k.thing_id = t.id")


def _name_first_species() -> None:
    """Give the labels in use their scientific names, and tell "human" from a species."""
    db = op.get_bind()
    if not db.scalar(sa.text("SELECT EXISTS (SELECT 1 FROM card_frames)")):
        return
    for label in db.scalars(sa.text("SELECT DISTINCT lower(name) FROM concepts")).all():
        if name := load_taxa().scientific_name(label):
            db.execute(sa.text(SHIPPED_NAME), {"label": label, "name": name})
        if PERSON in trap_kinds(label):
            db.execute(sa.text(AS_PERSON), {"label": label})


def _create_tables() -> None:
    op.create_table(
        "card_frames",
        _key("frame_id", "frames.id"),
        required("source", sa.Text),
        sa.Column("file_name", sa.Text),
        sa.Column("original", sa.Text, index=True),
        sa.Column("root", sa.Text),
        sa.Column("frame_rate", sa.Double),
        sa.Column("masks", Json),
        _flag("is_compared"),
        sa.Column("surprise", sa.Double),
        sa.Column("animals", sa.Integer),
        sa.Column("counted", sa.Integer),
        _flag("has_people"),
        _flag("is_example"),
        sa.Index("card_frames_in_order", "source", "frame_id"),
    )
    is_example = sa.column("is_example", sa.Boolean) == sa.true()
    for name, columns, where in (
        ("card_frames_by_name", ["file_name"], sa.column("file_name").is_not(None)),
        ("card_examples", ["source", "is_example"], is_example),
    ):
        op.create_index(name, "card_frames", columns, sqlite_where=where, postgresql_where=where)
    op.create_table(
        "card_clues",
        _key("frame_id", "frames.id"),
        required("clues", Json),
        required("vectors", sa.LargeBinary),
        required("embedded_by", sa.Text),
    )
    op.create_table(
        "stored_deployments",
        sa.Column("id", Id, primary_key=True),
        required("source", sa.Text, index=True),
        required("site", sa.Text),
        required("start_s", sa.Double),
        required("end_s", sa.Double),
        required("given", Json),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "deployment_days",
        _key("deployment_id", "stored_deployments.id"),
        sa.Column("local_date", sa.Date, primary_key=True),
    )
    op.create_table(
        "scientific_names",
        sa.Column("label", sa.Text, primary_key=True),
        sa.Column("source", sa.Text, primary_key=True),
        sa.Column("is_users", sa.Boolean, primary_key=True),
        required("name", sa.Text),
    )


def _key(name: str, target: str) -> sa.Column[int]:
    return sa.Column(name, Id, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)


def _flag(name: str) -> sa.Column[Any]:
    return required(name, sa.Boolean, server_default=sa.false())
