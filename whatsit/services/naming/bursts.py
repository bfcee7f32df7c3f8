"""Naming stored frames from their embeddings. A burst's frames are named from their mean."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import sqlalchemy as sa

from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.memory import Memory
from whatsit.services.naming.results import result_of
from whatsit.storage.frames.finished import StoredFrame, in_bursts, write_relabelled
from whatsit.vision.arrays import Floats, unit
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.pipeline import Perception, Pipeline
from whatsit.vision.retrieval.corpus import Corpus


def perceive_stored(
    pipeline: Pipeline,
    corpus: Corpus,
    lists: Mapping[str, NameList | None],
    frames: Sequence[StoredFrame],
    mates: Iterable[StoredFrame],
) -> list[Perception]:
    sums: dict[tuple[str, str | None], Floats] = {}
    for mate in mates:
        if mate.embedded_by == pipeline.encoder.identity:
            sums[mate.source, mate.burst] = mate.embedding + sums.get((mate.source, mate.burst), 0)
    vectors = unit(np.stack([sums.get((f.source, f.burst), f.embedding) for f in frames]))
    theirs = [lists[frame.source] for frame in frames]
    ballots = pipeline.ballots(vectors, corpus, theirs)
    return [
        Perception(vector, vector[None], ballot, ballot.decide(vector), [], None, names)
        for vector, ballot, names in zip(vectors, ballots, theirs, strict=True)
    ]


def burst_mates(db: sa.Connection, frames: Iterable[tuple[str, str | None]]) -> list[StoredFrame]:
    """Take each frame's source and burst, and return all that vote with them, themselves too."""
    bursts = {(source, burst) for source, burst in frames if burst}
    return in_bursts(db, bursts) if bursts else []


def write_recalled(
    db: sa.Connection,
    memory: Memory,
    corpus: Corpus,
    frames: Sequence[StoredFrame],
    perceptions: Sequence[Perception],
) -> int:
    """Return how many labels changed."""
    results = [
        result_of(frame.id, frame.box, seen, memory.recall(seen))
        for frame, seen in zip(frames, perceptions, strict=True)
    ]
    return write_relabelled(db, results, corpus.version, load_lexicon().kinds_of)
