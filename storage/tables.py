"""The private tables of frames, labels and the corpus. The other subjects have theirs apart."""

import sqlalchemy as sa

from whatsit.domain.reports import GAP
from whatsit.storage.schema import (
    Id,
    Json,
    UtcTime,
    box_edges,
    flag,
    index_where,
    numbered_table,
    required,
    schema,
)

REVISION = "0013"  # The migration that brings a database to the tables as they are declared.


# One row.
deployment = sa.Table(
    "deployment",
    schema,
    sa.Column("store_id", sa.Text),
    sa.Column("encoder", sa.Text),
    required("corpus_version", Id),
    required("fed_back_to", Id),  # The last frame whose caption was considered for the corpus.
)

# One row, on the commits of results.
last_commit = sa.Table(
    "last_commit",
    schema,
    sa.Column("ordered_at", UtcTime),  # Every later commit has a greater `finished_at`.
    sa.Column("made_at", UtcTime),  # What the clock said at about the latest.
)

jobs = sa.Table(
    "jobs", schema, sa.Column("name", sa.Text, primary_key=True), required("ran_at", UtcTime)
)

cameras = sa.Table(
    "cameras",
    schema,
    sa.Column("source", sa.Text, primary_key=True),
    required("url", sa.Text),
    flag("is_insecure"),
    sa.Column("lease", sa.Text),  # Of the server that reads it.
    sa.Column("leased_until", UtcTime),
)

workers = sa.Table(
    "workers",
    schema,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("role", sa.Text, primary_key=True),
    sa.Column("corpus_version", Id),
    required("seen_at", UtcTime),
    sa.Column("runs_on", sa.Text),  # Its models' device and precision.
)

images = sa.Table(
    "images",
    schema,
    sa.Column("digest", sa.Text, primary_key=True),
    required("bytes", Id),
    required("received_at", UtcTime),  # With the latest frame that has it.
    # The source whose live frame brought it, or `usage.IMPORTS` once any import has it.
    required("source", sa.Text, server_default=""),
    required("standing", sa.Integer, server_default="0"),  # A `usage.Tier`.
    sa.Index("images_in_line", "standing", "source", "received_at"),
)

# A row for each live frame. It outlives the frame while a track or a sighting of it is kept.
live_frames = sa.Table(
    "live_frames",
    schema,
    sa.Column("frame_id", Id, primary_key=True, autoincrement=False),
    required("source", sa.Text),
    required("tier", sa.Integer),
    required("bytes", sa.Integer),
    sa.Column("seen_at", UtcTime),  # Only in the last tier.
    sa.Index("live_frames_in_line", "tier", "source", "frame_id"),
)

usage = sa.Table(
    "usage",
    schema,
    sa.Column("source", sa.Text, primary_key=True),
    sa.Column("tier", sa.Integer, primary_key=True),
    sa.Column("shard", sa.Integer, primary_key=True),
    required("bytes", Id),
)

tokens = sa.Table(
    "tokens",
    schema,
    sa.Column("name", sa.Text, primary_key=True),
    required("digest", sa.Text, unique=True),
    required("scopes", sa.Text),
    required("created_at", UtcTime),
    sa.Column("revoked_at", UtcTime),
    sa.Column("sources", Json),  # Those that it was given and is limited to, if any.
)

source_states = sa.Table(
    "source_states",
    schema,
    sa.Column("source", sa.Text, primary_key=True),
    sa.Column("timezone", sa.Text),
    sa.Column("named_zone", sa.Text),  # The latest that was given, though a trap keeps one offset.
    required("gap_s", sa.Double, default=GAP),
    required("accepted", Id, default=0),
    required("skipped", Id, default=0),
    required("dropped", Id, default=0),
    sa.Column("last_frame_at", UtcTime),
    sa.Column("last_heard_at", UtcTime),
    sa.Column("error", sa.Text),
    sa.Column("began_by", sa.Text),  # A token's name, `UNCLAIMED`, or NULL with no token.
    required("things", sa.Boolean, server_default=sa.true()),
    sa.Column("clock", Json),  # What is known of its sender's clock.
    flag("finds_everyday"),
    flag("is_shared"),  # Its vocabulary, and people's boxes in it, hold for every source.
    required("unplaced", Id, server_default="0"),  # Frames whose pose or depth could not be used.
    sa.Column("position_error", sa.Text),  # The latest cause of that.
    flag("reads"),
)

frames = numbered_table(
    "frames",
    required("source", sa.Text),
    required("key", sa.Text),
    sa.Column("image", sa.Text),  # Its digest in the store; NULL for a refusal.
    sa.Column("path", sa.Text),
    sa.Column("offset_s", sa.Double),
    required("captured_at", UtcTime),
    required("utc_offset_s", sa.Integer),
    required("time_origin", sa.Text),
    required("time_suspect", sa.Boolean),
    sa.Column("seen_at", UtcTime),  # Its place in sightings; NULL if no clock can be trusted.
    required("local_date", sa.Date),
    required("received_at", UtcTime),
    required("metadata", Json),
    *box_edges(),
    sa.Column("burst", sa.Text),
    flag("has_motion_box"),
    sa.Column("quiet_s", sa.Double),
    flag("is_sealed"),  # As its sighting is.
    required("pace", sa.Text),  # Its `Priority`.
    required("turn", Id),  # Its place in the queue.
    required("state", sa.Text),  # pending, done, failed or dropped
    required("attempts", sa.Integer, default=0),
    sa.Column("lease", sa.Text),
    sa.Column("leased_until", UtcTime),
    sa.Column("reason", sa.Text),
    flag("is_live"),
    flag("is_best"),  # Of the frames in its sighting that retention has come to.
    sa.UniqueConstraint("source", "key", name="frames_identity"),
    sa.Index("frames_in_turn", "state", "turn", "id"),
    sa.Index("frames_in_lane", "state", "source", "pace", "turn"),
    sa.Index("frames_in_order", "source", "seen_at", "id"),
    sa.Index("frames_in_burst", "burst"),
    sa.Index("frames_by_time", "captured_at"),
    sa.Index("frames_by_date", "local_date", "source"),
    sa.Index("frames_by_source", "source", "id"),
    sa.Index("frames_by_image", "image", "state"),
    index_where("frames_failed", sa.column("state") == "failed", "state", "id"),
    index_where(
        "frames_best", sa.column("is_best", sa.Boolean) == sa.true(), "source", "is_best", "seen_at"
    ),
)


results = sa.Table(
    "results",
    schema,
    sa.Column("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("raw_label", sa.Text),
    sa.Column("arrival_label", sa.Text),
    sa.Column("concept_id", Id, sa.ForeignKey("concepts.id")),
    sa.Column("corrected_id", Id, sa.ForeignKey("concepts.id"), index=True),
    sa.Column("confidence", sa.Double),
    sa.Column("caption", sa.Text),
    required("embedding", sa.LargeBinary),
    required("embedded_by", sa.Text),  # A rebuild may embed it again, with another encoder.
    required("needs_image", sa.Boolean),  # Its label cannot be found from its embedding alone.
    sa.Column("prototype_id", Id, index=True),  # Where it voted. That may since have been evicted.
    sa.Column("forgotten_by", Id, sa.ForeignKey("edits.id")),
    required("encoder", sa.Text),
    sa.Column("captioner", sa.Text),
    required("corpus_version", Id),
    required("finished_at", UtcTime, index=True),
    sa.Column("width", sa.Integer),
    sa.Column("height", sa.Integer),
    sa.Column("detector_version", sa.Text),  # The models and corpus that searched it for things.
    flag("is_thinned"),  # Retention has deleted some of its things.
    sa.Column("answered_by", sa.Text),  # The encoder, questions and examples that it was put to.
    sa.Column("read_by", sa.Text),
    sa.Index("results_by_concept", "concept_id", "frame_id"),
    index_where(
        "results_forgotten", sa.column("forgotten_by").is_not(None), "forgotten_by", "frame_id"
    ),
)

# The rows behind the view `things`. The frame's source and times are copied, for the indexes.
stored_things = numbered_table(
    "stored_things",
    required("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), index=True),
    required("concept_id", Id, sa.ForeignKey("concepts.id")),  # A person's, if it is verified.
    required("named_id", Id),  # The concept that the models gave it.
    sa.Column("prototype_id", Id),
    required("captured_at", UtcTime),
    sa.Column("seen_at", UtcTime),
    required("confidence", sa.Double),
    *box_edges(nullable=False),
    flag("is_verified"),
    sa.Column("verified_by", Id),  # The edit that corrected it.
    flag("is_confirmed"),  # A person verified the trap's picture that it is the subject of.
    required("source", sa.Text),
    required("raw_label", sa.Text),
    sa.Column("part_of", Id),  # The thing of the same frame that wears or carries it.
    flag("is_added"),  # By a person. Then it has no vector.
    sa.Column("moved_from", Json),  # Its first box, if a person has moved it.
    sa.Index("things_by_time", "concept_id", "captured_at"),
    sa.Index("things_last_seen", "concept_id", "source", "seen_at", "id"),
    sa.Index("things_by_source", "source", "id"),
    index_where("things_voting", sa.column("prototype_id").is_not(None), "prototype_id"),
)

last_things = sa.Table(
    "last_things",
    schema,
    sa.Column("source", sa.Text, primary_key=True),
    sa.Column("concept_id", Id, primary_key=True),
    required("thing_id", Id),
    required("frame_id", Id, index=True),
    required("seen_at", UtcTime),
    required("captured_at", UtcTime),
    sa.Index("last_things_in_order", "captured_at", "thing_id"),
)

# What a thing is named from. It is kept apart, so that queries read narrow rows.
thing_vectors = sa.Table(
    "thing_vectors",
    schema,
    sa.Column(
        "thing_id", Id, sa.ForeignKey("stored_things.id", ondelete="CASCADE"), primary_key=True
    ),
    required("vector", sa.LargeBinary),
    required("embedded_by", sa.Text),
    required("scores", Json),
    sa.Column("appearance", sa.LargeBinary),
)

# Things that an edit took away, with all that an undo puts back. No other query has to skip them.
removed_things = sa.Table(
    "removed_things",
    schema,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    required("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), index=True),
    *(
        sa.Column(column.name, column.type)
        for column in (*stored_things.c, *thing_vectors.c)
        if column.name not in ("id", "frame_id", "thing_id")
    ),
    sa.Column("track_id", Id),
    sa.Column("tracked_at", UtcTime),
    sa.Column("taught_names", Json),
    flag("is_rejected"),
)

# A row for each frame that is complete, or has a verified or a rejected thing.
annotated_frames = sa.Table(
    "annotated_frames",
    schema,
    sa.Column("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), primary_key=True),
    required("source", sa.Text),
    required("decided_at", UtcTime),
    sa.Column("complete_for", Json),  # Every thing of these labels has a box. NULL if not complete.
    sa.Index("annotated_frames_in_order", "source", "decided_at", "frame_id"),
)

# The rows behind the view `sightings`.
stored_sightings = numbered_table(
    "visits",
    required("source", sa.Text),
    required("concept_id", Id, sa.ForeignKey("concepts.id")),
    required("first_seen", UtcTime, index=True),
    required("first_frame_id", Id),
    required("last_seen", UtcTime),
    required("last_frame_id", Id),
    required("local_date", sa.Date),
    required("frames", Id),
    flag("is_sealed"),  # A frame of it has expired.
    flag("is_cut"),  # It is sealed, and the rest of it is still to be.
    index_where("visits_cut", sa.column("is_cut", sa.Boolean) == sa.true(), "is_cut"),
    sa.Index("visits_by_source", "source", "last_seen"),
    sa.Index("visits_by_concept", "concept_id", "last_seen"),
)

other_labels = sa.Table(
    "other_labels",
    schema,
    sa.Column("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("concept_id", Id, sa.ForeignKey("concepts.id"), primary_key=True, index=True),
    sa.Column("role", sa.Text, primary_key=True),  # also or runner_up
    required("confidence", sa.Double),
    *box_edges(),
)

concepts = numbered_table(
    "concepts",
    required("name", sa.Text, unique=True),
    # Set by a rename or a merge. It never points at a concept that has one itself.
    sa.Column("shown_as", Id, sa.ForeignKey("concepts.id"), index=True),
)

concept_kinds = sa.Table(
    "concept_kinds",
    schema,
    sa.Column("concept_id", Id, sa.ForeignKey("concepts.id"), primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
)

prototypes = numbered_table(
    "prototypes",
    required("concept_id", Id, sa.ForeignKey("concepts.id"), index=True),
    required("vector", sa.LargeBinary),
    required("weight", sa.Double),
    required("frames", Id),
    required("corpus_version", Id),
    required("first_seen", UtcTime),
    required("last_seen", UtcTime, index=True),
    flag("of_things"),  # Then `frames` counts things.
)

tallies = sa.Table(
    "tallies",
    schema,
    sa.Column(
        "prototype_id", Id, sa.ForeignKey("prototypes.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("source", sa.Text, primary_key=True),
    required("total", sa.LargeBinary),
    required("frames", Id),
    flag("is_stale"),  # Votes were withdrawn or restored, and it has not been recounted yet.
    index_where("tallies_stale", sa.column("is_stale", sa.Boolean) == sa.true(), "is_stale"),
)

# A batch's `Votes` for a prototype that another worker was writing.
pending_votes = numbered_table(
    "pending_votes",
    required("prototype_id", Id, sa.ForeignKey("prototypes.id", ondelete="CASCADE"), index=True),
    required("total", sa.LargeBinary),
    required("weight", sa.Double),
    required("frames", Id),
    sa.Column("concept_id", Id),
    required("corpus_version", Id),
    required("cast_at", UtcTime),
)

# A row for each example. Those with the same `edit_id` are one lesson.
lessons = numbered_table(
    "lessons",
    required("concept_id", Id, sa.ForeignKey("concepts.id")),
    required("edit_id", Id, sa.ForeignKey("edits.id")),
    required("image", sa.Text, index=True),
    *box_edges(),
    required("vector", sa.LargeBinary),
    sa.Column("scene", sa.LargeBinary),
    required("least_match", sa.Double),
    flag("of_things"),
    required("about", sa.Text, server_default="individual"),
    sa.Column("sources", Json),
    flag("is_counter"),
    sa.Column("kind", sa.Text),
    sa.Column("holds", Json),
    sa.Column("thing", Json),  # The plain fields of its `ThingViews`.
    sa.Column("thing_vectors", sa.LargeBinary),
    sa.Column("appearance", sa.LargeBinary),
    sa.Column("removed_by", Id),  # The edit that removed it, or its own if that was undone.
    sa.Column("text", sa.Text),  # It names whatever bears this, and has no image and no vector.
    sa.Index("lessons_by_edit", "edit_id", "concept_id"),
)

# The names that lessons gave a frame or a thing, in order, and the one that it had before them.
taught_names = numbered_table(
    "taught_names",
    required("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), index=True),
    sa.Column("thing_id", Id, sa.ForeignKey("stored_things.id", ondelete="CASCADE"), index=True),
    sa.Column("lesson_id", Id),  # NULL for the name before them.
    sa.Column("label", sa.Text),
    sa.Column("confidence", sa.Double),
    flag("needs_image"),
    sa.Index("taught_names_by_lesson", "lesson_id", "frame_id"),
)

# Where a lesson's image came from, once that frame has expired, so that a deletion can find it.
lesson_origins = sa.Table(
    "lesson_origins",
    schema,
    sa.Column(
        "image", sa.Text, sa.ForeignKey("images.digest", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("source", sa.Text, primary_key=True),
    required("captured_at", UtcTime),
)

edits = numbered_table(
    "edits",
    required("description", sa.Text),
    required("made_at", UtcTime),
    required("before", Json),  # An `Edit` that undoes it, or redoes it once it is undone.
    flag("is_undone"),
    sa.Column("dropped_at", UtcTime, index=True),  # When it was undone, or took back another.
)

segments = numbered_table(
    "segments",
    required("file", sa.Text),  # Its digest in the store.
    required("captions", sa.Integer),  # In the file: more than in its batches, after a removal.
    required("is_starter", sa.Boolean),
)

appends = numbered_table(
    "appends",
    required("origin", sa.Text, index=True),
    required("added_at", UtcTime),
    required("complete", sa.Boolean),  # All of its captions have been recorded.
    sa.Column("version", Id),  # That of the corpus when its latest batch came into use.
)

batches = numbered_table(
    "batches",
    required("append_id", Id, sa.ForeignKey("appends.id"), index=True),
    required("captions", sa.Integer),
    sa.Column("segment_id", Id, sa.ForeignKey("segments.id"), index=True),  # NULL until embedded.
    flag("was_damaged"),
)

captions = sa.Table(
    "captions",
    schema,
    sa.Column("digest", sa.LargeBinary, primary_key=True),  # An index cannot hold a long text.
    required("batch_id", Id, sa.ForeignKey("batches.id", ondelete="CASCADE"), index=True),
    required("text", sa.Text),
    required("is_name", sa.Boolean),
)

name_lists = numbered_table(
    "name_lists",
    required("source", sa.Text, unique=True),
    required("segment", sa.LargeBinary),
)


# Edits, shifts and deletions that reach many frames, and are applied in steps.
changes = numbered_table("changes", required("kind", sa.Text), required("state", Json))

# The search index. Each block has the frames whose ids are above `after`, up to `last`.
index_blocks = numbered_table(
    "index_blocks",
    required("after", Id),
    required("last", Id, unique=True),
    sa.Column("encoder", sa.Text),
    required("vectors", sa.Integer),
    sa.Column("data", sa.LargeBinary),
)

# Frames that have changed or gone since their block was built.
changed_frames = numbered_table(
    "changed_frames", required("frame_id", Id, index=True), required("changed_at", UtcTime)
)

# Running sums, so that nothing has to count the history.
totals = sa.Table(
    "totals",
    schema,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("part", sa.Text, primary_key=True),
    required("amount", Id),
)

# The files that `ingest` has taken from each folder. They are restored together with the frames.
taken_files = sa.Table(
    "taken_files",
    schema,
    sa.Column("ledger", sa.Text, primary_key=True),
    sa.Column("path_digest", sa.LargeBinary, primary_key=True),
    required("size", Id),
    required("modified_ns", Id),
)
