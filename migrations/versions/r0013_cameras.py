"""The cameras that `whatsit serve` reads."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Time, required

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "cameras",
        sa.Column("source", sa.Text, primary_key=True),
        required("url", sa.Text),
        required("is_insecure", sa.Boolean, server_default=sa.false()),
        sa.Column("lease", sa.Text),
        sa.Column("leased_until", Time),
    )
