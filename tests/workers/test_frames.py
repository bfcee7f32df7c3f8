"""A worker's run of overlapping batches."""

import gc
import io
import time
from contextlib import suppress
from dataclasses import replace
from threading import Event
from weakref import WeakSet, ref

import numpy as np
import pytest
import torch
from PIL import Image

from tests.support.corpora import embed_all, record
from tests.support.faults import image_of
from tests.support.photos import CAT, saved
from tests.support.servers import eventually, on_sqlite
from tests.support.watching import accept_one
from whatsit.domain.errors import DeviceLostError, UnavailableError
from whatsit.domain.frames import Box, Frame
from whatsit.vision.naming.senses import senses_of
from whatsit.vision.pipeline import load_pipeline
from whatsit.workers import batch_size, leases
from whatsit.workers.frames import FrameWorker

FRAMES = "SELECT state, attempts, lease IS NOT NULL FROM frames ORDER BY id"


@pytest.fixture
def tiny(tiny_encoder, deployment):
    """A pipeline, and a worker that takes four at a time of the eight frames that wait."""
    for number in range(8):
        accept_one(deployment, Frame("gate", image_of(number)))
    settings = deployment.settings.model_copy(update={"batch_size": 4, "lease_s": 600})
    pipeline = load_pipeline(settings)
    return pipeline, FrameWorker(replace(deployment, settings=settings), pipeline)


def before(monkeypatch, owner, name, action):
    """Give `action` the batch at each call of the method."""
    method = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda batch, *rest: [action(batch), method(batch, *rest)][1])


@on_sqlite
def test_a_batch_is_encoded_while_the_one_before_is_named(tiny, monkeypatch, query):
    (pipeline, worker), features, second, overlaps = tiny, [], Event(), []

    def count(batch):
        features.append(batch)
        if len(features) == 2:
            second.set()

    before(monkeypatch, pipeline.extractor, "extract", count)
    before(monkeypatch, pipeline, "interpret", lambda _: overlaps.append(second.wait(30)))
    assert worker.work() == 8
    assert overlaps == [True, True]
    assert query(FRAMES) == [("done", 1, False)] * 8


def test_a_failure_is_not_held_against_the_batch_that_was_taken_ahead(tiny, monkeypatch, query):
    pipeline, worker = tiny
    before(monkeypatch, pipeline, "interpret", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        worker.work()
    assert query(FRAMES) == [("pending", 1, False)] * 4 + [("pending", 0, False)] * 4


def test_a_frame_that_is_tried_again_overlaps_with_no_other(tiny, query):
    _, worker = tiny
    query("UPDATE frames SET attempts = 1 WHERE id = 5")
    assert [worker.work() for _ in range(4)] == [4, 1, 3, 0]


def limit_memory(monkeypatch, pipeline, fits):
    """The card has room for `fits()` frames. Return the sizes of the batches that found room."""
    card, sizes = WeakSet(), []

    def allocate(batch):
        tensors = [torch.zeros(1) for _ in batch.sizes]
        card.update(tensors)
        if len(card) > fits():
            raise torch.OutOfMemoryError("CUDA out of memory.")
        sizes.append(len(tensors))

    before(monkeypatch, pipeline.extractor, "extract", allocate)
    return sizes


@on_sqlite
def test_batches_shrink_when_the_gpu_runs_out_of_memory_and_grow_back(
    tiny, deployment, monkeypatch, query
):
    (pipeline, worker), fits = tiny, 2
    sizes = limit_memory(monkeypatch, pipeline, lambda: fits)
    assert worker.work() == 8
    fits = 100
    monkeypatch.setattr(batch_size, "DOUBLING_S", 1e-6)
    for number in range(8, 16):
        accept_one(deployment, Frame("gate", image_of(number)))
    assert worker.work() == 8
    assert (sizes, query(FRAMES)) == ([2, 2, 2, 2, 4, 4], [("done", 1, False)] * 16)


@on_sqlite
def test_a_gpu_with_no_memory_free_is_an_outage(tiny, monkeypatch, query):
    pipeline, worker = tiny
    limit_memory(monkeypatch, pipeline, lambda: 0)
    with pytest.raises(UnavailableError):
        worker.work()
    assert query(FRAMES) == [("pending", 0, False)] * 8


def test_a_frame_that_makes_the_gpu_fail_is_set_aside_and_costs_no_other_an_attempt(
    tiny, deployment, monkeypatch, query
):
    def fail_on_it(batch):
        if [9, 9] in batch.sizes.tolist():
            raise torch.AcceleratorError("CUDA error: device-side assert triggered")

    pipeline, worker = tiny
    accept_one(deployment, Frame("yard", saved(Image.new("RGB", (9, 9)))))
    before(monkeypatch, pipeline.extractor, "extract", fail_on_it)
    monkeypatch.setattr(worker, "_gpu_fault", lambda: "it has failed")
    for _ in range(20):
        with suppress(DeviceLostError):
            worker.work()
    assert query(FRAMES) == [("done", 1, False)] * 8 + [("failed", 3, False)]


def test_progress_within_one_model_renews_the_lease_and_a_hang_does_not(tiny, monkeypatch, query):
    def leased_until():
        return query("SELECT leased_until FROM frames WHERE id = 1")

    def run_slowly(_):
        for _ in range(3):
            earlier = leased_until()
            torch.nn.Identity()(None)
            eventually(lambda earlier=earlier: leased_until() > earlier, seconds=30, pause=0.01)
        eventually(lambda: not worker._batches.progress.is_set())
        time.sleep(0.1)
        counts.append(len(allowed))
        time.sleep(0.2)  # Twenty chances to renew it, with no progress.
        counts.append(len(allowed))

    (pipeline, worker), allowed, counts = tiny, [], []
    query("DELETE FROM frames WHERE id > 4")
    monkeypatch.setattr(leases, "RENEWALS", 60_000)
    before(monkeypatch, pipeline.extractor, "extract", run_slowly)
    assert worker.work(allowed.append) == 4
    assert counts[0] == counts[1] > 3


@on_sqlite
def test_a_corpus_that_is_replaced_is_freed(deployment, pipeline):
    worker = FrameWorker(deployment, pipeline)
    accept_one(deployment, Frame("gate", CAT.read_bytes()))
    worker.work()
    senses_of(["crane"], np.ones(pipeline.encoder.dimension), worker.corpus.loaded)
    replaced = ref(worker.corpus.loaded)
    record(deployment, ["a fox"])
    embed_all(deployment, pipeline.encoder)
    worker.work()
    gc.collect()
    assert replaced() is None


@on_sqlite
@pytest.mark.parametrize(("box", "size"), [(None, (240, 135)), (Box(0, 0, 1, 0.5), (1478, 831))])
def test_a_jpeg_is_decoded_small_unless_a_box_is_cut_from_it(
    tiny, deployment, monkeypatch, box, size
):
    (pipeline, worker), sizes = tiny, []
    worker.work()
    Image.new("RGB", (1920, 1080)).save(file := io.BytesIO(), "JPEG")
    accept_one(deployment, Frame("gate", file.getvalue(), box=box))
    before(
        monkeypatch, pipeline.extractor, "extract", lambda batch: sizes.append(batch.image(0).size)
    )
    worker.work()
    assert sizes == [size]
