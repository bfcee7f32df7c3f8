"""The memory's share of a frame's time at 10,000 concepts: `python benchmarks/memory.py FOLDER`.

It uses the database that the settings name, which must be empty.
"""

import time
from itertools import islice
from pathlib import Path

import sqlalchemy as sa
import typer
from fleet import without_backlog

from whatsit.domain.frames import Frame
from whatsit.ingest.readers.listing import find_files
from whatsit.language.lexicon import load_lexicon
from whatsit.services.connect import connect
from whatsit.services.corpus.live import LiveCorpus
from whatsit.services.intake import accept
from whatsit.services.naming.memory import Memory
from whatsit.storage.database import now
from whatsit.storage.deployment import Deployment
from whatsit.storage.labels.concepts import ensure_concepts
from whatsit.storage.labels.prototypes import create_prototype, write_tallies
from whatsit.storage.tables import frames
from whatsit.vision.naming.tallies import founded
from whatsit.vision.pipeline import load_pipeline
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.workers.frames import FrameWorker

CONCEPTS = 10_000


def fill_memory(deployment: Deployment, corpus: Corpus) -> None:
    """The most familiar names, so that the frames' own candidates have prototypes to weigh."""
    lexicon = load_lexicon()
    ranked = sorted(lexicon.familiarity, key=lexicon.familiarity.__getitem__, reverse=True)
    names = list(islice(filter(corpus.__contains__, ranked), CONCEPTS))
    with deployment.database.write() as db:
        concepts = ensure_concepts(db, set(names), lexicon.kinds_of)
        for name, vector in zip(names, corpus.label_vectors(names), strict=True):
            first, tally = founded(name, vector, corpus.version)
            prototype, _ = create_prototype(db, concepts[name].id, first, now(db), of_things=False)
            write_tallies(db, {(prototype, "earlier"): tally})


def main(folder: Path) -> None:
    deployment = without_backlog(connect())
    with deployment.database.read() as db:
        if db.scalar(sa.select(sa.func.count()).select_from(frames)):
            raise typer.BadParameter("the database has frames; set WHATSIT_HOME to a new folder")
    pipeline = load_pipeline(deployment.settings)
    fill_memory(deployment, LiveCorpus(deployment, pipeline.encoder).latest())
    worker, memory_seconds, name = FrameWorker(deployment, pipeline), [], Memory.name

    def timed(*arguments):
        start = time.perf_counter()
        naming = name(*arguments)
        memory_seconds.append(time.perf_counter() - start)
        return naming

    Memory.name = timed
    # The first source's frames found prototypes, and the second's join them.
    for source in ("founding", "joining"):
        for path in find_files([folder]):
            accept(deployment, [Frame(source, path.read_bytes())])
        memory_seconds.clear()
        start = time.perf_counter()
        while worker.work():
            pass
        share = sum(memory_seconds) / (time.perf_counter() - start)
        print(f"{source}: {share:.1%} of a frame's time")


if __name__ == "__main__":
    typer.run(main)
