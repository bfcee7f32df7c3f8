"""Adding, listing and removing questions."""

from whatsit.domain.errors import InputError, NotFoundError
from whatsit.domain.limits import MAX_QUESTIONS
from whatsit.domain.questions import Question
from whatsit.domain.tokens import UNCLAIMED
from whatsit.storage.attributes import questions as rows
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.sources import lock_source
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.tracks.shapes import read_zones
from whatsit.storage.traps.visits import trap_sources


def set_question(deployment: Deployment, question: Question) -> None:
    """It replaces any of its name, and applies to frames from now on."""
    source = question.source
    with deployment.database.read() as db:
        if question.zone and question.zone not in read_zones(db, source):
            raise InputError(f"{source!r} has no zone {question.zone!r}; see `whatsit zones add`")
        if question.kind and source in trap_sources(db):
            raise InputError(f"{source!r} is a camera trap, so ask about its frames or a zone")
    with deployment.database.write() as db:
        has_things = lock_source(db, source, UNCLAIMED).things and deployment.settings.things
        if question.kind and not has_things:
            raise InputError(
                f"things are off for {source!r}, so it has no {question.kind} to ask of"
            )
        known = {each.question.name: each.question for each in rows.read_questions(db, source)}
        if len(known.keys() - {question.name}) >= MAX_QUESTIONS:
            raise InputError(f"{source!r} has the limit of {MAX_QUESTIONS} questions")
        if known.get(question.name) != question:
            rows.put_question(db, question)


def remove_question(database: Database, source: str, name: str, *, purge: bool = False) -> None:
    """Its examples and answers come back with its name, unless they are purged."""
    with database.write() as db:
        lock_memory(db)
        if not rows.remove_question(db, source, name, purge=purge):
            raise NotFoundError(
                f"{source!r} has no question {name!r}; see `whatsit questions list`"
            )


def list_questions(database: Database, source: str | None) -> list[Question]:
    with database.read() as db:
        return [each.question for each in rows.read_questions(db, source)]
