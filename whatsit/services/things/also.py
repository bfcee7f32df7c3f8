"""The `also` rows of `frame_labels`, which are drawn from a frame's things."""

from collections.abc import Collection

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY, OTHER
from whatsit.language.lexicon import load_lexicon
from whatsit.storage.frames.results import OtherLabel, replace_also, subjects_of_searched
from whatsit.storage.things.stored import named_in


def draw_also(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Each label stands once, for its surest thing. The subject and its kinds are left out."""
    if not (subjects := subjects_of_searched(db, frame_ids)):
        return
    things, also = named_in(db, subjects), {}
    for frame_id, subject in subjects.items():
        left_out = {EMPTY, OTHER, subject, *load_lexicon().kinds_of(subject or "")}
        ranked = sorted(things.get(frame_id, []), key=lambda thing: thing.confidence)
        surest = {thing.label: thing for thing in ranked if thing.label not in left_out}
        also[frame_id] = [OtherLabel(t.label, t.confidence, t.box) for t in surest.values()]
    replace_also(db, also)
