"""Naming stored frames again from their embeddings, with today's corpus and memory."""

from collections.abc import Callable
from dataclasses import dataclass

from whatsit.domain.filters import Filters
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.bursts import Group, groups_of
from whatsit.services.naming.memory import Evidence
from whatsit.services.naming.namer import Namer
from whatsit.services.naming.results import result_of
from whatsit.services.sightings import regroup
from whatsit.storage.frames.finished import StoredFrame, to_relabel, write_relabelled
from whatsit.storage.frames.removal import latest_id
from whatsit.storage.frames.selection import Page, chosen, ids_where

BATCH = 64  # Arriving frames wait for the memory's lock while this many are written.


@dataclass
class RelabelCounts:
    changed: int = 0
    unchanged: int = 0
    other_encoder: int = 0


def relabel(namer: Namer, filters: Filters, advance: Callable[[int], None]) -> RelabelCounts:
    encoder, counts, after = namer.pipeline.encoder.identity, RelabelCounts(), 0
    while True:
        with namer.deployment.database.read() as db:
            ids = ids_where(db, chosen(filters), Page(after, latest_id(db), BATCH))
            stored = to_relabel(db, ids)
            usable = [frame for frame in stored if frame.embedded_by == encoder]
            groups = groups_of(db, usable, encoder)
        if not ids:
            return counts
        changed = _relabel(namer, usable, groups) if usable else 0
        counts.changed += changed
        counts.unchanged += len(usable) - changed
        counts.other_encoder += len(stored) - len(usable)
        after = ids[-1]
        advance(len(stored))


def _relabel(namer: Namer, frames: list[StoredFrame], groups: list[Group]) -> int:
    corpus = namer.corpus.latest()
    batch = namer.predict(groups, corpus)
    while True:
        evidence = Evidence.of(batch, lessons := namer.lessons())
        with namer.memory(corpus) as (db, memory):
            if not namer.are_current(db, lessons):
                continue
            results = [
                result_of(frames[row].id, frames[row].box, batch, row, naming)
                for row, naming in enumerate(memory.name(evidence))
            ]
            changed = write_relabelled(db, results, corpus.version, load_lexicon().kinds_of)
            regroup(db, changed=changed)
        return len(changed)
