"""The private tables of camera traps."""

import sqlalchemy as sa

from whatsit.storage.schema import Id, Json, flag, index_where, numbered_table, required, schema

IS_QUEUED = sa.column("queued") > sa.literal_column("0")

review_entries = numbered_table(
    "review_entries",
    required("source", sa.Text),
    required("verified", sa.Boolean),
    required("is_plain", sa.Boolean),  # None of its pictures is withheld.
    required("confidence", sa.Double),
    required("first_frame_id", Id),
    sa.Column("concept_id", Id),
    required("pictures", sa.Integer),
    sa.Index("review_in_order", "source", "verified", "is_plain", "confidence", "first_frame_id"),
    sa.Index("review_by_concept", "source", "concept_id", "verified", "pictures"),
)

# A row for each frame that came from a card. Those of revision 0001 have only a `file_name`.
card_frames = sa.Table(
    "card_frames",
    schema,
    sa.Column("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), primary_key=True),
    required("source", sa.Text),
    sa.Column("file_name", sa.Text),
    sa.Column("original", sa.Text, index=True),
    sa.Column("root", sa.Text),
    sa.Column("frame_rate", sa.Double),
    sa.Column("masks", Json),
    flag("is_compared"),
    sa.Column("foreground_score", sa.Double),
    sa.Column("imported", Json),  # Another program's boxes and names for it.
    sa.Column("animals", sa.Integer),  # Of any species. NULL until the models have scored it.
    sa.Column("counted", sa.Integer),  # A person's count for its visit.
    sa.Column("subject", Json),  # The box that a person corrected, if they chose one.
    flag("has_people"),
    flag("is_example"),  # Of a visit that a person verified.
    # How often it has been queued since it was last classified.
    required("queued", sa.Integer, server_default="0"),
    sa.Column("entry_id", Id),  # In `review_entries`.
    sa.Index("card_frames_by_entry", "entry_id", "source", "frame_id"),
    index_where("card_frames_queued", IS_QUEUED, "source", "frame_id"),
    sa.Index("card_frames_in_order", "source", "frame_id"),
    index_where("card_frames_by_name", sa.column("file_name").is_not(None), "file_name"),
    index_where(
        "card_examples", sa.column("is_example", sa.Boolean) == sa.true(), "source", "is_example"
    ),
)

# They are kept apart, so that queries read narrow rows.
card_scores = sa.Table(
    "card_scores",
    schema,
    sa.Column("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), primary_key=True),
    required("scores", Json),
    required("vectors", sa.LargeBinary),
    required("embedded_by", sa.Text),
    sa.Column("box_labels", Json),  # The `boxes` of its `Prediction`.
)

stored_deployments = numbered_table(
    "stored_deployments",
    required("source", sa.Text, index=True),  # The one that it was matched with.
    required("site", sa.Text),
    required("start_s", sa.Double),  # Seconds since 1970, by a clock of the place.
    required("end_s", sa.Double),
    required("given", Json),  # A `TrapDeployment`.
)

deployment_days = sa.Table(
    "deployment_days",
    schema,
    sa.Column(
        "deployment_id",
        Id,
        sa.ForeignKey("stored_deployments.id", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column("local_date", sa.Date, primary_key=True),
)

# The shipped table is copied here only for the labels in use.
scientific_names = sa.Table(
    "scientific_names",
    schema,
    sa.Column("label", sa.Text, primary_key=True),  # In lower case, by the database's own rule.
    sa.Column("source", sa.Text, primary_key=True),  # Whose list gave it, else `EVERY_TRAP`.
    sa.Column("is_users", sa.Boolean, primary_key=True),
    required("name", sa.Text),
)
