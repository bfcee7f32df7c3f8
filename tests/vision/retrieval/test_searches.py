"""FAISS, and the NumPy that stands in for it on macOS."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from types import SimpleNamespace

import faiss
import numpy as np
import pytest
import torch

from whatsit.domain.arrays import unit
from whatsit.language.entry import Entry
from whatsit.vision.retrieval import faiss_search, numpy_search
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.segment import Segment
from whatsit.vision.retrieval.sketch import sketch_of

CPU = torch.device("cpu")


def random_vectors(count, dimension=24):
    return unit(np.random.default_rng(count).normal(size=(count, dimension)))


@pytest.mark.parametrize("k", [1, 7, 50])
def test_a_matrix_product_finds_what_faiss_finds(k):
    captions, queries = random_vectors(50), random_vectors(3)
    segment = Segment("toy", [Entry("", [], [])] * len(captions), {}, captions)
    ours = ExactIndex(segment, CPU).search(queries, k)
    theirs = faiss.knn(queries, captions, k, faiss.METRIC_INNER_PRODUCT)
    assert ours[0] == pytest.approx(theirs[0], abs=1e-6)
    assert ours[1].tolist() == theirs[1].tolist()


@pytest.mark.parametrize("dimension", [24, 27], ids=["even parts", "odd parts"])
def test_either_library_reads_the_same_sketch(dimension, monkeypatch):
    monkeypatch.setattr(numpy_search, "SCANNED_AT_ONCE", 128)
    captions = random_vectors(300, dimension)
    sketch, rows = sketch_of(captions), [0, 150, 299]
    queries = captions[rows] @ sketch.axes
    with ThreadPoolExecutor(1) as pool:  # FAISS's scan sets its thread's OpenMP limit.
        ours, theirs = (
            pool.submit(m.sketch_search(sketch, None, CPU), queries, 5).result()
            for m in (numpy_search, faiss_search)
        )
    ours = [np.take_along_axis(each, np.argsort(-ours[0]), axis=1) for each in ours]
    assert ours[1][:, 0].tolist() == theirs[1][:, 0].tolist() == rows
    assert ours[0] == pytest.approx(theirs[0], abs=0.01)  # FAISS rounds its tables to 8 bits.


def test_captions_that_are_all_alike_can_be_sketched():
    pair = random_vectors(2)
    sketch = sketch_of(np.repeat(pair, 50, axis=0))
    _, rows = numpy_search.sketch_search(sketch, None, CPU)(pair @ sketch.axes, 50)
    assert np.sort(rows).ravel().tolist() == list(range(100))


def test_only_one_thread_at_a_time_uses_the_gpus_resources(monkeypatch):
    resources, were_free = Lock(), []

    def use():
        were_free.append(is_free := resources.acquire(blocking=False))
        time.sleep(0.002)  # Lets the other threads run, as FAISS does.
        if is_free:
            resources.release()

    class OnGpu:
        def __init__(self, *_):
            use()

        def search(self, *_):
            use()

        def __del__(self):
            use()

    monkeypatch.setattr(faiss_search, "_has_gpu", lambda _: True)
    monkeypatch.setattr(faiss, "GpuClonerOptions", SimpleNamespace, raising=False)
    monkeypatch.setattr(faiss, "index_cpu_to_gpu", OnGpu, raising=False)
    monkeypatch.setattr(faiss_search, "_gpu_resources", lambda: resources)
    captions = random_vectors(50)
    sketch, file = sketch_of(captions), SimpleNamespace(vectors=lambda _: captions)

    def make_search_and_free(_):
        faiss_search.sketch_search(sketch, file, torch.device("cuda"))(captions[:1], 1)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(make_search_and_free, range(12)))
    assert were_free == [True] * 36


def test_a_search_keeps_its_precision_while_training_is_in_bf16(corpus):
    queries = corpus.label_vectors(["fox", "forklift"])
    with torch.autocast("cpu", torch.bfloat16):
        mixed = corpus.nearest(queries, 20).entries
    assert mixed == corpus.nearest(queries, 20).entries


def test_a_sketch_that_knows_its_queries_scores_them_better():
    chance = np.random.default_rng(0)
    vectors = chance.normal(size=(600, 48)).astype(np.float32)
    queries = (chance.normal(size=(200, 48)) * (np.arange(48) < 8)).astype(np.float32)

    def error(known):
        sketch = sketch_of(vectors, (8, 2), queries=known)
        scores, rows = numpy_search.scan_of(sketch)(queries @ sketch.axes, len(vectors))
        true = np.take_along_axis(queries @ (vectors - sketch.mean).T, rows, axis=1)
        return np.square(scores - true).mean()

    assert error(queries) < error(None) / 4
