"""A trap's mixed pictures, imported results and named zone; what lets a fleet scale."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Id, Json, Time, required

revision = "0010"
down_revision = "0009"

LAST_THINGS = """
INSERT INTO last_things
SELECT source, concept_id, id, frame_id, seen_at, captured_at FROM stored_things WHERE id IN (
    SELECT (
        SELECT id FROM stored_things
        WHERE concept_id = pair.concept_id AND source = pair.source AND seen_at IS NOT NULL
        ORDER BY seen_at DESC, id DESC LIMIT 1
    ) FROM (SELECT DISTINCT concept_id, source FROM stored_things) pair
)
"""
IS_LONG = {
    "sqlite": "(julianday(last_seen) - julianday(first_seen)) * 86400 > 599",
    "postgresql": "last_seen - first_seen > interval '600 seconds'",
}


def upgrade() -> None:
    op.add_column("card_frames", sa.Column("imported", Json))
    op.add_column("card_scores", sa.Column("box_labels", Json))
    op.add_column("source_states", sa.Column("named_zone", sa.Text))
    _add_waiting_rows()
    _add_search_index()
    _add_last_things()
    _add_review_entries()
    _add_indexes_by_source()


def _add_waiting_rows() -> None:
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


def _add_search_index() -> None:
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


def _add_last_things() -> None:
    op.create_table(
        "last_things",
        sa.Column("source", sa.Text, primary_key=True),
        sa.Column("concept_id", Id, primary_key=True),
        required("thing_id", Id),
        required("frame_id", Id, index=True),
        required("seen_at", Time),
        required("captured_at", Time),
        sa.Index("last_things_in_order", "captured_at", "thing_id"),
    )
    op.execute(LAST_THINGS)


def _add_review_entries() -> None:
    order = "is_plain", "confidence", "first_frame_id"
    op.create_table(
        "review_entries",
        sa.Column("id", Id, primary_key=True),
        required("source", sa.Text),
        required("verified", sa.Boolean),
        required("is_plain", sa.Boolean),
        required("confidence", sa.Double),
        required("first_frame_id", Id),
        sa.Column("concept_id", Id),
        required("pictures", sa.Integer),
        sa.Index("review_in_order", "source", "verified", *order),
        sa.Index("review_by_concept", "source", "concept_id", "verified", "pictures"),
        sqlite_autoincrement=True,
    )
    op.add_column("card_frames", sa.Column("entry_id", Id))
    op.create_index("card_frames_by_entry", "card_frames", ["entry_id", "source", "frame_id"])


def _add_indexes_by_source() -> None:
    op.create_index("things_by_source", "stored_things", ["source", "id"])
    op.create_index("tracks_in_order", "stored_tracks", ["source", "id"])
    op.add_column("stored_tracks", required("is_long", sa.Boolean, server_default=sa.false()))
    op.execute(
        f"UPDATE stored_tracks SET is_long = true WHERE {IS_LONG[op.get_bind().dialect.name]}"
    )
    is_long = sa.column("is_long", sa.Boolean) == sa.true()
    op.create_index(
        "tracks_long",
        "stored_tracks",
        ["source", "last_seen"],
        sqlite_where=is_long,
        postgresql_where=is_long,
    )
