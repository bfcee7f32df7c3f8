"""The prototypes while a batch votes. Each is read once and written once, however many join it."""

from collections.abc import Collection, Set
from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from whatsit.domain.memory import Prototype, Tally
from whatsit.storage.columns import pack, unpack
from whatsit.storage.labels.concepts import KindsOf, ensure_concepts
from whatsit.storage.labels.prototypes import create_prototype, write_tallies
from whatsit.storage.tables import concepts, prototypes, tallies


class PrototypeCache:
    """It lasts for one transaction that holds the memory's lock, and ends with `flush`."""

    def __init__(
        self, db: sa.Connection, now: datetime, kinds_of: KindsOf, *, of_things: bool
    ) -> None:
        self._db, self._now, self._kinds_of = db, now, kinds_of
        self._of_things = of_things
        self._by_label: dict[str, dict[int, Prototype]] = {}
        self._joined: dict[int, Prototype] = {}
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
        del self._by_label[old.label][old.id]
        self._by_label[new.label][new.id] = self._joined[new.id] = new
        self._tallies[new.id, source] = tally

    def found(self, first: Prototype, source: str, tally: Tally) -> tuple[int, bool]:
        """Return the new prototype's id, and whether any were evicted to make room."""
        self.flush()  # Which are evicted depends on which were joined.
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
        labels = {prototype.label for prototype in self._joined.values()}
        concept_of = ensure_concepts(self._db, labels, self._kinds_of)
        rows = [
            {
                "joined": prototype.id,
                "concept_id": concept_of[prototype.label].id,
                "vector": pack(prototype.mean),
                "weight": prototype.weight,
                "frames": prototype.frames,
                "corpus_version": prototype.corpus_version,
                "last_seen": self._now,
            }
            for prototype in self._joined.values()
        ]
        self._db.execute(prototypes.update().filter_by(id=sa.bindparam("joined")), rows)
        write_tallies(self._db, self._tallies)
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
