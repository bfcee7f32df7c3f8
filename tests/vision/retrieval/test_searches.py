"""FAISS, the NumPy that stands in for it on macOS, and the frames' vectors."""

import subprocess
import sys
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
from whatsit.vision.retrieval import faiss_search, frame_vectors, numpy_search
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.frame_vectors import FrameVectors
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
    assert ours[1][:, 0].tolist() == theirs[1][:, 0].tolist() == rows
    assert ours[0] == pytest.approx(theirs[0], abs=0.01)  # FAISS rounds its tables to 8 bits.


def test_captions_that_are_all_alike_can_be_sketched():
    pair = random_vectors(2)
    sketch = sketch_of(np.repeat(pair, 50, axis=0))
    _, rows = numpy_search.sketch_search(sketch, None, CPU)(pair @ sketch.axes, 50)
    assert np.sort(rows).ravel().tolist() == list(range(100))


def test_macos_searches_without_faiss():
    script = """
import io, sys, numpy, torch
from whatsit.vision.retrieval import corpus, segment, segment_file

sys.modules["faiss"] = None
real, sys.platform = sys.platform, "darwin"
from whatsit.vision.retrieval.index import index_of
sys.platform = real

import whatsit.cli.app, whatsit.evaluation.variants, whatsit.services.corpus.compaction
import whatsit.tasks.runner, whatsit.vision.retrieval.starter, whatsit.workers.frames
import whatsit.services.search.frames, whatsit.web.app
from whatsit.language.entry import Entry

vectors = numpy.eye(24, dtype="f4")
toy = segment.Segment("toy", [Entry(str(n), [], []) for n in range(24)], {}, vectors)
for sketched in (False, True):
    file = segment_file.SegmentFile(io.BytesIO(segment_file.segment_bytes(toy, sketched=sketched)))
    (found,) = corpus.Corpus([index_of(file, torch.device("cpu"))]).retrieve(vectors[[7]], 1)
    print(found.entries[0].caption)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "7\n7\n"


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

    monkeypatch.setattr(faiss, "get_num_gpus", lambda: 1)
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


def test_frames_are_found_as_they_come_and_go(monkeypatch):
    monkeypatch.setattr(frame_vectors, "BLOCK", 8)
    vectors, held, query = random_vectors(40), FrameVectors(), random_vectors(1)[0]
    ranked = [100 + row for row in np.argsort(-vectors @ query).tolist()]
    assert held.nearest(query, 5) == {}
    for start, end in [(0, 3), (3, 30), (30, 30), (30, 40)]:
        held.add(range(100 + start, 100 + end), vectors[start:end])
    found = held.nearest(query, 5)
    assert list(found) == ranked[:5]
    found = {i: match.cosine for i, match in found.items()}
    assert found == pytest.approx({i: vectors[i - 100] @ query for i in found}, abs=1e-3)

    held.remove(gone := [*range(108, 116), ranked[0], 999])
    left = [i for i in ranked if i not in gone]
    assert (len(held), list(held.nearest(query, 100))) == (len(left), left)
    assert list(held.nearest(query, 2, among=[*gone, *left[10:]])) == left[10:12]
    assert held.nearest(query, 2, among=[]) == {}


def test_a_frame_is_found_once_by_its_nearest_thing():
    vectors, held = random_vectors(5), FrameVectors()
    held.add([1, 2], vectors[:2])
    held.add([1, 1, 1], vectors[[2, 2, 3]] * [[1], [0.9], [1]], [10, 11, 12])
    assert [(i, m.thing_id) for i, m in held.nearest(vectors[2], 2).items()] == [(1, 10), (2, None)]
    assert held.nearest(vectors[0], 1)[1].thing_id is None


def test_a_search_keeps_its_precision_while_training_is_in_bf16(corpus):
    queries = corpus.label_vectors(["fox", "forklift"])
    with torch.autocast("cpu", torch.bfloat16):
        mixed = corpus.nearest(queries, 20).entries
    assert mixed == corpus.nearest(queries, 20).entries
