"""Lessons about things, counter-examples, and edits that can be made again."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import (
    LABEL_MEMORY,
    Id,
    Json,
    Time,
    replace_view,
    required,
)

revision = "0006"
down_revision = "0005"

IN_USE = "e.id = l.edit_id WHERE l.removed_by IS NULL AND NOT l.is_counter"
CORRECTIONS = """
UPDATE lessons SET about = 'correction'
WHERE edit_id IN (SELECT id FROM edits WHERE description LIKE 'correct %')
"""


def upgrade() -> None:
    for column in (
        required("about", sa.Text, server_default="individual"),
        sa.Column("sources", Json),
        required("is_counter", sa.Boolean, server_default=sa.false()),
        sa.Column("kind", sa.Text),
        sa.Column("holds", Json),
        sa.Column("thing", Json),
        sa.Column("thing_vectors", sa.LargeBinary),
        sa.Column("palette", sa.LargeBinary),
        sa.Column("removed_by", Id),
    ):
        op.add_column("lessons", column)
    op.add_column("thing_vectors", sa.Column("palette", sa.LargeBinary))
    op.add_column("edits", sa.Column("dropped_at", Time))
    op.create_index("ix_edits_dropped_at", "edits", ["dropped_at"])
    op.execute(CORRECTIONS)
    join = "group_concat" if op.get_bind().dialect.name == "sqlite" else "string_agg"
    replace_view("label_memory", LABEL_MEMORY.format(join=join).replace("e.id = l.edit_id", IN_USE))
