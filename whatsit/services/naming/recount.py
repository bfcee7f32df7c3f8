"""Working prototypes out again, once some of their votes have been withdrawn or restored."""

from collections.abc import Collection, Iterable

import sqlalchemy as sa

from whatsit.storage.database import Database
from whatsit.storage.frames.results import note_latest_result
from whatsit.storage.labels import votes
from whatsit.storage.labels.prototypes import (
    lock_memory,
    read_tallies,
    reset_prototype,
    write_tallies,
)
from whatsit.vision.naming.tallies import mean_of

TALLIES_AT_ONCE = 16


def count_stale(database: Database, sources: Collection[str]) -> list[votes.Count]:
    """Count a few stale tallies afresh. That may take long, and needs no lock."""
    with database.write() as db:
        lock_memory(db)
        note_latest_result(db)
        stale = votes.stale_voters(db, sources, TALLIES_AT_ONCE)
    with database.read() as db:
        return [*filter(None, (votes.count_votes(db, voter) for voter in stale))]


def apply_counts(db: sa.Connection, counts: Iterable[votes.Count]) -> None:
    """The caller holds the memory's lock."""
    for count in counts:
        if votes.clear_stale(db, count.voter):
            _apply(db, count)


def recount(db: sa.Connection, voters: Iterable[votes.Voter]) -> None:
    """For a caller that holds the memory's lock, and has left each tally only a few votes."""
    note_latest_result(db)
    for voter in voters:
        if count := votes.count_votes(db, voter):
            _apply(db, count)


def _apply(db: sa.Connection, count: votes.Count) -> None:
    """Electing a label takes the corpus, so the commonest stands in until a frame next joins."""
    write_tallies(db, {count.voter: votes.brought_up_to_date(db, count)})
    tallies = read_tallies(db, count.voter[0])
    frames = sum(tally.frames for tally in tallies)
    commonest = max(count.concepts, key=count.concepts.__getitem__, default=None)
    reset_prototype(db, count.voter[0], *mean_of(tallies), frames, commonest)
