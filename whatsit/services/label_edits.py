"""Renaming and merging labels, and making the memory forget. Each is one edit."""

import math
import shlex
from collections.abc import Sequence

import sqlalchemy as sa

from whatsit.domain.edits import Edit
from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.language.lexicon import load_lexicon
from whatsit.services.changes import Forget, apply_changes, record
from whatsit.services.edits import editing, make_edit
from whatsit.services.traps.labels import note_scientific_names
from whatsit.storage.database import Database
from whatsit.storage.frames.selection import extent_of, voting
from whatsit.storage.labels import concepts
from whatsit.storage.labels.edits import record_edit


def rename(database: Database, old: str, new: str, seconds: float = math.inf) -> None:
    """A name that the lexicon lists has kinds of its own. Any other takes the old label's."""
    listed_kinds = load_lexicon().listed_kinds(new)
    with editing(database, seconds) as db:
        target = concepts.ensure_concepts(db, {new}, lambda name: listed_kinds or [])[new]
        inherit = listed_kinds is None and concepts.read_kinds(db, [target.shown_id]) == {new}
        _check_unused(db, old, new, target)
        note_scientific_names(db, [new])
        _show_as(db, "rename", [old], new, inherit=inherit)


def _check_unused(db: sa.Connection, old: str, new: str, target: concepts.Concept) -> None:
    """A label may go back to one of its own earlier names."""
    own = concepts.find_concepts(db, [old]).get(old)
    is_anothers = own and own.shown_id != target.shown_id and target.id == target.shown_id
    if is_anothers and concepts.is_in_use(db, target.id):
        command = shlex.join(["whatsit", "labels", "merge", old, new])
        raise InputError(f"{new!r} is a label already; to merge the two, run `{command}`")


def merge(database: Database, labels: Sequence[str], into: str, seconds: float = math.inf) -> None:
    with editing(database, seconds) as db:
        _show_as(db, "merge", labels, into, inherit=False)
        note_scientific_names(db, [into])


def _show_as(
    db: sa.Connection, verb: str, labels: Sequence[str], into: str, *, inherit: bool
) -> None:
    """Show `labels` as `into`, in past frames and future ones."""
    known = concepts.find_concepts(db, [*labels, into])
    for label in (*labels, into):
        if label not in known:
            raise InputError(f"there is no label {label!r}; `whatsit labels list` shows them")
    olds, target = {known[label].shown_id for label in labels}, known[into]
    if target.id != target.shown_id and target.shown_id not in olds:
        raise InputError(
            f"{into!r} is now called {target.label!r}; choose another name, or merge into that one"
        )
    target_id = target.id  # Going back to an earlier name puts that name in charge again.
    if olds == {target_id}:
        raise InputError(f"{labels[0]!r} is already shown as {into!r}")

    edit = Edit(
        shown_as={
            i: None if i == target_id else target_id for i in concepts.shown_as_any(db, olds)
        },
        kinds={target_id: [*concepts.read_kinds(db, olds)]} if inherit else {},
    )
    make_edit(db, record_edit(db, f"{verb} {', '.join(labels)} to {into}"), edit)


def forget(database: Database, filters: Filters) -> int:
    """Withdraw a source's votes from the memory, and return their number."""
    apply_changes(database)
    with database.read() as db:
        if not (extent := extent_of(db, voting(filters))):
            raise InputError(f"the memory holds no frames from {filters.source!r} in that period")
    with editing(database) as db:
        edit_id = record_edit(db, f"forget frames from {filters.source}")
        span = {"after": extent.first_id - 1, "last": extent.last_id}
        record(db, Forget(filters=filters, edit_id=edit_id, **span))
    return extent.frames
