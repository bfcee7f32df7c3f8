"""What loading an encoder refuses, tells and keeps to itself."""

import logging
import os
from pathlib import Path

import pytest
import safetensors.torch
import torch

from tests.support.tiny import save_tiny_blip, save_tiny_clip
from whatsit.domain.errors import SettingError
from whatsit.vision.device import choose_device
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.image_encoder import ImageEncoder

WEIGHTS, PROJECTION = "model.safetensors", "visual_projection.weight"


def rewrite(folder, change):
    weights = safetensors.torch.load((folder / WEIGHTS).read_bytes())
    safetensors.torch.save_file(change(weights), folder / WEIGHTS)


def without(prefix):
    return lambda weights: {k: v for k, v in weights.items() if not k.startswith(prefix)}


def as_pickle(folder, data):
    (folder / WEIGHTS).unlink()
    (folder / "pytorch_model.bin").write_bytes(data)


FAULTS = {
    "missing": (lambda f: rewrite(f, without(PROJECTION)), PROJECTION),
    "misshapen": (lambda f: rewrite(f, lambda w: w | {PROJECTION: torch.ones(3, 3)}), PROJECTION),
    "cut off": (lambda f: os.truncate(f / WEIGHTS, 30_000), "weights cannot be read"),
    "empty pickle": (lambda f: as_pickle(f, b""), "weights cannot be read"),
    "cut-off pickle": (lambda f: as_pickle(f, b"PK\3\4\0\0"), "weights cannot be read"),
    "LFS pointer": (lambda f: as_pickle(f, b"version 1"), "weights cannot be read"),
    "no vocabulary": (lambda f: (f / "tokenizer.json").unlink(), "vocabulary is missing"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_checkpoint_that_is_not_whole_is_refused(tmp_path, fault):
    spoil, cause = FAULTS[fault]
    spoil(Path(save_tiny_clip(tmp_path, seed=0)))
    with pytest.raises(SettingError, match=f"WHATSIT_ENCODER.*{cause}"):
        Encoder(str(tmp_path), "cpu", "fp32")


def test_blip_needs_only_its_vision_tower(tmp_path):
    whole = ImageEncoder(save_tiny_blip(tmp_path), "cpu").identity
    rewrite(tmp_path, without("text_decoder"))
    assert ImageEncoder(str(tmp_path), "cpu").identity == whole
    rewrite(tmp_path, without("vision_model.post_layernorm"))
    with pytest.raises(SettingError, match="post_layernorm"):
        ImageEncoder(str(tmp_path), "cpu")


@pytest.mark.parametrize(("precision", "shown"), [("fp32", "float32"), ("int8", "int8")])
def test_the_log_names_the_device_and_the_precision(tmp_path, caplog, precision, shown):
    with caplog.at_level(logging.INFO, "whatsit"):
        Encoder(save_tiny_clip(tmp_path, seed=0), "cpu", precision)
    assert f"runs on cpu in {shown}." in caplog.text


def test_a_card_that_torch_counts_but_cannot_use_is_refused(monkeypatch):
    def launch(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch, "ones", launch)
    with pytest.raises(SettingError, match=r"no kernel image.*install a build of torch"):
        choose_device("auto")
