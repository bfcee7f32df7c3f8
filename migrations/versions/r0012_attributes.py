"""Questions with their examples and answers, texts, and lessons that name a thing by its text."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Id, Json, Time, required

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("source_states", _flag("reads"))
    op.add_column("lessons", sa.Column("text", sa.Text))
    op.add_column("results", sa.Column("answered_by", sa.Text))
    op.add_column("results", sa.Column("read_by", sa.Text))
    _create(
        "questions",
        required("source", sa.Text, index=True),
        required("name", sa.Text),
        sa.Column("zone", sa.Text),
        sa.Column("kind", sa.Text),
        required("answers", Json),
        required("version", Id),
        _flag("is_removed"),
    )
    _create(
        "question_examples",
        _belongs_to("question_id", "questions"),
        _belongs_to("edit_id", "edits"),
        required("answer", sa.Text),
        required("image", sa.Text, index=True),
        sa.Column("frame_id", Id, index=True),
        sa.Column("thing_id", Id),
        sa.Column("captured_at", Time),
        required("crop", sa.LargeBinary),
        required("vector", sa.LargeBinary),
        required("embedded_by", sa.Text),
        _flag("is_in_use"),
    )
    _create(
        "stored_answers",
        _belongs_to("frame_id", "frames"),
        required("question_id", Id, sa.ForeignKey("questions.id", ondelete="CASCADE")),
        sa.Column("thing_id", Id),
        sa.Column("track_id", Id),
        sa.Column("raw_answer", sa.Text),
        required("shares", Json),
        required("merit", sa.Double),
        _flag("is_hidden"),
        sa.Column("taught", sa.Text),
        sa.Column("taught_by", Id),
        sa.Column("answer", sa.Text),
        required("confidence", sa.Double),
        _flag("is_verified"),
        sa.Index("answers_by_track", "track_id", "question_id", "id"),
        sa.Index("answers_in_order", "question_id", "id"),
    )
    _create(
        "stored_texts",
        _belongs_to("frame_id", "frames"),
        sa.Column("thing_id", Id),
        sa.Column("track_id", Id, index=True),
        required("raw_text", sa.Text),
        required("text", sa.Text),
        required("key", sa.Text, index=True),
        required("format", sa.Text),
        required("confidence", sa.Double),
        *(required(f"box_{edge}", sa.Double) for edge in ("left", "top", "right", "bottom")),
        sa.Column("place", Json),
    )


def _create(name: str, *items: sa.schema.SchemaItem) -> None:
    op.create_table(name, sa.Column("id", Id, primary_key=True), *items, sqlite_autoincrement=True)


def _belongs_to(column: str, table: str) -> sa.Column[int]:
    return required(column, Id, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), index=True)


def _flag(name: str) -> sa.Column[bool]:
    return required(name, sa.Boolean, server_default=sa.false())
