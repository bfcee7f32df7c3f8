"""The broader kinds that a name of the user's own takes from what it names."""

from collections.abc import Iterable

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY, OTHER
from whatsit.language.lexicon import load_lexicon
from whatsit.storage.database import lock_or_yield
from whatsit.storage.labels import concepts


def lent_kinds(
    db: sa.Connection, concept: concepts.Concept, kinds: Iterable[str]
) -> dict[int, list[str]]:
    """Return an edit's `kinds`, which give these to a label that has none.

    Kinds that it has are set again, so that they stay if the edit that lent them is undone.
    """
    wanted = broader_kinds(db, concept) or {*kinds} - {concept.label, OTHER}
    return {concept.shown_id: [*wanted]} if wanted and concept.label not in (EMPTY, OTHER) else {}


def inherited_kinds(
    db: sa.Connection, concept: concepts.Concept, kinds: Iterable[str]
) -> dict[int, list[str]]:
    """A name that the lexicon lists takes no kinds from the label that it replaces."""
    is_listed = load_lexicon().listed_kinds(concept.label) is not None
    return lent_kinds(db, concept, () if is_listed else kinds)


def inherit_kinds(db: sa.Connection, concept: concepts.Concept, kinds: Iterable[str]) -> None:
    """Give them to a label that has none, outside any edit."""
    if not broader_kinds(db, concept) and inherited_kinds(db, concept, kinds := [*kinds]):
        lock_or_yield(db, concepts.lock_name(concept.label))
        for concept_id, lent in inherited_kinds(db, concept, kinds).items():
            concepts.swap_kinds(db, concept_id, lent)


def broader_kinds(db: sa.Connection, concept: concepts.Concept) -> set[str]:
    return concepts.read_kinds(db, [concept.shown_id]) - {concept.label}
