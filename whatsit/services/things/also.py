"""The `also` rows of `frame_labels`, which are drawn from a frame's things."""

from collections.abc import Collection

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY, OTHER
from whatsit.language.lexicon import load_lexicon
from whatsit.storage.frames.results import OtherLabel, replace_also, subjects_of_searched
from whatsit.storage.things.stored import stored_in


def draw_also(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Each label stands once, for its surest thing. The subject and its kinds are left out."""
    if not (subjects := subjects_of_searched(db, frame_ids)):
        return
    surest: dict[int, dict[str, OtherLabel]] = {frame_id: {} for frame_id in subjects}
    for thing in sorted(stored_in(db, subjects), key=lambda thing: thing.confidence):
        subject = subjects[thing.frame_id] or ""
        if thing.label not in (EMPTY, OTHER, subject, *load_lexicon().kinds_of(subject)):
            surest[thing.frame_id][thing.label] = OtherLabel(
                thing.label, thing.confidence, thing.box
            )
    replace_also(db, {frame_id: theirs.values() for frame_id, theirs in surest.items()})
