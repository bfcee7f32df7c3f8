"""The private tables of events."""

import sqlalchemy as sa

from whatsit.storage.schema import Id, Json, UtcTime, flag, numbered_table, required, schema

# The outbox.
events = numbered_table(
    "events",
    required("source", sa.Text),
    sa.Column("receiver", sa.Text),  # The only one that it is for, if it is not for all.
    sa.Column("frame_id", Id, index=True),
    required("made_at", UtcTime),
    required("payload", Json),
)

# Events that wait for their ids, since another transaction was giving some out.
pending_events = numbered_table(
    "pending_events",
    required("source", sa.Text),
    sa.Column("receiver", sa.Text),
    sa.Column("frame_id", Id),
    required("made_at", UtcTime),
    required("payload", Json),
)

receivers = sa.Table(
    "receivers",
    schema,
    sa.Column("name", sa.Text, primary_key=True),
    required("watch", Json),
    required("sent_to", Id),  # The last event that it has, or does not want.
    required("heard_at", UtcTime),  # From a process that delivers to it.
    sa.Column("url", sa.Text),  # Only a webhook's address is stored.
    sa.Column("secret", sa.Text),
    sa.Column("lease", sa.Text),
    sa.Column("leased_until", UtcTime),
    required("failures", sa.Integer, server_default="0"),  # In a row.
    sa.Column("error", sa.Text),
    flag("is_disabled"),
    required("refused", Id, server_default="0"),  # Events that it would not take.
    required("lost", Id, server_default="0"),  # Events that expired before it took them.
)

# The event state of each source that has sent a live frame.
live_states = sa.Table(
    "live_states",
    schema,
    sa.Column("source", sa.Text, primary_key=True),
    required("state", Json),
    required("version", Id),
    sa.Column("wakes_at", UtcTime),  # When something may be due with no new frame.
)
