"""The private tables of questions, answers and texts.

A `thing_id` has no foreign key, so that the row is there again when a rejection is undone.
"""

import sqlalchemy as sa

from whatsit.storage.schema import Id, Json, UtcTime, box_edges, flag, numbered_table, required

questions = numbered_table(
    "questions",
    required("source", sa.Text, index=True),
    required("name", sa.Text),
    sa.Column("zone", sa.Text),
    sa.Column("kind", sa.Text),
    required("answers", Json),
    required("version", Id),  # Drawn anew when it, its zone or its examples change.
    flag("is_removed"),  # It is kept for its examples and answers, in case it is added again.
)

# Each has its own copy of what it shows, so it outlives its frame.
question_examples = numbered_table(
    "question_examples",
    required("question_id", Id, sa.ForeignKey("questions.id", ondelete="CASCADE"), index=True),
    required("edit_id", Id, sa.ForeignKey("edits.id", ondelete="CASCADE"), index=True),
    required("answer", sa.Text),
    required("image", sa.Text, index=True),  # The digest of the file that it was cut from.
    sa.Column("frame_id", Id, index=True),
    sa.Column("thing_id", Id),
    sa.Column("captured_at", UtcTime),  # That frame's, so that a deletion can find it.
    required("crop", sa.LargeBinary),
    required("vector", sa.LargeBinary),
    required("embedded_by", sa.Text),
    flag("is_in_use"),
)

# The rows behind the view `answers`. Only a few of a track's things have one.
stored_answers = numbered_table(
    "stored_answers",
    required("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), index=True),
    required("question_id", Id, sa.ForeignKey("questions.id", ondelete="CASCADE")),
    sa.Column("thing_id", Id),
    sa.Column("track_id", Id),
    # What this frame shows,
    sa.Column("raw_answer", sa.Text),
    required("shares", Json),
    required("merit", sa.Double),
    flag("is_hidden"),
    sa.Column("taught", sa.Text),
    sa.Column("taught_by", Id),
    # and what its zone's state or its track's vote makes of that.
    sa.Column("answer", sa.Text),
    required("confidence", sa.Double),
    flag("is_verified"),
    sa.Index("answers_by_track", "track_id", "question_id", "id"),
    sa.Index("answers_in_order", "question_id", "id"),
)

stored_texts = numbered_table(
    "stored_texts",
    required("frame_id", Id, sa.ForeignKey("frames.id", ondelete="CASCADE"), index=True),
    sa.Column("thing_id", Id),
    sa.Column("track_id", Id, index=True),
    required("raw_text", sa.Text),
    required("text", sa.Text),  # After its track's vote.
    required("key", sa.Text, index=True),
    required("format", sa.Text),
    required("confidence", sa.Double),
    *box_edges(nullable=False),
    sa.Column("place", Json),  # Within its thing's box.
)
