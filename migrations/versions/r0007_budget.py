"""A budget for live data, shapes that keep their counts, clocks, undelivered events, and edits."""

from typing import Any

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
    WHERE (r.corrected_id IS NULL OR r.corrected_id <> o.concept_id) AND NOT EXISTS (
        SELECT 1 FROM other_labels a WHERE o.role = 'runner_up' AND a.role = 'also'
        AND a.frame_id = o.frame_id AND a.concept_id = o.concept_id
    )
) n
JOIN concepts c ON c.id = n.concept_id
JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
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
TAUGHT = """
SELECT DISTINCT l.edit_id, coalesce(c.shown_as, c.id)
FROM lessons l JOIN concepts c ON c.id = l.concept_id
"""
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
        ("stored_things", sa.Column("verified_by", Id)),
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
    _add_role_to_key(dialect)
    _convert_edits()


def _add_role_to_key(dialect: str) -> None:
    """A label may now be stored both as a frame's runner-up and as one of its things."""
    if dialect == "sqlite":  # It copies the table, which no view may refer to meanwhile.
        op.execute("DROP VIEW frame_labels")
    with op.batch_alter_table(
        "other_labels", naming_convention={"pk": "other_labels_pkey"}
    ) as table:
        table.drop_constraint("other_labels_pkey", type_="primary")
        table.create_primary_key("other_labels_pkey", ["frame_id", "concept_id", "role"])
    if dialect == "sqlite":
        op.execute(FRAME_LABELS)
    else:
        replace_view("frame_labels", FRAME_LABELS)


def _convert_edits() -> None:
    """Give every edit's inverse the form of an `Edit`."""
    db = op.get_bind()
    edits = sa.table("edits", sa.column("id"), sa.column("before", Json), sa.column("is_undone"))
    things = sa.table("stored_things", *map(sa.column, ("id", "is_verified", "verified_by")))
    examples = set(db.scalars(sa.text("SELECT frame_id FROM card_frames WHERE is_example")))
    taught: dict[int, int] = dict(db.execute(sa.text(TAUGHT)).all())
    lent: dict[int, list[str]] = {}  # The kinds that edits in force have given each concept.
    verified_by: dict[int, int] = {}
    for edit_id, old, is_undone in db.execute(sa.select(edits).order_by(edits.c.id)).all():
        new: dict[str, dict[int, Any]] = {
            "shown_as": dict(old.get("shown_as", [])),
            "kinds": {i: [] for i, _ in old.get("new_kinds", [])}
            | _grouped(old.get("old_kinds", [])),
            "frames": {i: [concept, None, False] for i, concept in old.get("corrected", [])}
            | {i: [concept, count, i in examples] for i, concept, count in old.get("pictures", [])},
            "things": {
                i: [frame_id, concept, concept and (edit_id if is_undone else verified_by.get(i))]
                for frame_id, i, concept in old.get("verified", [])
            },
            "lessons": {old["removed"]: not is_undone} if old.get("removed") else {},
        }
        if edit_id in taught:
            new["lessons"] = {edit_id: bool(is_undone)}
            if (concept := taught[edit_id]) in lent:  # This lesson relies on them too.
                new["kinds"].setdefault(concept, lent[concept])
        if not is_undone:
            lent |= {i: [] for i, _ in old.get("old_kinds", [])} | _grouped(
                old.get("new_kinds", [])
            )
            verified_by |= dict.fromkeys(new["things"], edit_id)
        stored = {field: values for field, values in new.items() if values}
        db.execute(edits.update().filter_by(id=edit_id).values(before=stored))
    for thing_id, edit_id in verified_by.items():
        db.execute(
            things.update().filter_by(id=thing_id, is_verified=True).values(verified_by=edit_id)
        )


def _grouped(pairs: list[tuple[int, str]]) -> dict[int, list[str]]:
    return {i: [kind for other, kind in pairs if other == i] for i, _ in pairs}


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
