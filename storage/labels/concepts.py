"""Concepts: every label ever given, under an id that it keeps for ever."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from whatsit.storage.tables import concept_kinds, concepts

KindsOf = Callable[[str], Sequence[str]]


@dataclass(frozen=True)
class Concept:
    id: int
    shown_id: int  # The concept that people's renames and merges lead to; often itself.
    label: str  # That concept's name.


def find_concepts(db: sa.Connection, names: Iterable[str]) -> dict[str, Concept]:
    shown = concepts.alias()
    query = (
        sa.select(concepts.c.name, concepts.c.id, shown.c.id, shown.c.name)
        .join(shown, shown.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id))
        .where(concepts.c.name.in_(names))
    )
    return {name: Concept(*fields) for name, *fields in db.execute(query)}


def ensure_concepts(db: sa.Connection, names: set[str], kinds_of: KindsOf) -> dict[str, Concept]:
    """Find each name's concept, creating it if it is new. The caller holds the memory's lock."""
    found = find_concepts(db, names)
    for name in names - found.keys():
        new_id = db.execute(
            concepts.insert().values(name=name).returning(concepts.c.id)
        ).scalar_one()
        kinds = [{"concept_id": new_id, "kind": kind} for kind in {name, *kinds_of(name)}]
        db.execute(concept_kinds.insert(), kinds)
        found[name] = Concept(new_id, new_id, name)
    return found
