"""A trap's mixed pictures, imported results and named zone; waiting rows; the search index."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Id, Json, Time, required

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("card_frames", sa.Column("imported", Json))
    op.add_column("card_scores", sa.Column("box_labels", Json))
    op.add_column("source_states", sa.Column("named_zone", sa.Text))
    op.create_table(
        "pending_votes",
        sa.Column("id", Id, primary_key=True),
        required(
            "prototype_id", Id, sa.ForeignKey("prototypes.id", ondelete="CASCADE"), index=True
        ),
        required("total", sa.LargeBinary),
        required("weight", sa.Double),
        required("frames", Id),
        sa.Column("concept_id", Id),
        required("corpus_version", Id),
        required("cast_at", Time),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "pending_events",
        sa.Column("id", Id, primary_key=True),
        required("source", sa.Text),
        sa.Column("receiver", sa.Text),
        sa.Column("frame_id", Id),
        required("made_at", Time),
        required("payload", Json),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "index_blocks",
        sa.Column("id", Id, primary_key=True),
        required("after", Id),
        required("last", Id, unique=True),
        sa.Column("encoder", sa.Text),
        required("vectors", sa.Integer),
        sa.Column("data", sa.LargeBinary),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "changed_frames",
        sa.Column("id", Id, primary_key=True),
        required("frame_id", Id, index=True),
        required("changed_at", Time),
        sqlite_autoincrement=True,
    )
    op.drop_index("results_by_encoder")
    op.drop_index("thing_vectors_by_encoder")
