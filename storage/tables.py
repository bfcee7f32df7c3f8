"""The private tables. The public views over them are defined in the migrations."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

from whatsit.domain.reports import GAP

REVISION = "0003"  # The migration that brings a database to the tables below.


class UtcTime(sa.TypeDecorator[datetime]):
    """SQLite would drop a time's offset without converting it."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC)


Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")  # SQLite only counts up an INTEGER.
Json = sa.JSON(none_as_null=True).with_variant(JSONB(none_as_null=True), "postgresql")

schema = sa.MetaData()


def _table(name: str, *items: sa.schema.SchemaItem) -> sa.Table:
    """A table whose ids are never used twice."""
    key = sa.Column("id", Id, primary_key=True)
    return sa.Table(name, schema, key, *items, sqlite_autoincrement=True)


def _required(name: str, *args: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, nullable=False, **options)


def _box(*, nullable: bool = True) -> list[sa.Column[Any]]:
    edges = ("left", "top", "right", "bottom")
    return [sa.Column(f"box_{edge}", sa.Double, nullable=nullable) for edge in edges]


def _flag(name: str) -> sa.Column[Any]:
    return _required(name, sa.Boolean, server_default=sa.false())


def _index_where(name: str, condition: sa.ColumnElement[bool], *columns: str) -> sa.Index:
    return sa.Index(name, *columns, sqlite_where=condition, postgresql_where=condition)


# One row.
deployment = sa.Table(
    "deployment",
    schema,
    sa.Column("store_id", sa.Text),
    sa.Column("encoder", sa.Text),
    _required("corpus_version", Id),
    _required("fed_back_to", Id),  # The last frame whose caption was considered for the corpus.
)

# One row, on the latest commit of results. It outlasts them, so their order never starts again.
last_commit = sa.Table(
    "last_commit",
    schema,
    sa.Column("ordered_at", UtcTime),  # Their `finished_at`, which stays ahead after a wrong clock.
    sa.Column("made_at", UtcTime),  # What the clock said.
)

jobs = sa.Table(
    "jobs", schema, sa.Column("name", sa.Text, primary_key=True), _required("ran_at", UtcTime)
)

workers = sa.Table(
    "workers",
    schema,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("role", sa.Text, primary_key=True),
    sa.Column("corpus_version", Id),
    _required("seen_at", UtcTime),
)

images = sa.Table(
    "images",
    schema,
    sa.Column("digest", sa.Text, primary_key=True),
    _required("bytes", Id),
    _required("received_at", UtcTime),  # With the latest frame that has it.
    _flag("is_live"),  # Only live frames have it.
    _required("standing", sa.Integer, server_default="0"),  # See `images.Standing`.
    sa.Index("images_in_line", "standing", "is_live", "received_at"),
)

tokens = sa.Table(
    "tokens",
    schema,
    sa.Column("name", sa.Text, primary_key=True),
    _required("digest", sa.Text, unique=True),
    _required("scopes", sa.Text),
    _required("created_at", UtcTime),
    sa.Column("revoked_at", UtcTime),
    sa.Column("sources", Json),  # Those that it was given and is limited to, if any.
)

source_states = sa.Table(
    "source_states",
    schema,
    sa.Column("source", sa.Text, primary_key=True),
    sa.Column("timezone", sa.Text),
    _required("gap_s", sa.Double, default=GAP),
    _required("accepted", Id, default=0),
    _required("skipped", Id, default=0),
    _required("dropped", Id, default=0),
    sa.Column("last_frame_at", UtcTime),
    sa.Column("last_heard_at", UtcTime),
    sa.Column("error", sa.Text),
    sa.Column("began_by", sa.Text),  # A token's name, `UNCLAIMED`, or NULL with no token.
    _required("things", sa.Boolean, server_default=sa.true()),
)

frames = _table(
    "frames",
    _required("source", sa.Text),
    _required("key", sa.Text),
    sa.Column("image", sa.Text),  # Its digest in the store; NULL for a refusal.
    sa.Column("path", sa.Text),
    sa.Column("offset_s", sa.Double),
    _required("captured_at", UtcTime),
    _required("utc_offset_s", sa.Integer),
    _required("time_origin", sa.Text),
    _required("time_suspect", sa.Boolean),
    sa.Column("seen_at", UtcTime),  # Its place in sightings; NULL if no clock can be trusted.
    _required("local_date", sa.Date),
    _required("received_at", UtcTime),
    _required("metadata", Json),
    *_box(),
    sa.Column("burst", sa.Text),
    _flag("is_tracked"),
    _required("is_empty", sa.Boolean),
    _flag("is_sealed"),  # As its sighting is.
    _required("pace", sa.Text),  # Its `Priority`.
    _required("turn", Id),  # Its place in the queue.
    _required("state", sa.Text),  # pending, done, failed or dropped
    _required("attempts", sa.Integer, default=0),
    sa.Column("lease", sa.Text),
    sa.Column("leased_until", UtcTime),
    sa.Column("reason", sa.Text),
    _flag("is_live"),
    _flag("is_best"),  # Of the frames in its sighting that retention has come to.
    sa.UniqueConstraint("source", "key", name="frames_identity"),
    sa.Index("frames_in_turn", "state", "turn", "id"),
    sa.Index("frames_in_lane", "state", "source", "pace", "turn"),
    sa.Index("frames_in_order", "source", "seen_at", "id"),
    sa.Index("frames_in_burst", "burst"),
    sa.Index("frames_by_time", "captured_at"),
    sa.Index("frames_by_date", "local_date", "source"),
    sa.Index("frames_by_source", "source", "id"),
    sa.Index("frames_by_image", "image", "state"),
    _index_where("frames_failed", sa.column("state") == "failed", "state", "id"),
    _index_where("frames_live", sa.column("is_live", sa.Boolean) == sa.true(), "is_live", "id"),
    _index_where(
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
    _required("embedding", sa.LargeBinary),
    _required("embedded_by", sa.Text),  # A rebuild may embed it again, with another encoder.
    _required("needs_image", sa.Boolean),  # Its label cannot be found from its embedding alone.
    sa.Column("prototype_id", Id, index=True),  # Where it voted. That may since have been evicted.
    sa.Column("forgotten_by", Id, sa.ForeignKey("edits.id")),
    _required("encoder", sa.Text),
    sa.Column("captioner", sa.Text),
    _required("corpus_version", Id),
    _required("finished_at", UtcTime, index=True),  # It rises with every commit.
    sa.Column("width", sa.Integer),
    sa.Column("height", sa.Integer),
    sa.Column("things_by", sa.Text),  # The models and the corpus that searched it for things.
    sa.Index("results_by_concept", "concept_id", "frame_id"),
    _index_where(
        "results_forgotten", sa.column("forgotten_by").is_not(None), "forgotten_by", "frame_id"
    ),
)

# The rows behind the view `things`. The frame's source and times are copied, for the indexes.
stored_things = _table(
    "stored_things",
    _required("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), index=True),
    _required("concept_id", Id, sa.ForeignKey("concepts.id")),  # A person's, if it is verified.
    _required("named_id", Id),  # The concept that the models gave it.
    sa.Column("prototype_id", Id),
    _required("captured_at", UtcTime),
    sa.Column("seen_at", UtcTime),
    _required("confidence", sa.Double),
    *_box(nullable=False),
    _flag("is_verified"),
    _required("source", sa.Text),
    _required("raw_label", sa.Text),
    sa.Index("things_by_time", "concept_id", "captured_at"),
    sa.Index("things_last_seen", "concept_id", "source", "seen_at", "id"),
    _index_where("things_voting", sa.column("prototype_id").is_not(None), "prototype_id"),
)

# What a thing is named from. It is kept apart, so that queries read narrow rows.
thing_vectors = sa.Table(
    "thing_vectors",
    schema,
    sa.Column(
        "thing_id", Id, sa.ForeignKey("stored_things.id", ondelete="CASCADE"), primary_key=True
    ),
    _required("vector", sa.LargeBinary),
    _required("embedded_by", sa.Text),
    _required("clue", Json),
)

# The rows behind the view `sightings`.
stored_sightings = _table(
    "visits",
    _required("source", sa.Text),
    _required("concept_id", Id, sa.ForeignKey("concepts.id")),
    _required("first_seen", UtcTime, index=True),
    _required("first_frame_id", Id),
    _required("last_seen", UtcTime),
    _required("last_frame_id", Id),
    _required("local_date", sa.Date),
    _required("frames", Id),
    _flag("is_sealed"),  # A frame of it has expired.
    _flag("is_cut"),  # It is sealed, and the rest of it is still to be.
    _index_where("visits_cut", sa.column("is_cut", sa.Boolean) == sa.true(), "is_cut"),
    sa.Index("visits_by_source", "source", "last_seen"),
    sa.Index("visits_by_concept", "concept_id", "last_seen"),
)

alerts = sa.Table(
    "alerts",
    schema,
    sa.Column("rule", sa.Text, primary_key=True),  # A hash of where it publishes, and what.
    _required("followed_to", UtcTime),  # A result's `finished_at`.
    _required("present", Json),
)

other_labels = sa.Table(
    "other_labels",
    schema,
    sa.Column("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("concept_id", Id, sa.ForeignKey("concepts.id"), primary_key=True, index=True),
    _required("role", sa.Text),  # also or runner_up
    _required("confidence", sa.Double),
    *_box(),
)

concepts = _table(
    "concepts",
    _required("name", sa.Text, unique=True),
    # Set by a rename or a merge. It never points at a concept that has one itself.
    sa.Column("shown_as", Id, sa.ForeignKey("concepts.id"), index=True),
)

concept_kinds = sa.Table(
    "concept_kinds",
    schema,
    sa.Column("concept_id", Id, sa.ForeignKey("concepts.id"), primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
)

prototypes = _table(
    "prototypes",
    _required("concept_id", Id, sa.ForeignKey("concepts.id"), index=True),
    _required("vector", sa.LargeBinary),
    _required("weight", sa.Double),
    _required("frames", Id),
    _required("corpus_version", Id),
    _required("first_seen", UtcTime),
    _required("last_seen", UtcTime, index=True),
    _flag("of_things"),  # Then `frames` counts things.
)

tallies = sa.Table(
    "tallies",
    schema,
    sa.Column(
        "prototype_id", Id, sa.ForeignKey("prototypes.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("source", sa.Text, primary_key=True),
    _required("total", sa.LargeBinary),
    _required("frames", Id),
    _flag("is_stale"),  # Votes were withdrawn or restored, and it has not been recounted yet.
    _index_where("tallies_stale", sa.column("is_stale", sa.Boolean) == sa.true(), "is_stale"),
)

lessons = _table(
    "lessons",
    _required("concept_id", Id, sa.ForeignKey("concepts.id")),
    _required("edit_id", Id, sa.ForeignKey("edits.id")),
    _required("image", sa.Text, index=True),
    *_box(),
    _required("vector", sa.LargeBinary),
    sa.Column("scene", sa.LargeBinary),
    _required("least_match", sa.Double),
    _flag("of_things"),
    sa.Index("lessons_by_edit", "edit_id", "concept_id"),
)

edits = _table(
    "edits",
    _required("description", sa.Text),
    _required("made_at", UtcTime),
    _required("before", Json),  # What undo restores.
    _flag("is_undone"),  # Its votes are still being restored.
)

segments = _table(
    "segments",
    _required("file", sa.Text),  # Its digest in the store.
    _required("captions", sa.Integer),  # In the file: more than in its batches, after a removal.
    _required("is_starter", sa.Boolean),
)

appends = _table(
    "appends",
    _required("origin", sa.Text, index=True),
    _required("added_at", UtcTime),
    _required("complete", sa.Boolean),  # All of its captions have been recorded.
    sa.Column("version", Id),  # That of the corpus when its latest batch came into use.
)

batches = _table(
    "batches",
    _required("append_id", Id, sa.ForeignKey("appends.id"), index=True),
    _required("captions", sa.Integer),
    sa.Column("segment_id", Id, sa.ForeignKey("segments.id"), index=True),  # NULL until embedded.
    _flag("was_damaged"),
)

captions = sa.Table(
    "captions",
    schema,
    sa.Column("digest", sa.LargeBinary, primary_key=True),  # An index cannot hold a long text.
    _required("batch_id", Id, sa.ForeignKey("batches.id", ondelete="CASCADE"), index=True),
    _required("text", sa.Text),
    _required("is_name", sa.Boolean),
)

name_lists = _table(
    "name_lists",
    _required("source", sa.Text, unique=True),
    _required("segment", sa.LargeBinary),
)


# Edits, shifts and deletions that reach many frames, and are applied in steps.
changes = _table("changes", _required("kind", sa.Text), _required("state", Json))

# Running sums, so that nothing has to count the history.
totals = sa.Table(
    "totals",
    schema,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("part", sa.Text, primary_key=True),
    _required("amount", Id),
)

# The files that `ingest` has taken from each folder. They are restored together with the frames.
taken_files = sa.Table(
    "taken_files",
    schema,
    sa.Column("ledger", sa.Text, primary_key=True),
    sa.Column("path_digest", sa.LargeBinary, primary_key=True),
    _required("size", Id),
    _required("modified_ns", Id),
)
