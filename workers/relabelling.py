"""Naming stored frames again from their embeddings, with today's corpus and memory."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from whatsit.storage.deployment import Deployment
from whatsit.storage.memory import lock_memory
from whatsit.storage.stored_frames import Selection, StoredFrame, to_relabel, write_relabelled
from whatsit.vision.lexicon import load_lexicon
from whatsit.vision.pipeline import Perception, Pipeline
from whatsit.workers.frames import result_of
from whatsit.workers.live_corpus import LiveCorpus, check_encoder
from whatsit.workers.remembering import Memory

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
    corpus, lists = live.latest(), live.name_lists([frame.source for frame in frames])
    vectors = np.stack([frame.embedding for frame in frames])
    perceptions = [
        Perception(vector, vector[None], ballot, ballot.decide(vector), [], None, names)
        for vector, ballot, names in zip(
            vectors, pipeline.ballots(vectors, corpus, lists), lists, strict=True
        )
    ]
    with deployment.database.write() as db:
        lock_memory(db)
        check_encoder(db, pipeline.encoder)
        memory = Memory(db, corpus, voting=deployment.settings.memory)
        results = [
            result_of(frame.id, frame.box, seen, memory.recall(seen))
            for frame, seen in zip(frames, perceptions, strict=True)
        ]
        return write_relabelled(db, results, corpus.version, load_lexicon().kinds_of)
