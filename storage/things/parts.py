"""What `also` and `part_of` are derived from, and writing `part_of`."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.frames import Box
from whatsit.storage.tables import concept_kinds, concepts, stored_things

_own = stored_things.c
_KINDS = (  # One on each line.
    sa.select(sa.func.aggregate_strings(concept_kinds.c.kind, "\n"))
    .where(concept_kinds.c.concept_id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id))
    .scalar_subquery()
)
_PLACED = (
    sa.select(_own.frame_id, _own.id, concepts.c.name, _KINDS)
    .add_columns(*_own["is_verified", "confidence", "part_of"])
    .add_columns(*_own["box_left", "box_top", "box_right", "box_bottom"])
    .join_from(stored_things, concepts)
    .order_by(_own.id)
)


class PlacedThing(NamedTuple):
    id: int
    label: str  # Before renames.
    kinds: list[str]  # As `label_kinds` has them.
    confidence: float
    box: Box
    part_of: int | None


def placed_in(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, list[PlacedThing]]:
    found: dict[int, list[PlacedThing]] = {frame_id: [] for frame_id in frame_ids}
    for row in db.execute(_PLACED.where(_own.frame_id.in_(frame_ids))).all():
        frame_id, thing_id, label, kinds, is_verified, confidence, part_of, *box = row
        confidence = 1.0 if is_verified else confidence
        thing = PlacedThing(thing_id, label, kinds.split("\n"), confidence, Box(*box), part_of)
        found[frame_id].append(thing)
    return found


def write_wholes(db: sa.Connection, wholes: Mapping[int, int | None]) -> None:
    """Take each thing's new `part_of`."""
    if wholes:
        rows = [{"thing": thing_id, "part_of": whole} for thing_id, whole in wholes.items()]
        db.execute(stored_things.update().filter_by(id=sa.bindparam("thing")), rows)
