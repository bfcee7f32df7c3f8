"""Undoing and redoing edits, and removing lessons."""

import math

import sqlalchemy as sa

from whatsit.domain.edits import Edit
from whatsit.domain.errors import InputError
from whatsit.services.edits import editing, make_edit, toggle
from whatsit.storage.database import Database
from whatsit.storage.labels.edits import (
    Entry,
    latest_edit,
    latest_edits,
    latest_undone,
    read_edit,
    record_edit,
)
from whatsit.storage.labels.lessons import listed_lesson


def history(database: Database, limit: int) -> list[Entry]:
    with database.read() as db:
        return [*latest_edits(db, limit)]


def undo(database: Database, edit_id: int | None = None, seconds: float = math.inf) -> str:
    """Take back that edit, or else the latest, and return its description. Later edits stay."""
    with editing(database, seconds) as db:
        latest = latest_edit(db)
        entry = read_edit(db, edit_id) if edit_id else latest
        if not entry or entry.is_undone:
            raise InputError("there is nothing to undo; `whatsit labels history` lists the edits")
        if entry == latest or entry.inverse == Edit():  # A `forget` cannot be redone.
            toggle(db, entry)
        else:
            _revert(db, entry.id, f"undo {entry.description}")
    return entry.description


def redo(database: Database, expected_id: int | None = None, seconds: float = math.inf) -> str:
    """Make again the edit that was undone last, and return its description."""
    with editing(database, seconds) as db:
        if not (entry := latest_undone(db)):
            raise InputError("there is nothing to redo")
        if expected_id not in (None, entry.id):
            raise InputError(f"the latest change is now another one: {entry.description}")
        toggle(db, entry)
    return entry.description


def remove_lesson(database: Database, lesson_id: int, seconds: float = math.inf) -> str:
    """Take back the teaching or the correction that made it, and return its label."""
    with editing(database, seconds) as db:
        label: str = listed_lesson(db, lesson_id)["label"]
        _revert(db, lesson_id, f"remove lesson {lesson_id} of {label}")
    return label


def _revert(db: sa.Connection, edit_id: int, description: str) -> None:
    """This is an edit of its own, so that `undo` restores the earlier one."""
    make_edit(db, record_edit(db, description), Edit(edits={edit_id: False}))
