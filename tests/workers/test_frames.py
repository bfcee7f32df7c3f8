"""A worker's run of overlapping batches."""

import io
import re
import subprocess
import sys
from dataclasses import replace
from threading import Event
from weakref import WeakSet

import pytest
import torch
from PIL import Image

from tests.support.faults import image_of
from tests.support.servers import ROOT
from tests.support.watching import accept_one
from whatsit.domain.frames import Box, Frame
from whatsit.vision.pipeline import load_pipeline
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


@pytest.mark.parametrize("fits", [2, 0])
def test_batches_shrink_when_the_gpu_runs_out_of_memory(tiny, monkeypatch, query, fits):
    card = WeakSet()

    def allocate(batch):
        tensors = [torch.zeros(1) for _ in batch.sizes]
        card.update(tensors)
        if len(card) > fits:
            raise torch.OutOfMemoryError

    pipeline, worker = tiny
    before(monkeypatch, pipeline.extractor, "extract", allocate)
    if fits:
        assert worker.work() == 8
        assert query(FRAMES) == [("done", 1, False)] * 8
    else:
        with pytest.raises(torch.OutOfMemoryError):
            worker.work()
        assert query(FRAMES) == [("pending", 1, False)] + [("pending", 0, False)] * 7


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


def test_the_gpu_benchmark_needs_only_torch_transformers_and_scikit_image():
    absent = "faiss onnx onnxruntime pillow_heif platformdirs pydantic_settings spacy sqlalchemy"
    script = (
        f"import runpy, sys; sys.modules.update(dict.fromkeys({absent.split()}));"
        "sys.path.insert(0, 'benchmarks');"
        "runpy.run_path('benchmarks/gpu.py', run_name='__main__')"
    )
    options = "--random --layers 1 --device cpu --precision fp32 --batch 1 --tries 1"
    command = [sys.executable, "-c", script, *options.split()]
    out = subprocess.check_output(command, cwd=ROOT, text=True)
    assert "4 have the same label, and 4 the same caption" in out
    assert re.search(r"4 of 4 frames were captioned, with [1-9]\d* things", out)
