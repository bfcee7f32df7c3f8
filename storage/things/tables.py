"""The private tables of what each source looks for, and of what it has learnt."""

import sqlalchemy as sa

from whatsit.storage.schema import Id, Json, numbered_table, required, schema

vocabularies = numbered_table(
    "vocabularies",
    required("source", sa.Text),  # Empty for every source.
    required("name", sa.Text),
    # With an edit, the name is looked for only while that edit is in force.
    sa.Column("edit_id", Id, sa.ForeignKey("edits.id", ondelete="CASCADE"), index=True),
    sa.Index("vocabularies_by_source", "source", "name"),
)

# These two can be made again from people's decisions and the images.
heads = sa.Table(
    "heads",
    schema,
    sa.Column("source", sa.Text, primary_key=True),
    required("fitted_to", sa.Text),  # A hash of the models, the names and the decisions.
    required("weights", sa.LargeBinary),
    required("report", Json),
)

image_candidates = sa.Table(
    "image_candidates",
    schema,
    sa.Column(
        "image", sa.Text, sa.ForeignKey("images.digest", ondelete="CASCADE"), primary_key=True
    ),
    required("made_by", sa.Text),
    required("data", sa.LargeBinary),
)
