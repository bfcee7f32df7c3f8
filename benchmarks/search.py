"""Search's accuracy, and its speed, memory and recall at scale.

    python benchmarks/search.py accuracy FOLDER      # As for `whatsit eval labels`.
    python benchmarks/search.py fill IMAGES...       # Resumes. It takes about 14 GB.
    python benchmarks/search.py measure

They fill the deployment that the settings name, which must be empty. `fill` stores frames of five
things each, from 20 cameras. Their vectors are Gaussian, with the mean and covariance of those of
the images, and each camera leans towards one image. The first sees one scene all the time.
"""

import statistics
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import numpy as np
import typer
from fleet import count_rows, memory_mb, without_backlog
from history import SOURCES, History
from scale import image_queries, load_encoder

from whatsit.domain.arrays import Floats, unit
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame
from whatsit.evaluation.labelled import read_labelled
from whatsit.language.entry import prompt
from whatsit.services.connect import connect
from whatsit.services.corpus.live import LiveCorpus
from whatsit.services.intake import accept
from whatsit.services.models import Models
from whatsit.services.search.frames import SHORTLIST, FrameSearch
from whatsit.services.search.index import index_step
from whatsit.storage.frames import embeddings
from whatsit.storage.tables import frames
from whatsit.workers.frames import FrameWorker

THINGS, TOP, EVERY = 5, 3, timedelta(seconds=1)
TEXTS = "pallet, window, giraffe, child, blue truck, drill, a cat on a sofa, office, bicycle, fox"
app = typer.Typer()


@app.command()
def accuracy(folder: Path) -> None:
    deployment, images = without_backlog(connect()), read_labelled(folder)
    models = Models(deployment)
    receipts = accept(deployment, [Frame("set", image.path.read_bytes()) for image in images])
    truth = {r.frame_id: image.truth for r, image in zip(receipts, images, strict=True)}
    work = FrameWorker(deployment, models.pipeline).work
    while work():
        pass
    classes = sorted(set(truth.values()))
    hits = [(c, hit) for c in classes for hit in models.frames.search(c, Filters(), TOP)]
    right = statistics.mean(truth[hit["frame_id"]] == name for name, hit in hits)
    print(f"Right among the top {TOP}, for {len(classes)} names: {right:.1%}")


def like(real: Floats) -> Callable[[list[int]], Floats]:
    """Return a function from cameras' numbers to vectors. It sums a pool's rows, for speed."""
    chance, mean = np.random.default_rng(), real.mean(axis=0)
    pool = chance.standard_normal((30_000, len(real)), np.float32) @ (real - mean)
    pool, leanings = pool / (3 * len(real)) ** 0.5, real[:: len(real) // SOURCES] - mean

    def draw(cameras: list[int]) -> Floats:
        noise = sum(pool[rows] for rows in chance.integers(len(pool), size=(3, len(cameras))))
        share = np.where(np.array(cameras) == 0, 0.98, 0.5).astype(np.float32)[:, None]
        return unit(mean + share * leanings[cameras] + (1 - share**2) ** 0.5 * noise)

    return draw


@app.command()
def fill(images: list[Path], vectors: int = 10_000_000) -> None:
    deployment, encoder = connect(), load_encoder()
    LiveCorpus(deployment, encoder).latest()  # The index is fitted to its captions.
    real = np.concatenate([image_queries(encoder, folder, 500) for folder in images])
    total, start = vectors * 51 // 50 // (1 + THINGS), time.perf_counter()  # Some frames fail.
    history = History(deployment, total, EVERY, encoder.identity, THINGS, like(real))
    history.count = count_rows(deployment, frames)
    history.extend(total - history.count)
    print(f"From {len(real)} images, in {time.perf_counter() - start:.0f} s", flush=True)
    start = time.process_time()
    while index_step(deployment):
        pass
    print(f"Indexed in {time.process_time() - start:.0f} s of CPU time")


@app.command()
def measure() -> None:
    deployment, encoder, texts = connect(), load_encoder(), TEXTS.split(", ")
    database, queries = deployment.database, encoder.embed_texts([*map(prompt, texts)])
    with database.read() as db:
        latest = embeddings.latest_finished(db)
        (row,) = embeddings.read_hits(db, [latest]).values()
    day = Filters(since=(at := row["captured_at"]) - timedelta(3), until=at - timedelta(2))
    cases = {
        "No filter": Filters(),
        "One camera": Filters("camera 7"),
        "One day": day,
        "A common label": Filters(label="thing 2"),
        "A rare label": Filters(label="thing 180"),
        "A kind that all have, at 0.5": Filters(kind="thing", min_confidence=0.5),
        "One camera on one day": replace(day, source="camera 7"),
    }
    search = FrameSearch(deployment, encoder)
    search._rivals()  # The corpus is not counted.
    search, before = (
        FrameSearch(deployment, encoder),
        memory_mb(field="VmRSS"),
    )
    Path("/proc/self/clear_refs").write_text("5")  # It resets the peak.
    times = {title: [timed(search, text, case) for text in texts] for title, case in cases.items()}
    print(f"The first took {times['No filter'].pop(0):.1f} s. Peak: {memory_mb() - before:.0f} MB")
    with database.read() as db:
        for title, true in exact_top(db, encoder.identity, queries, cases).items():
            found = [[*search.nearest.find(db, x, cases[title], SHORTLIST)][:10] for x in queries]
            recall = statistics.mean(i in f for f, t in zip(found, true, strict=True) for i in t)
            median, longest = statistics.median(times[title]), max(times[title])
            print(f"{title}: {median:.2f} s, at most {longest:.2f}; recall {recall:.0%}")


def timed(search: FrameSearch, text: str, filters: Filters) -> float:
    start = time.perf_counter()
    search.search(text, filters, 10)
    return time.perf_counter() - start


def exact_top(db, encoder: str, queries: Floats, cases: dict[str, Filters]) -> dict[str, list]:
    """Return each case's ten nearest frames for each query, from every stored vector."""
    pages = embeddings.finished_frames(db, 0)
    read = (each for ids in pages for each in embeddings.of_frames(db, encoder, Filters(), ids))
    keys, cosines = map(np.concatenate, zip(*((k, v @ queries.T) for k, v in read), strict=True))
    print(f"{len(keys):,} vectors")

    def top(filters: Filters, scores: Floats) -> list[int]:
        rows = np.flatnonzero(embeddings.key_filter(db, filters)(keys))
        rows = rows[np.argsort(-scores[rows])[:200]]
        passing = embeddings.with_keys(db, encoder, filters, keys[rows])
        kept = {key[:2] for each in passing for key in each.keys.tolist()}
        return [*dict.fromkeys(key[0] for key in keys[rows].tolist() if key[:2] in kept)][:10]

    return {title: [top(case, each) for each in cosines.T] for title, case in cases.items()}


if __name__ == "__main__":
    app()
