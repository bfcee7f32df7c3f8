"""Naming stored frames and things again from their vectors, with today's corpus and memory."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from whatsit.domain.filters import Filters
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.bursts import Group, groups_of
from whatsit.services.naming.memory import Evidence
from whatsit.services.naming.namer import Namer, Taught
from whatsit.services.naming.results import result_of
from whatsit.services.sightings import regroup
from whatsit.services.things.also import draw_also
from whatsit.services.things.committing import evidence_of, name_things
from whatsit.services.tracks.tallying import renaming_things
from whatsit.services.traps.relabelling import relabel_traps
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import StoredFrame, to_relabel, write_relabelled
from whatsit.storage.frames.selection import pages_of
from whatsit.storage.things.stored import StoredThing, stored_in
from whatsit.storage.things.writing import write_names
from whatsit.system.progress import batched
from whatsit.vision.things.found import Boxes

BATCH = 64  # Arriving frames wait for the memory's lock while this many are written.


@dataclass
class RelabelCounts:
    changed: int = 0
    unchanged: int = 0
    other_encoder: int = 0
    things_changed: int = 0


def relabel(namer: Namer, filters: Filters, advance: Callable[[int], None]) -> RelabelCounts:
    encoder, counts = namer.pipeline.encoder.identity, RelabelCounts()
    judged, counts.changed = relabel_traps(namer, filters)
    counts.unchanged = judged - counts.changed
    for ids in pages_of(namer.deployment.database, filters, BATCH):
        with namer.deployment.database.read() as db:
            stored = to_relabel(db, ids)
            usable = [frame for frame in stored if frame.embedded_by == encoder]
            groups = groups_of(db, usable, encoder)
            plain = {*ids} - from_cards(db, ids)
            things = [thing for thing in stored_in(db, plain) if thing.embedded_by == encoder]
        changed = _relabel(namer, usable, groups) if usable else 0
        counts.changed += changed
        counts.unchanged += len(usable) - changed
        counts.other_encoder += len(stored) - len(usable)
        counts.things_changed += sum(
            _relabel_things(namer, some) for some in batched(things, BATCH)
        )
        advance(len(ids))
    return counts


def _relabel(namer: Namer, frames: list[StoredFrame], groups: list[Group]) -> int:
    corpus, ids = namer.corpus.latest(), [frame.id for frame in frames]
    batch = namer.predict(groups, corpus)
    pointed = {row for row, frame in enumerate(frames) if frame.box and not frame.is_tracked}

    def weigh(lessons: Taught) -> Evidence:
        return Evidence.of(batch, lessons.frames, pointed)

    with namer.memory(corpus, weigh) as (db, memory, evidence):
        results = [
            result_of(frames[row].id, frames[row].box, batch, row, naming)
            for row, naming in enumerate(memory.frames.name(evidence))
        ]
        changed = write_relabelled(db, results, corpus.version, load_lexicon().kinds_of)
        regroup(db, changed=ids)  # A new confidence may make or unmake a stray.
        draw_also(db, changed)
    return len(changed)


def _relabel_things(namer: Namer, stored: list[StoredThing]) -> int:
    corpus, sources = namer.corpus.latest(), {thing.frame_id: thing.source for thing in stored}
    boxes = Boxes(
        images=[thing.frame_id for thing in stored],
        boxes=[thing.box for thing in stored],
        clues=[thing.clue for thing in stored],
        vectors=np.stack([thing.vector for thing in stored]),
    )
    things = namer.pipeline.thing_namer.name(boxes, corpus, namer.lists_for(sources))
    with namer.memory(corpus, lambda t: evidence_of(things, t.things)) as (db, memory, evidence):
        new = name_things(db, memory.things, things, evidence, {})
        named = {old.id: each.thing for old, each in zip(stored, new, strict=True)}
        with renaming_things(db, sources):
            changed = write_names(db, named, load_lexicon().kinds_of)
        draw_also(db, sources)
    return changed
