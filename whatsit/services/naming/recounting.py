"""Working prototypes out again, once some of their votes have been withdrawn or restored."""

from collections.abc import Collection

import sqlalchemy as sa

from whatsit.storage.labels.prototypes import read_tallies, reset_prototype, write_tallies
from whatsit.storage.labels.votes import Voter, sum_votes
from whatsit.vision.naming.prototypes import mean_of


def recount(db: sa.Connection, stale: Collection[Voter]) -> None:
    """Electing a label takes the corpus, so the commonest stands in until a frame next joins."""
    for voter in stale:
        write_tallies(db, {voter: sum_votes(db, *voter)})
    for prototype_id in {prototype_id for prototype_id, _ in stale}:
        tallies = read_tallies(db, prototype_id)
        reset_prototype(db, prototype_id, *mean_of(tallies), sum(t.frames for t in tallies))
