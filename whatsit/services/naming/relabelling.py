"""Naming stored frames and things again from their vectors, with today's corpus and memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from whatsit.domain.filters import Filters
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.namer import Namer
from whatsit.services.naming.results import result_of
from whatsit.services.naming.stored import StoredBatch
from whatsit.services.sightings import regroup
from whatsit.services.things.also import draw_also
from whatsit.services.things.committing import name_things
from whatsit.services.tracks.summaries import renaming_things
from whatsit.services.traps.relabelling import relabel_traps
from whatsit.storage.frames.finished import write_relabelled
from whatsit.storage.frames.selection import pages_of
from whatsit.storage.things.writing import write_names

BATCH = 32  # Arriving frames wait for the memory's lock while these and their things are written.


@dataclass
class RelabelCounts:
    changed: int = 0
    unchanged: int = 0
    other_encoder: int = 0
    things_changed: int = 0


def relabel(namer: Namer, filters: Filters, advance: Callable[[int], None]) -> RelabelCounts:
    counts = RelabelCounts()
    judged, counts.changed = relabel_traps(namer, filters)
    counts.unchanged = judged - counts.changed
    for ids in pages_of(namer.deployment.database, filters, BATCH):
        relabel_frames(namer, ids, counts)
        advance(len(ids))
    return counts


def relabel_frames(namer: Namer, ids: Sequence[int], counts: RelabelCounts) -> None:
    """A camera trap's pictures are left as they are."""
    corpus, kinds_of = namer.corpus.latest(), load_lexicon().kinds_of
    batch, changed = StoredBatch.read(namer, ids, corpus), []
    with namer.memory(corpus, batch.weigh) as (db, memory, (of_frames, of_things)):
        if of_frames:
            namings = enumerate(zip(batch.frames, memory.frames.name(of_frames), strict=True))
            results = [result_of(f.id, f.box, of_frames.predictions, i, x) for i, (f, x) in namings]
            changed = write_relabelled(db, results, corpus.version, kinds_of)
            # A new confidence may make or unmake a stray.
            regroup(db, changed=[frame.id for frame in batch.frames])
        if batch.things and of_things:
            new = name_things(db, memory.things, batch.things, of_things, {})
            named = {old.id: each.thing for old, each in zip(batch.stored_things, new, strict=True)}
            with renaming_things(db, batch.things.rows_by_image):
                counts.things_changed += write_names(db, named, kinds_of)
        draw_also(db, {*changed, *(thing.frame_id for thing in batch.stored_things)})
    counts.changed += len(changed)
    counts.unchanged += len(batch.frames) - len(changed)
    counts.other_encoder += batch.other_encoder
