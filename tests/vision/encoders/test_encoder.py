import shutil

import numpy as np
import pytest
import torch
import transformers
from transformers.models.siglip.modeling_siglip import SiglipMultiheadAttentionPoolingHead

from tests.support.photos import CAT, COFFEE, picture
from tests.support.tiny import save_tiny_clip
from whatsit.domain.errors import SettingError
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import DEFAULT_ENCODER, STARTER_CORPUS
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pooling import PoolingHead
from whatsit.vision.retrieval.segment_file import segment_from


def test_images_are_prepared_as_transformers_prepares_them(pipeline):
    processor = transformers.AutoImageProcessor.from_pretrained(DEFAULT_ENCODER)
    theirs = processor(picture(CAT), do_rescale=False, do_normalize=False).pixel_values[0]
    ours = pipeline.encoder.prepare(picture(CAT))
    assert np.abs(ours.transpose(2, 0, 1) - np.asarray(theirs, float)).mean() < 0.5


def test_a_pooled_region_describes_its_part_of_the_image(pipeline):
    encoder = pipeline.encoder
    pair = picture(CAT).resize((600, 400)).crop((0, 0, 1200, 400))
    pair.paste(picture(COFFEE), (600, 0))
    encoded = encoder.encode_images([encoder.prepare(pair)])
    left = np.arange(encoder.grid**2) % encoder.grid < encoder.grid // 2
    coverage = np.array([[left, ~left, left | ~left]], np.float32)
    on_left, on_right, whole = encoder.pool_regions(encoded.patches, coverage)[0].numpy()
    texts = encoder.embed_texts(["a photo of a cat", "a photo of a cup of coffee"])
    assert [(texts @ region).argmax() for region in (on_left, on_right)] == [0, 1]
    assert whole @ encoded.vectors[0] > 0.999


def test_identity_follows_the_weights_and_not_their_precision_or_place(tmp_path):
    first, other = save_tiny_clip(tmp_path / "a", seed=0), save_tiny_clip(tmp_path / "b", seed=1)
    moved = str(shutil.copytree(first, tmp_path / "moved"))
    transformers.CLIPModel.from_pretrained(first).bfloat16().save_pretrained(moved)
    identities = [Encoder(each, "cpu", "fp32").identity for each in (moved, first, other)]
    assert identities[0] == identities[1] != identities[2]


def test_the_shipped_files_fit_the_default_encoder(pipeline):
    segment = segment_from(STARTER_CORPUS.read_bytes())
    assert segment.encoder == pipeline.captioner.encoder == pipeline.encoder.identity
    rows = [0, len(segment.entries) - 1]
    fresh = pipeline.encoder.embed_texts([segment.entries[row].caption for row in rows])
    assert (fresh * segment.vectors[rows]).sum(axis=1).min() > 0.998


def test_clip_embeds_a_text_alike_in_any_batch_and_pools_regions(tmp_path):
    encoder = Encoder(save_tiny_clip(tmp_path, seed=0), "cpu")
    alone, beside = encoder.embed_texts(["cat"]), encoder.embed_texts(["cat", "long " * 200])
    assert alone[0] @ beside[0] > 0.999 > alone[0] @ beside[1]
    encoded = encoder.encode_images([encoder.prepare(picture(CAT))])
    pooled = encoder.pool_regions(encoded.patches, np.eye(16, dtype=np.float32)[None, :2])
    assert pooled.shape == (1, 2, 24)
    assert not np.allclose(pooled[0, 0], pooled[0, 1])


def test_a_new_deployment_can_start_with_another_encoder(
    small_starter, whatsit, monkeypatch, tmp_path, caplog
):
    monkeypatch.setenv("WHATSIT_ENCODER", save_tiny_clip(tmp_path / "clip", seed=0))
    (row,) = whatsit("label", CAT, "--json").rows
    assert (row["label"] in ("cat", "coffee"), row["caption"]) == (True, None)
    assert "Captions are off" in caplog.text


def test_in_8_bits_it_is_the_same_encoder_whatever_the_batch():
    cache = load_settings().cache
    exact, rough = (Encoder(DEFAULT_ENCODER, "cpu", each, cache) for each in ("fp32", "int8"))
    images = [exact.prepare(picture(path)) for path in (CAT, COFFEE)]
    images.append(np.zeros_like(images[0]))
    vectors = rough.encode_images(images).vectors
    assert rough.identity == exact.identity
    assert (vectors * exact.encode_images(images).vectors).sum(axis=1).min() > 0.99
    assert vectors[0] @ rough.encode_images(images[:1]).vectors[0] > 0.9999


def test_the_8_bit_graph_is_made_once_unless_it_is_damaged(tmp_path, monkeypatch):
    def encoded():
        encoder = Encoder(folder, "cpu", "int8", tmp_path / "cache")
        return encoder.encode_images([encoder.prepare(picture(CAT))]).vectors

    folder = save_tiny_clip(tmp_path / "clip", seed=0)
    first = encoded()
    (kept,) = tmp_path.glob("cache/*/*")
    kept.write_bytes(kept.read_bytes()[:-100])
    assert np.array_equal(encoded(), first)
    monkeypatch.delattr("whatsit.vision.encoders.quantised.calibrate")
    assert np.array_equal(encoded(), first)


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SettingError, match="WHATSIT_CACHE"):
        Encoder(save_tiny_clip(tmp_path / "clip", seed=0), "cpu", "int8", tmp_path / "file")


@pytest.mark.parametrize(("features", "arithmetic"), [("sse2", "float32"), ("avx2", "int8")])
def test_8_bits_are_chosen_only_where_they_are_faster(tmp_path, monkeypatch, features, arithmetic):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {features: True})
    assert Encoder(save_tiny_clip(tmp_path, seed=0), "cpu").arithmetic.startswith(arithmetic)


def test_the_pooling_head_gives_what_siglips_own_does():
    torch.manual_seed(0)
    config = transformers.SiglipVisionConfig(hidden_size=24, num_attention_heads=3)
    theirs, patches = SiglipMultiheadAttentionPoolingHead(config), torch.randn(2, 9, 24)
    torch.nn.init.normal_(theirs.attention.in_proj_bias)
    ours, first_four = PoolingHead(theirs), (torch.arange(9) < 4).log().expand(2, 1, 9)
    torch.testing.assert_close(ours(patches), theirs(patches))
    torch.testing.assert_close(ours.pool(patches, first_four)[:, 0], theirs(patches[:, :4]))


def test_clip_runs_in_8_bits_too(tmp_path):
    folder = save_tiny_clip(tmp_path, seed=0)
    exact, rough = (Encoder(folder, "cpu", precision) for precision in ("fp32", "int8"))
    images = [exact.prepare(picture(CAT))]
    ours, theirs = (encoder.encode_images(images).patches for encoder in (rough, exact))
    assert 0 < (ours - theirs).norm() / theirs.norm() < 0.05
