"""A budget for live data, lasting shapes, clocks, lost events, typed edits, and taught names."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Id, Json, Time, required

revision = "0007"
down_revision = "0006"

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
_IS_NO_CARD = "NOT EXISTS (SELECT 1 FROM card_frames k WHERE k.frame_id = n.frame_id)"
# Which lesson wrote a name was not stored. It is put down to one lesson of that label: one in use
# if there is any, a teaching before a correction, and then the earliest. The memory may have given
# the same label to a row that voted, so that counts only if the models never give the label.
_NAMED_BY_LESSONS = f"""
FROM (
    SELECT frame_id, CAST(NULL AS bigint) AS thing_id, concept_id, raw_label, confidence,
           needs_image, prototype_id FROM results
    UNION ALL
    SELECT frame_id, id, named_id, raw_label, confidence, false, prototype_id FROM stored_things
) n
JOIN (
    SELECT concept_id, edit_id, row_number() OVER (
        PARTITION BY concept_id ORDER BY removed_by IS NOT NULL, about = 'correction', edit_id
    ) AS rank FROM lessons WHERE NOT is_counter
) l ON l.concept_id = n.concept_id AND l.rank = 1
JOIN concepts c ON c.id = n.concept_id AND c.name <> coalesce(n.raw_label, '')
LEFT JOIN (
    SELECT raw_label AS name FROM results UNION SELECT raw_label FROM stored_things
) given ON given.name = c.name
WHERE (n.prototype_id IS NULL OR given.name IS NULL) AND {_IS_NO_CARD}
"""
_ADD_NAMES = """
INSERT INTO taught_names (frame_id, thing_id, lesson_id, label, confidence, needs_image)
SELECT n.frame_id, n.thing_id,"""
TAUGHT_NAMES = (
    f"""{_ADD_NAMES} NULL, n.raw_label,
    CASE WHEN n.raw_label IS NOT NULL THEN n.confidence END, false {_NAMED_BY_LESSONS}""",
    f"{_ADD_NAMES} l.edit_id, c.name, n.confidence, n.needs_image {_NAMED_BY_LESSONS}",
    # Any other frame that a lesson named from a region is left for `relabel`.
    f"""
    UPDATE results AS n SET needs_image = false
    WHERE needs_image AND concept_id IS NOT NULL AND {_IS_NO_CARD}
    AND NOT EXISTS (SELECT 1 FROM frames f WHERE f.id = n.frame_id AND f.is_empty)
    AND NOT EXISTS (SELECT 1 FROM taught_names t WHERE t.frame_id = n.frame_id AND thing_id IS NULL)
    """,
)
# Revision 0001 let a card's pictures vote in the label memory.
_VOTED = "prototype_id IS NOT NULL AND frame_id IN (SELECT frame_id FROM card_frames)"
CARDS = (
    f"""
    UPDATE tallies SET is_stale = true WHERE (prototype_id, source) IN (
        SELECT prototype_id, source FROM results JOIN frames ON id = frame_id WHERE {_VOTED}
    )
    """,
    f"""
    INSERT INTO changes (kind, state) SELECT 'Recount', '{{{{}}}}'
    WHERE EXISTS (SELECT 1 FROM results WHERE {_VOTED})
    """,
    f"UPDATE results SET prototype_id = NULL WHERE {_VOTED}",
    "UPDATE changes SET kind = 'Reclassify' WHERE kind = 'Rejudge'",
)


def upgrade() -> None:
    for table, column in (
        ("source_states", sa.Column("clock", Json)),
        ("receivers", required("refused", Id, server_default="0")),
        ("receivers", required("lost", Id, server_default="0")),
        ("images", required("source", sa.Text, server_default="")),
        ("results", required("is_thinned", sa.Boolean, server_default=sa.false())),
        ("stored_things", sa.Column("verified_by", Id)),
        ("card_frames", required("queued", sa.Integer, server_default="0")),
        ("card_frames", sa.Column("subject", Json)),
        ("shapes", sa.Column("first_id", Id)),
        ("shapes", required("is_removed", sa.Boolean, server_default=sa.false())),
    ):
        op.add_column(table, column)
    _create_tables()
    dialect = op.get_bind().dialect.name
    op.drop_index("images_in_line", "images")
    for statement in (*FILL, *TAUGHT_NAMES, *CARDS):
        op.execute(statement.format(database_bytes=DATABASE_BYTES[dialect]))
    op.drop_index("frames_live", "frames")
    op.drop_column("images", "is_live")
    op.create_index("images_in_line", "images", ["standing", "source", "received_at"])
    op.create_index("results_by_encoder", "results", ["embedded_by", "frame_id"])
    op.create_index("thing_vectors_by_encoder", "thing_vectors", ["embedded_by", "thing_id"])
    op.drop_column("frames", "is_empty")
    op.execute("CREATE INDEX card_frames_queued ON card_frames (source, frame_id) WHERE queued > 0")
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
    op.create_table(
        "taught_names",
        sa.Column("id", Id, primary_key=True),
        required("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), index=True),
        sa.Column(
            "thing_id", Id, sa.ForeignKey("stored_things.id", ondelete="CASCADE"), index=True
        ),
        sa.Column("lesson_id", Id),
        sa.Column("label", sa.Text),
        sa.Column("confidence", sa.Double),
        required("needs_image", sa.Boolean, server_default=sa.false()),
        sa.Index("taught_names_by_lesson", "lesson_id", "frame_id"),
        sqlite_autoincrement=True,
    )
    image = sa.ForeignKey("images.digest", ondelete="CASCADE")
    op.create_table(
        "lesson_origins",
        sa.Column("image", sa.Text, image, primary_key=True),
        sa.Column("source", sa.Text, primary_key=True),
        required("captured_at", Time),
    )
