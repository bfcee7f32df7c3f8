"""The prototypes while a batch votes. Each is read once and written once, however many join it."""

from collections.abc import Collection, Set
from dataclasses import replace
from datetime import datetime

import numpy as np
import sqlalchemy as sa

from whatsit.domain.memory import Prototype, Tally
from whatsit.storage.columns import unpack
from whatsit.storage.database import ContendedError, lock_or_yield
from whatsit.storage.labels.concepts import KindsOf, ensure_concepts, lock_name
from whatsit.storage.labels.pending_votes import Votes, add_votes
from whatsit.storage.labels.prototypes import create_prototype, write_tallies
from whatsit.storage.tables import concepts, prototypes, tallies


class PrototypeCache:
    """It lasts for one transaction that has the memory's lock, and ends with `flush`."""

    def __init__(
        self, db: sa.Connection, now: datetime, kinds_of: KindsOf, *, of_things: bool
    ) -> None:
        self._db, self._now, self._kinds_of = db, now, kinds_of
        self._of_things = of_things
        self._by_label: dict[str, dict[int, Prototype]] = {}
        self._joined: dict[int, tuple[Prototype, Prototype]] = {}  # Before and after.
        self._tallies: dict[tuple[int, str], Tally] = {}

    def labelled(self, labels: Collection[str]) -> list[Prototype]:
        """Return them from the oldest to the newest."""
        if unread := [label for label in labels if label not in self._by_label]:
            self._read(unread)
        found = (each for label in labels for each in self._by_label[label].values())
        return sorted(found, key=lambda prototype: prototype.id)

    def tallies(self, keys: Set[tuple[int, str]]) -> dict[tuple[int, str], Tally]:
        """Return those that exist, each under its prototype's id and its source."""
        found = {key: self._tallies[key] for key in keys if key in self._tallies}
        if unread := keys - found.keys():
            theirs = sa.tuple_(tallies.c.prototype_id, tallies.c.source).in_(unread)
            # SQLite uses no index for a list of pairs alone.
            narrowed = tallies.c.prototype_id.in_({id_ for id_, _ in unread})
            for row in self._db.execute(sa.select(tallies).where(narrowed, theirs)):
                found[row.prototype_id, row.source] = Tally(unpack(row.total), row.frames)
        return found

    def update(self, old: Prototype, label: str, version: int, source: str, tally: Tally) -> None:
        """Keep a prototype that has had a vote, with the label that it was then given."""
        new = Prototype(old.id, label, old.mean, old.weight, old.frames, version)
        if new.label not in self._by_label:
            self._read([new.label])
        before = self._by_label[old.label].pop(old.id)
        self._by_label[new.label][new.id] = new
        self._joined[new.id] = self._joined[new.id][0] if new.id in self._joined else before, new
        self._tallies[new.id, source] = tally

    def found(self, first: Prototype, source: str, tally: Tally) -> tuple[int, bool]:
        """Return the new prototype's id, and whether any were evicted to make room."""
        self.flush()  # Which are evicted depends on which were joined.
        if not self._by_label.get(first.label):  # Workers that race on a new label end with one.
            lock_or_yield(self._db, name := lock_name(first.label))
            self._read([first.label])
            if self._by_label[first.label]:
                raise ContendedError([name])
        concept = ensure_concepts(self._db, {first.label}, self._kinds_of)[first.label]
        new_id, evicted = create_prototype(
            self._db, concept.id, first, self._now, of_things=self._of_things
        )
        write_tallies(self._db, {(new_id, source): tally})
        if evicted:
            self._by_label.clear()
        elif first.label in self._by_label:
            self._by_label[first.label][new_id] = replace(first, id=new_id)
        return new_id, evicted > 0

    def flush(self) -> None:
        if not self._joined:
            return
        labels = {new.label for old, new in self._joined.values() if new.label != old.label}
        elected = ensure_concepts(self._db, labels, self._kinds_of) if labels else {}
        votes = [
            Votes(
                new.id,
                new.mean * np.float32(new.weight) - old.mean * np.float32(old.weight),
                new.weight - old.weight,
                new.frames - old.frames,
                None if new.label == old.label else elected[new.label].id,
                new.corpus_version,
                self._now,
            )
            for old, new in self._joined.values()
        ]
        alive = add_votes(self._db, votes)
        write_tallies(self._db, {key: x for key, x in self._tallies.items() if key[0] in alive})
        self._joined, self._tallies = {}, {}

    def _read(self, labels: list[str]) -> None:
        self._by_label |= {label: {} for label in labels}
        query = (
            sa.select(prototypes, concepts.c.name)
            .filter_by(of_things=self._of_things)
            .join(concepts)
        )
        query = query.where(concepts.c.name.in_(labels), prototypes.c.frames > 0)
        for row in self._db.execute(query):
            self._by_label[row.name][row.id] = Prototype(
                row.id, row.name, unpack(row.vector), row.weight, row.frames, row.corpus_version
            )
