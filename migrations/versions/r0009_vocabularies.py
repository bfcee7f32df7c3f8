"""The names that a source looks for, people's boxes, what is learnt, and things' parts."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Id, Json, required

revision = "0009"
down_revision = "0008"

Time = sa.DateTime(timezone=True)
REMOVED_THING: dict[Any, tuple[str, ...]] = {
    Id: ("concept_id", "named_id", "prototype_id", "verified_by", "part_of", "track_id"),
    Time: ("captured_at", "seen_at", "tracked_at"),
    sa.Double: ("confidence", "box_left", "box_top", "box_right", "box_bottom"),
    sa.Boolean: ("is_verified", "is_confirmed", "is_added"),
    sa.Text: ("source", "raw_label", "embedded_by"),
    sa.LargeBinary: ("vector", "appearance"),
    Json: ("moved_from", "scores", "taught_names"),
}
ANNOTATED = """
INSERT INTO annotated_frames (frame_id, source, decided_at)
SELECT t.frame_id, t.source, max(coalesce(e.made_at, t.captured_at))
FROM stored_things t LEFT JOIN edits e ON e.id = t.verified_by
WHERE t.is_verified GROUP BY t.frame_id, t.source
"""


def upgrade() -> None:
    for name in ("finds_everyday", "is_shared"):
        op.add_column("source_states", required(name, sa.Boolean, server_default=sa.false()))
    op.add_column("stored_things", sa.Column("part_of", Id))
    _add_decisions()
    op.create_table(
        "vocabularies",
        sa.Column("id", Id, primary_key=True),
        required("source", sa.Text),
        required("name", sa.Text),
        sa.Column("edit_id", Id, sa.ForeignKey("edits.id", ondelete="CASCADE"), index=True),
        sa.Index("vocabularies_by_source", "source", "name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "heads",
        sa.Column("source", sa.Text, primary_key=True),
        required("fitted_to", sa.Text),
        required("weights", sa.LargeBinary),
        required("report", Json),
    )
    image = sa.ForeignKey("images.digest", ondelete="CASCADE")
    op.create_table(
        "image_candidates",
        sa.Column("image", sa.Text, image, primary_key=True),
        required("made_by", sa.Text),
        required("data", sa.LargeBinary),
    )


def _add_decisions() -> None:
    op.add_column("stored_things", required("is_added", sa.Boolean, server_default=sa.false()))
    op.add_column("stored_things", sa.Column("moved_from", Json))
    op.add_column("tracker_inputs", sa.Column("removed", sa.LargeBinary))
    op.create_table(
        "removed_things",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        required("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), index=True),
        *(sa.Column(name, kind) for kind, names in REMOVED_THING.items() for name in names),
        required("is_rejected", sa.Boolean, server_default=sa.false()),
    )
    op.create_table(
        "annotated_frames",
        sa.Column("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), primary_key=True),
        required("source", sa.Text),
        required("decided_at", Time),
        sa.Column("complete_for", Json),
        sa.Index("annotated_frames_in_order", "source", "decided_at", "frame_id"),
    )
    op.execute(ANNOTATED)
