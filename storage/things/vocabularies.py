"""The names that each source looks for."""

from collections.abc import Iterable

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.filters import wholes_of
from whatsit.domain.vocabulary import Vocabulary, checked_names
from whatsit.storage.bulk import insert_rows
from whatsit.storage.labels.concepts import find_concepts
from whatsit.storage.tables import edits, source_states
from whatsit.storage.things.tables import vocabularies
from whatsit.storage.totals import note_learning_change

EVERY_SOURCE = ""


def teachers_of(db: sa.Connection, source: str) -> list[str]:
    """Return the sources whose names and decisions hold for this one.

    They are itself, those that it is a part of, those that are shared, and `EVERY_SOURCE`.
    """
    shared = db.scalars(sa.select(source_states.c.source).filter_by(is_shared=True))
    return sorted({EVERY_SOURCE, *wholes_of(source), *shared})


def read_vocabulary(db: sa.Connection, source: str) -> Vocabulary:
    sources, state = teachers_of(db, source), source_states.c
    everyday = sa.exists().where(state.source.in_(sources), state.finds_everyday)
    distinct = {name.casefold(): name for name in reversed(names_of(db, sources))}
    return Vocabulary(tuple(sorted(distinct.values())), bool(db.scalar(sa.select(everyday))))


def new_names(db: sa.Connection, source: str, names: Iterable[str]) -> list[str]:
    """Return those that have not been typed for the source yet."""
    typed = db.scalars(sa.select(vocabularies.c.name).filter_by(source=source, edit_id=None))
    known = {name.casefold() for name in typed}
    return [name for name in checked_names(names) if name.casefold() not in known]


def check_room(db: sa.Connection, source: str, names: Iterable[str]) -> None:
    """Raise `InputError` if they would take the source past the limit."""
    checked_names([*names_of(db, [source]), *names])


def any_vocabulary(db: sa.Connection) -> bool:
    """Return whether any source has something to find."""
    names = sa.select(vocabularies.c.id).outerjoin(edits).where(edits.c.is_undone.is_not(True))
    return bool(
        db.scalar(sa.select(names.exists() | sa.exists().where(source_states.c.finds_everyday)))
    )


def add_names(
    db: sa.Connection, source: str, names: Iterable[str], edit_id: int | None = None
) -> None:
    """With an `edit_id`, they are looked for only while that edit is in force."""
    if new := new_names(db, source, names):
        check_room(db, source, new)
        rows = [{"source": source, "name": name, "edit_id": edit_id} for name in new]
        insert_rows(db, vocabularies, rows)
        note_learning_change(db)


def remove_names(db: sa.Connection, source: str, names: Iterable[str]) -> None:
    own, unwanted = vocabularies.c, {name.casefold(): name for name in checked_names(names)}
    stored = db.scalars(sa.select(own.name).filter_by(source=source).distinct())
    found = [name for name in stored if name.casefold() in unwanted]
    if unknown := unwanted.keys() - {name.casefold() for name in found}:
        raise InputError(
            f"{source!r} has no name {unwanted[min(unknown)]!r} to find; see `whatsit sources list`"
        )
    db.execute(vocabularies.delete().filter_by(source=source).where(own.name.in_(found)))
    note_learning_change(db)


def names_of(db: sa.Connection, sources: Iterable[str]) -> list[str]:
    """The earliest first."""
    own = vocabularies.c
    query = sa.select(own.name).select_from(vocabularies.outerjoin(edits))
    query = query.where(own.source.in_(sources), edits.c.is_undone.is_not(True))
    return [*db.scalars(query.group_by(own.name).order_by(sa.func.min(own.id)))]


def all_names(db: sa.Connection) -> list[str]:
    """Of every source, as they are shown after any rename."""
    names = names_of(db, db.scalars(sa.select(vocabularies.c.source).distinct()).all())
    concepts = find_concepts(db, names)
    return [concepts[name].label if name in concepts else name for name in names]
