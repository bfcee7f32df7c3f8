"""The private tables of tracks, zones and lines.

A *sequence* is a run of frames that may follow one another: a source's video or bag, or all the
rest of its frames. Within one, frames are in the order of `seen_at` and then of their ids.
"""

from datetime import timedelta

import sqlalchemy as sa

from whatsit.storage.schema import (
    Id,
    Json,
    UtcTime,
    flag,
    index_where,
    numbered_table,
    required,
    schema,
)
from whatsit.storage.tables import concepts, frames, stored_things

LONG = timedelta(minutes=10)


def _frame_key() -> sa.Column[int]:
    return sa.Column(
        "frame_id", Id, sa.ForeignKey(frames.c.id, ondelete="CASCADE"), primary_key=True
    )


tracker_inputs = sa.Table(
    "tracker_inputs",
    schema,
    _frame_key(),
    required("sequence", Id),
    required("seen_at", UtcTime),
    required("data", sa.LargeBinary),
    sa.Column("removed", sa.LargeBinary),  # The detections of things that an edit took away.
    sa.Index("snapshots_in_order", "sequence", "seen_at", "frame_id"),
)

# Frames that wait to be followed, for the first time or again.
tracking_queue = sa.Table(
    "tracking_queue",
    schema,
    _frame_key(),
    required("source", sa.Text),
    required("seen_at", UtcTime),
    required("emits_events", sa.Boolean),  # It is live, and its events are still to come.
    required("queued_at", UtcTime),
    sa.Index("unfollowed_in_order", "source", "emits_events", "seen_at", "frame_id"),
)

# The tracker's state after some frames. One with no tracker input is where replays begin.
checkpoints = sa.Table(
    "checkpoints",
    schema,
    sa.Column("frame_id", Id, primary_key=True, autoincrement=False),
    required("source", sa.Text, index=True),
    required("sequence", Id),
    required("seen_at", UtcTime),
    required("tracks", sa.LargeBinary),
    required("notes", sa.Text),
    sa.Index("checkpoints_in_order", "sequence", "seen_at", "frame_id"),
)

# The rows behind the view `tracks`. They sum up their things, and outlive them.
stored_tracks = sa.Table(
    "stored_tracks",
    schema,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    required("source", sa.Text),
    required("concept_id", Id, sa.ForeignKey(concepts.c.id)),
    required("first_seen", UtcTime, index=True),
    required("last_seen", UtcTime),
    required("frames", Id),
    required("best_thing_id", Id, index=True),
    required("best_merit", sa.Double),
    required("best_seen_at", UtcTime),
    required("votes", Json),  # Pairs of a concept's id and a weight.
    flag("is_open"),
    flag("is_long"),  # It lasts for over `LONG`.
    sa.Index("tracks_by_source", "source", "first_seen"),
    sa.Index("tracks_in_order", "source", "id"),
    index_where(
        "tracks_long", sa.column("is_long", sa.Boolean) == sa.true(), "source", "last_seen"
    ),
)

track_things = sa.Table(
    "track_things",
    schema,
    sa.Column(
        "thing_id", Id, sa.ForeignKey(stored_things.c.id, ondelete="CASCADE"), primary_key=True
    ),
    required("track_id", Id),
    required("seen_at", UtcTime),
    sa.Index("track_things_in_order", "track_id", "seen_at"),
)

shapes = numbered_table(
    "shapes",
    required("source", sa.Text),
    required("kind", sa.Text),  # zone or line
    required("name", sa.Text),
    required("points", Json),
    sa.Column("loiter_s", sa.Double),
    # A shape that is moved gets a new id, so that no track crosses it by its moving.
    sa.Column("first_id", Id),  # Then this is the one that its passages have.
    flag("is_removed"),  # It is kept for its passages, in case it is restored.
    sa.UniqueConstraint("source", "kind", "name", name="shapes_identity"),
)

# The rows behind `crossings` and `zone_visits`. Those of a purged shape go with their tracks.
passages = numbered_table(
    "passages",
    required("track_id", Id, sa.ForeignKey(stored_tracks.c.id, ondelete="CASCADE"), index=True),
    required("shape_id", Id),
    required("frame_id", Id, index=True),  # At which it was believed.
    required("direction", sa.Text),
    required("passed_at", UtcTime),
    sa.Column("entered_at", UtcTime),  # For leaving a zone.
    sa.Index("passages_by_time", "shape_id", "passed_at"),
)
