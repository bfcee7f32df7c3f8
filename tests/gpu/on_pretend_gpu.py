"""Every use of the real models, on a GPU. `test_models.py` runs this file on the pretend one.

Add a test here for new model code, with the usual fixtures. It fails if it breaks CUDA's rules.
"""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.support.photos import CAT, COFFEE, GROUND, MOTORCYCLE, inset, picture
from tests.support.pretend_gpu.cuda import card
from tests.support.tiny import save_tiny_owlv2
from tests.support.traps import HOUR, write_card
from whatsit.domain.shipped import DEFAULT_DETECTOR
from whatsit.scene.boxes import overlaps
from whatsit.training.recipe import PRESETS, Stage
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.retrieval import faiss_search
from whatsit.vision.things.detector import Detector

GPU = torch.device("cuda:0")


@pytest.fixture(autouse=True)
def _keeps_cudas_rules():
    yield
    assert card.take_violations() == []


def test_frames_things_captions_lessons_and_search(with_things, whatsit):
    assert whatsit("labels", "teach", "M-07", MOTORCYCLE, "--box", "0.15,0.15,0.93,0.9").status == 0
    assert whatsit("corpus", "add", "--text", "a tabby cat on a windowsill").status == 0
    cat, motorcycle = whatsit("label", CAT, MOTORCYCLE, "--json").rows
    assert (cat["label"], cat["things"][0]["label"], "cat" in cat["caption"]) == (
        "cat",
        "cat",
        True,
    )
    assert motorcycle["things"][0]["label"] == "M-07"
    assert whatsit("search", "a kitten", "--json").rows[0]["frame_id"] == cat["frame_id"]
    assert whatsit("relabel", "--json").rows[0]["changed"] == 0


def test_typed_names_tiles_and_learning(with_things, whatsit, monkeypatch, tmp_path):
    monkeypatch.setenv("WHATSIT_CAPTIONS", "false")
    monkeypatch.setenv("WHATSIT_FINDER", save_tiny_owlv2(tmp_path / "owl"))
    picture(CAT).resize((100, 62)).save(photo := tmp_path / "cat.png")  # It has two tiles.
    (row,) = whatsit("label", photo, "--source", "cafe", "--find", "saucer", "--json").rows
    (cat,) = (thing["id"] for thing in row["things"] if thing["label"] == "cat")
    assert whatsit("things", "reject", cat).status == 0
    assert whatsit("things", "add", row["frame_id"], "saucer", "--box", "0,0.9,1,1").status == 0
    (learnt,) = whatsit("things", "learn", "cafe", "--json").rows
    assert (learnt["pictures"], learnt["rejected_boxes"]) == (1, 1)


def test_a_camera_traps_card(with_things, whatsit, query, monkeypatch, tmp_path):
    monkeypatch.setenv("WHATSIT_CAPTIONS", "false")
    with_cat = inset(GROUND, picture(CAT), (0.25, 0.25, 0.75, 0.75))
    write_card(tmp_path / "north", [0, HOUR], images=[GROUND, with_cat])
    assert whatsit("ingest", tmp_path / "north", "--camera-trap").status == 0
    assert query("SELECT label FROM observations ORDER BY frame_id") == [("empty",), ("cat",)]


def test_the_losses_of_both_stages_of_training(whatsit, monkeypatch, tmp_path):
    rows = [{"image": str(photo), "captions": ["a cat by a cup"]} for photo in (CAT, COFFEE)]
    (data := tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, rows)))
    steps = {"cross_entropy": Stage(1, 2, 1e-4), "self_critical": Stage(1, 2, 1e-5)}
    monkeypatch.setitem(PRESETS, "fine-tune", replace(PRESETS["fine-tune"], **steps))
    assert whatsit("train", data, "--preset", "fine-tune", "--out", tmp_path / "new").status == 0
    assert not torch.backends.python_native.triton.enabled  # The backward pass would call it.


def test_half_precision_keeps_the_logit_scale_and_the_boxes(pipeline):
    assert pipeline.encoder.runs_on == "cuda:0 (pretend) in bfloat16"
    assert pipeline.encoder.logit_scale == pytest.approx(117.33, abs=0.01)
    exact, half = (
        Detector(DEFAULT_DETECTOR, device, precision).detect(
            pictures_of([picture(COFFEE)], device), [0]
        )[0][0]
        for device, precision in ((torch.device("cpu"), "fp32"), (GPU, "auto"))
    )
    sure = exact.scores > 0.5
    assert np.diag(overlaps(exact.boxes[sure], half.boxes[sure])).min() > 0.99


@pytest.mark.parametrize(("generation", "is_used"), [(6, False), (7, True), (9, True), (10, False)])
def test_faiss_uses_only_cards_that_it_has_kernels_for(monkeypatch, generation, is_used):
    monkeypatch.setattr("faiss.get_num_gpus", lambda: 1)
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: (generation, 0))
    assert faiss_search._has_gpu(GPU) == is_used


def test_the_pretend_gpu_notices_broken_rules(monkeypatch):
    with pytest.raises(RuntimeError):
        torch.ones(2, device=GPU) + torch.ones(2)
    with pytest.raises(TypeError):
        torch.ones(2, device=GPU).numpy()
    with monkeypatch.context() as patch:
        patch.setattr("tests.support.pretend_gpu.cuda.DEFAULT_STREAM", torch.cuda.Stream())
        unfinished = torch.ones(1, 2, 1, device=GPU)
    monkeypatch.setattr(torch.backends.python_native.triton, "enabled", True)
    unfinished.bmm(unfinished.mT)
    found = "\n".join(card.take_violations())
    assert all(each in found for each in ("two devices", "numpy", "not waited for", "Triton"))
