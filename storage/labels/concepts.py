"""Concepts: every label ever given, under an id that it keeps for ever."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.scene.track_names import Named
from whatsit.storage.database import lock_or_yield
from whatsit.storage.tables import (
    concept_kinds,
    concepts,
    lessons,
    results,
    stored_sightings,
    stored_things,
)
from whatsit.storage.views import label_kinds, on_label

KindsOf = Callable[[str], Sequence[str]]

_SHOWN, _KIND, _RENAMED = concepts.alias(), concepts.alias(), concepts.alias()
_IS_SHOWN = _SHOWN.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id)
_NAMES = (
    sa.select(concepts.c.id, _SHOWN.c.name, concept_kinds.c.kind, _RENAMED.c.name)
    .join(_SHOWN, _IS_SHOWN)
    .join(concept_kinds, concept_kinds.c.concept_id == _SHOWN.c.id)
    .outerjoin(_KIND, _KIND.c.name == concept_kinds.c.kind)
    .outerjoin(_RENAMED, _RENAMED.c.id == _KIND.c.shown_as)
    .where(concepts.c.id.in_(sa.bindparam("ids")))
)


@dataclass(frozen=True)
class Concept:
    id: int
    shown_id: int  # The concept that people's renames and merges lead to; often itself.
    label: str  # That concept's name.


def find_concepts(db: sa.Connection, names: Iterable[str]) -> dict[str, Concept]:
    query = sa.select(concepts.c.name, concepts.c.id, _SHOWN.c.id, _SHOWN.c.name)
    query = query.join(_SHOWN, _IS_SHOWN).where(concepts.c.name.in_(names))
    return {name: Concept(*fields) for name, *fields in db.execute(query)}


def concept_names(db: sa.Connection, ids: Collection[int] | None = None) -> dict[str, int]:
    query = sa.select(concepts.c.name, concepts.c.id).order_by(concepts.c.id)
    return dict(db.execute(query if ids is None else query.where(concepts.c.id.in_(ids))).all())


def lock_name(label: str) -> str:
    """Its holder alone may create the label's concept, its kinds or its first prototype."""
    return f"concept.{label}"


def ensure_concepts(db: sa.Connection, names: set[str], kinds_of: KindsOf) -> dict[str, Concept]:
    """Find each name's concept, creating it if it is new. The caller has the memory's lock."""
    found = find_concepts(db, names)
    if new := names - found.keys():
        lock_or_yield(db, *map(lock_name, new))
        found |= find_concepts(db, new)
    for name in names - found.keys():
        new_id = db.execute(
            concepts.insert().values(name=name).returning(concepts.c.id)
        ).scalar_one()
        kinds = [{"concept_id": new_id, "kind": kind} for kind in {name, *kinds_of(name)}]
        db.execute(concept_kinds.insert(), kinds)
        found[name] = Concept(new_id, new_id, name)
    return found


def shown_as_any(db: sa.Connection, shown_ids: Collection[int]) -> dict[int, int | None]:
    """Return the concepts that are shown as one of these, each with its `shown_as`."""
    which = concepts.c.id.in_(shown_ids) | concepts.c.shown_as.in_(shown_ids)
    return dict(db.execute(sa.select(concepts.c.id, concepts.c.shown_as).where(which)).all())


def is_in_use(db: sa.Connection, concept_id: int) -> bool:
    """Whether it names anything, or stands for another name. To be a runner-up is not enough."""
    holders = (
        *results.c["concept_id", "corrected_id"],
        *(table.c.concept_id for table in (stored_things, stored_sightings)),
        concepts.c.shown_as,
    )
    uses = [each == concept_id for each in holders]
    uses.append((lessons.c.concept_id == concept_id) & lessons.c.removed_by.is_(None))
    return any(db.scalar(sa.select(sa.exists().where(each))) for each in uses)


def concepts_passing(filters: Filters) -> sa.Select[int]:
    """Select the ids of those that are shown as the filters' label, or as one of their kind."""
    return sa.select(concepts.c.id).join(_SHOWN, _IS_SHOWN).where(*on_label(filters, _SHOWN.c.name))


def labels_of_kind(db: sa.Connection, kinds: Collection[str]) -> set[str]:
    """Return the labels, as they are shown, that are of any of these kinds. Case is ignored."""
    query = sa.select(label_kinds.c.label).where(sa.func.lower(label_kinds.c.kind).in_(kinds))
    return set(db.scalars(query))


def set_shown_as(db: sa.Connection, targets: Mapping[int, int | None]) -> None:
    for concept_id, target in targets.items():
        db.execute(concepts.update().filter_by(id=concept_id).values(shown_as=target))


def read_kinds(db: sa.Connection, concept_ids: Collection[int]) -> set[str]:
    query = sa.select(concept_kinds.c.kind).where(concept_kinds.c.concept_id.in_(concept_ids))
    return set(db.scalars(query))


def swap_kinds(db: sa.Connection, concept_id: int, kinds: Iterable[str]) -> list[str]:
    """Set a concept's broader kinds, and return those that it had."""
    name = db.execute(sa.select(concepts.c.name).filter_by(id=concept_id)).scalar_one()
    delete = concept_kinds.delete().filter_by(concept_id=concept_id)
    old = set(db.scalars(delete.returning(concept_kinds.c.kind)))
    db.execute(
        concept_kinds.insert().values(concept_id=concept_id), [{"kind": x} for x in {name, *kinds}]
    )
    return sorted(old - {name})


def shown_ids_of(db: sa.Connection, ids: Collection[int]) -> set[int]:
    shown = sa.func.coalesce(concepts.c.shown_as, concepts.c.id)
    return set(db.scalars(sa.select(shown).where(concepts.c.id.in_(ids))))


def read_names(db: sa.Connection, ids: Collection[int]) -> dict[int, Named]:
    """Return how each is shown, with the kinds that `label_kinds` gives that."""
    names: dict[int, Named] = {}
    for concept_id, label, *kinds in db.execute(_NAMES, {"ids": list(ids)}) if ids else ():
        known = names[concept_id].kinds if concept_id in names else frozenset([label])
        names[concept_id] = Named(label, known.union(filter(None, kinds)))
    return names
