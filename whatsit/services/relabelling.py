"""Naming stored frames again from their embeddings, with today's corpus and memory."""

from collections.abc import Callable
from dataclasses import dataclass

from whatsit.services.corpus.live import LiveCorpus, check_encoder
from whatsit.services.naming.bursts import burst_mates, perceive_stored, write_recalled
from whatsit.services.naming.memory import Memory
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.finished import Selection, StoredFrame, to_relabel
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.vision.pipeline import Pipeline

BATCH = 64  # Arriving frames wait for the memory's lock while this many are written.


@dataclass
class RelabelCounts:
    changed: int = 0
    unchanged: int = 0
    other_encoder: int = 0


def relabel(
    deployment: Deployment, pipeline: Pipeline, selection: Selection, advance: Callable[[int], None]
) -> RelabelCounts:
    live, counts, after = LiveCorpus(deployment, pipeline.encoder), RelabelCounts(), 0
    while True:
        with deployment.database.read() as db:
            stored = to_relabel(db, selection, after, BATCH)
        if not stored:
            return counts
        usable = [frame for frame in stored if frame.embedded_by == pipeline.encoder.identity]
        changed = _relabel(deployment, pipeline, live, usable) if usable else 0
        counts.changed += changed
        counts.unchanged += len(usable) - changed
        counts.other_encoder += len(stored) - len(usable)
        after = stored[-1].id
        advance(len(stored))


def _relabel(
    deployment: Deployment, pipeline: Pipeline, live: LiveCorpus, frames: list[StoredFrame]
) -> int:
    corpus, sources = live.latest(), [frame.source for frame in frames]
    lists = dict(zip(sources, live.name_lists(sources), strict=True))
    with deployment.database.read() as db:
        mates = burst_mates(db, [(frame.source, frame.burst) for frame in frames])
    perceptions = perceive_stored(pipeline, corpus, lists, frames, mates)
    with deployment.database.write() as db:
        lock_memory(db)
        check_encoder(db, pipeline.encoder)
        memory = Memory(db, corpus, voting=deployment.settings.memory)
        return write_recalled(db, memory, corpus, frames, perceptions)
