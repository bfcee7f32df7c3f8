"""Naming stored frames and things again from their vectors, with today's corpus and memory."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from whatsit.domain.filters import Filters
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.namer import Namer
from whatsit.services.naming.results import result_of
from whatsit.services.naming.stored import StoredBatch
from whatsit.services.naming.things import name_things
from whatsit.services.refresh import relabelling
from whatsit.services.traps.classification import classify_queued
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import write_relabelled
from whatsit.storage.frames.selection import pages_of
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.labels.taught_names import write_taught
from whatsit.storage.things.stored import stored_in
from whatsit.storage.things.writes import write_names
from whatsit.storage.traps.scores import scored_among, write_scores
from whatsit.storage.traps.visits import trap_sources
from whatsit.system.progress import batched

BATCH = 32  # Arriving frames wait for the memory's lock while these and their things are written.


@dataclass
class RelabelCounts:
    changed: int = 0
    unchanged: int = 0
    other_encoder: int = 0
    things_changed: int = 0

    def add(self, new: Mapping[int, str | None], old: Mapping[int, str | None]) -> None:
        self.changed += (changed := sum(new[i] != old[i] for i in new))
        self.unchanged += len(new) - changed


def relabel(namer: Namer, filters: Filters, advance: Callable[[int], None]) -> RelabelCounts:
    """A trap's pictures are counted at the end, since each is classified with its neighbours."""
    database, counts, pictures = namer.deployment.database, RelabelCounts(), dict[int, str | None]()
    for ids in pages_of(database, filters, BATCH):
        relabel_frames(namer, ids, counts)
        pictures |= _rescore_pictures(namer, ids)
        advance(len(ids))
    classify_queued(database)
    for ids in batched(pictures, BATCH):
        with database.read() as db:
            counts.add({each.id: each.label for each in scored_among(db, ids)}, pictures)
    return counts


def relabel_traps(namer: Namer, source: str | None) -> int:
    """Take one trap, or all with None. Return how many pictures changed."""
    with namer.deployment.database.read() as db:
        sources = [each for each in trap_sources(db) if source in (None, each)]
    return sum(relabel(namer, Filters(each), lambda _: None).changed for each in sources)


def relabel_frames(namer: Namer, ids: Sequence[int], counts: RelabelCounts) -> None:
    """A camera trap's pictures are left as they are."""
    corpus, kinds_of = namer.corpus.latest(), load_lexicon().kinds_of
    batch = StoredBatch.read(namer, ids, corpus)
    counts.other_encoder += batch.other_encoder
    if not batch.origins:
        return
    with (
        namer.memory(corpus, batch.weigh) as (db, memory, (of_frames, of_things)),
        relabelling(db, batch.origins),
    ):
        if of_frames:
            namings = enumerate(zip(batch.frames, memory.frames.name(of_frames), strict=True))
            results = [result_of(f.id, f.box, of_frames.predictions, i, x) for i, (f, x) in namings]
            write_relabelled(db, results, corpus.version, kinds_of)
            labels = {each.frame_id: (each.taught or each).label for each in results}
            counts.add(labels, {frame.id: frame.label for frame in batch.frames})
        if batch.things and of_things:
            records = name_things(db, memory.things, batch.things, of_things, {})
            left = {each.id for each in stored_in(db, batch.origins) if not each.corrected_id}
            pairs = [x for x in zip(batch.stored_things, records, strict=True) if x[0].id in left]
            write_names(db, {old.id: new for old, new in pairs if not new["taught"]}, kinds_of)
            write_taught(
                db, {(old.frame_id, old.id): new["taught"] for old, new in pairs}, kinds_of
            )
            counts.things_changed += sum(
                old.label != (new["taught"].label if new["taught"] else new["label"])
                for old, new in pairs
            )


def _rescore_pictures(namer: Namer, ids: Sequence[int]) -> dict[int, str | None]:
    """Score the species of the trap pictures among these. Return the uncorrected ones' labels."""
    database, encoder = namer.deployment.database, namer.pipeline.encoder.identity
    with database.read() as db:
        pictures = scored_among(db, ids)
    if own := {each.id: each.scores for each in pictures if each.embedded_by == encoder}:
        scores = namer.species.score(own, {each.id: each.source for each in pictures})
        with database.write() as db:
            lock_memory(db)
            write_scores(db, {i: scores[i] for i in from_cards(db, scores)}, encoder)
    return {each.id: each.label for each in pictures if not each.corrected}
