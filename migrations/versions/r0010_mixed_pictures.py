"""A trap's picture with several species, another program's results for it, and the trap's zone."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Json

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("card_frames", sa.Column("imported", Json))
    op.add_column("card_scores", sa.Column("box_labels", Json))
    op.add_column("source_states", sa.Column("named_zone", sa.Text))
