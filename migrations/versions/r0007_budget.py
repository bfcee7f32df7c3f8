"""A budget for live data, senders' clocks, and the events that a receiver never got."""

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import Id, Json, required

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("source_states", sa.Column("clock", Json))
    op.add_column("receivers", required("refused", Id, server_default="0"))
    op.add_column("receivers", required("lost", Id, server_default="0"))
