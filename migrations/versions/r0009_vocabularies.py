"""The names that a source looks for, what it has learnt, and things that are parts of others."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Id, Json, required

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for name in ("finds_everyday", "is_shared"):
        op.add_column("source_states", required(name, sa.Boolean, server_default=sa.false()))
    op.add_column("stored_things", sa.Column("part_of", Id))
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
