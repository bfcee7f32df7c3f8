"""The corpus at 50,000 and at 5 million captions.

    python benchmarks/scale.py build FOLDER CAPTIONS     # Resumes. It fills about 7 GB.
    python benchmarks/scale.py measure FOLDER IMAGES
    python benchmarks/scale.py recall CAPTIONS IMAGES

The two corpora are synthetic: CAPTIONS' text, numbered, with Gaussian vectors of the mean and
covariance of real ones. `recall` has real vectors only. The queries are always real images.
"""

import io
import multiprocessing
import time
import uuid
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median
from unittest.mock import patch

import numpy as np
import torch
import typer
from fleet import memory_mb

from whatsit.domain.arrays import Floats, unit
from whatsit.domain.settings import load_settings
from whatsit.evaluation.trial import CachingExtractor
from whatsit.ingest.captions.files import read_captions
from whatsit.ingest.readers.listing import find_files
from whatsit.language.entry import Entry
from whatsit.media.decoding import decode
from whatsit.services.connect import connect_database
from whatsit.services.corpus.appends import append
from whatsit.services.corpus.compaction import SIZES
from whatsit.services.corpus.embedding import CaptionEmbedder
from whatsit.services.corpus.live import LiveCorpus
from whatsit.services.corpus.removal import remove
from whatsit.services.corpus.segment_files import open_segment, put_segment
from whatsit.storage.corpus.appends import record
from whatsit.storage.corpus.captions import Caption
from whatsit.storage.corpus.segments import publish, read_manifest
from whatsit.storage.deployment import Deployment, open_deployment
from whatsit.system.progress import batched
from whatsit.vision.calibration import RETRIEVED_CAPTIONS
from whatsit.vision.encoders.cache import embed_texts_cached
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import HostPictures
from whatsit.vision.retrieval.corpus import MAX_SCANNED_HITS, Corpus
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.index import index_of
from whatsit.vision.retrieval.segment import Segment, labels_in
from whatsit.vision.retrieval.segment_file import SegmentFile, segment_bytes
from whatsit.vision.retrieval.starter import starter_segment
from whatsit.workers.corpus import Appender

SCALES = (50_000, 5_000_000)
app = typer.Typer()


def deployment_of(folder: Path, scale: int) -> Deployment:
    apart = dict.fromkeys(("database_url", "broker_url", "store_url"))
    settings = load_settings(home=folder / str(scale)).model_copy(update=apart)
    return open_deployment(settings, connect_database(settings))


def load_encoder() -> Encoder:
    return Encoder.of(load_settings(device="cpu"))


def image_queries(encoder: Encoder, folder: Path, limit: int) -> Floats:
    extractor, vectors = CachingExtractor(load_settings().cache, encoder), []
    for paths in batched(islice(find_files([folder]), limit), 8):
        pictures = HostPictures([decode(path.read_bytes()) for path in paths])
        vectors.append(extractor.extract(pictures).vectors)
    return np.concatenate(vectors)


def real_segment(encoder: Encoder, captions: Path) -> Segment:
    """The starter corpus's captions and the file's."""
    starter = starter_segment(encoder, load_settings().cache)
    texts = list(dict.fromkeys(filter(None, map(str.strip, read_captions(str(captions))))))
    theirs = embed_texts_cached(encoder, load_settings().cache, texts)
    entries = [*starter.entries, *(Entry(text, [], []) for text in texts)]
    vectors = np.concatenate([starter.vectors[: len(starter.entries)], theirs])
    return Segment(encoder.identity, entries, {}, vectors)


@app.command()
def build(folder: Path, captions: Path) -> None:
    encoder = load_encoder()
    real = real_segment(encoder, captions)
    mean, spread = real.vectors.mean(axis=0), np.cov(real.vectors.T, dtype=np.float32)
    values, axes = np.linalg.eigh(spread)
    mixer = (axes * np.sqrt(values.clip(0))).T
    for scale in SCALES:
        deployment = deployment_of(folder, scale)
        parse = CaptionEmbedder(deployment, encoder).parse
        parsed = [parse(Caption(entry.caption)) for entry in real.entries]
        with deployment.database.read() as db:
            done = sum(segment.captions for segment in read_manifest(db).segments[1:])
        for numbers in batched(range(done, scale), SIZES[-1]):
            pairs = zip(numbers, cycle(parsed))
            entries = [replace(entry, caption=f"{entry.caption} {n}") for n, entry in pairs]
            rows = {label: row for row, label in enumerate(labels_in(entries), len(entries))}
            chance = np.random.default_rng(numbers[0])
            noise = chance.standard_normal((len(entries) + len(rows), len(mean)), np.float32)
            segment = Segment(encoder.identity, entries, rows, unit(mean + noise @ mixer))
            stored = put_segment(deployment.store, segment)
            with deployment.database.write() as db:
                batches = record(db, [Caption(e.caption) for e in entries], "synthetic", last=True)
                publish(db, stored, encoder.identity, batches)
            print(f"{numbers[-1] + 1:,} of {scale:,}", flush=True)


@app.command()
def measure(folder: Path, images: Path) -> None:
    encoder = load_encoder()
    queries, deployments = (
        image_queries(encoder, images, 64),
        [deployment_of(folder, n) for n in SCALES],
    )
    small, large = time_appends(deployments, encoder)
    print(f"100 captions: {small:.0f} ms, then {large:.0f} ms; {large / small:.2f} times as long")
    for scale in SCALES:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            print(f"{scale:,}: {fresh.submit(search, folder, scale, queries).result()}")
    print(f"Recall@10 at {SCALES[-1]:,}: {synthetic_recall(deployments[-1], encoder, queries):.3f}")


def time_appends(deployments: list[Deployment], encoder: Encoder) -> list[float]:
    """From the text to its being searchable by a running worker, less the encoder's time."""
    chance, times = np.random.default_rng(0), [[] for _ in deployments]
    encoder.embed_texts = lambda texts: unit(chance.normal(size=(len(texts), encoder.dimension)))
    running = [(Appender(each, encoder), LiveCorpus(each, encoder)) for each in deployments]
    for _ in range(21):
        for deployment, (appender, live), taken in zip(deployments, running, times, strict=True):
            captions = [Caption(f"a fox by gate {uuid.uuid4().int}") for _ in range(100)]
            start = time.perf_counter()
            append(deployment.database, captions, "timed")
            appender.work()
            live.latest()
            taken.append(1000 * (time.perf_counter() - start))
    for deployment in deployments:
        remove(deployment, "timed")
    return [median(taken) for taken in times]


def search(folder: Path, scale: int, queries: Floats) -> str:
    encoder, deployment = load_encoder(), deployment_of(folder, scale)
    resident = partial(memory_mb, field="VmRSS")
    before, start = resident(), time.perf_counter()
    corpus = LiveCorpus(deployment, encoder).latest()
    told = [f"loads in {time.perf_counter() - start:.1f} s"]
    for size in (1, 16):
        times = []
        for batch in np.split(queries, range(size, len(queries), size)) * 3:
            start = time.perf_counter()
            corpus.retrieve(batch, RETRIEVED_CAPTIONS)
            times.append(1000 * (time.perf_counter() - start) / len(batch))
        told.append(f"{median(times):.1f} ms a frame in batches of {size}")
    return ", ".join([*told, f"{resident() - before:.0f} MB"])


def synthetic_recall(deployment: Deployment, encoder: Encoder, queries: Floats) -> float:
    """Among the synthetic vectors alone. A hit counts if it is as near as the true tenth."""
    with deployment.database.read() as db:
        segments = read_manifest(db).segments[1:]
    nearest = []
    for segment in segments:
        vectors = open_segment(deployment.store, segment).vectors(range(segment.captions))
        nearest.append(np.sort(queries @ vectors.T)[:, -10:].copy())
    tenths = np.sort(np.hstack(nearest))[:, -10]
    found = Corpus(LiveCorpus(deployment, encoder).latest().indexes[1:]).retrieve(
        queries, RETRIEVED_CAPTIONS
    )
    cosines = np.stack([hits.vectors[:10] @ q for hits, q in zip(found, queries, strict=True)])
    return float((cosines >= tenths[:, None] - 1e-6).mean())


@app.command()
def recall(captions: Path, images: Path) -> None:
    encoder, cpu = load_encoder(), torch.device("cpu")
    real, queries = real_segment(encoder, captions), image_queries(encoder, images, 1000)
    compressed = index_of(SegmentFile(io.BytesIO(segment_bytes(real, sketched=True))), cpu)
    exact = Corpus([ExactIndex(real, cpu)]).retrieve(queries, RETRIEVED_CAPTIONS)
    print(f"{len(real.entries):,} captions, {len(queries)} images")
    for title, segments in (("Alone", 1), ("With a share of the hits", SCALES[-1] // SIZES[-1])):
        with patch(
            "whatsit.vision.retrieval.corpus.MAX_SCANNED_HITS", MAX_SCANNED_HITS // segments
        ):
            pairs = list(
                zip(exact, Corpus([compressed]).retrieve(queries, RETRIEVED_CAPTIONS), strict=True)
            )
        for k in (10, RETRIEVED_CAPTIONS):
            share = fmean(e in ours.entries[:k] for true, ours in pairs for e in true.entries[:k])
            print(f"{title}: recall@{k} is {share:.3f}")


if __name__ == "__main__":
    app()
