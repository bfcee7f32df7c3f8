import itertools

import numpy as np
import pytest
import torch
from photos import COFFEE, picture

from whatsit.training.captioner import train
from whatsit.training.features import CaptionedImage
from whatsit.vision import beam
from whatsit.vision.captioner import Captioner
from whatsit.vision.supercap import Architecture, SuperCap
from whatsit.vision.superpixels import Regions, bounding_boxes, superpixel_masks
from whatsit.vision.vocabulary import END, PAD, START


@pytest.fixture
def model():
    torch.manual_seed(0)
    with torch.no_grad():
        yield SuperCap(Architecture(7, 8, resolutions=(2, 3), width=16, heads=2)).eval()


def regions(images):
    return torch.randn(images, 6, 8), torch.rand(images, 6, 4)


def test_each_resolution_divides_the_whole_image():
    masks = superpixel_masks(np.asarray(picture(COFFEE)), grid=14, resolutions=(10, 25))
    assert (masks[:10].sum(axis=0) == 1).all()
    assert (masks[10:].sum(axis=0) == 1).all()


def test_a_box_encloses_its_mask_and_an_empty_mask_has_none():
    masks = np.zeros((2, 4, 4), np.float32)
    masks[0, 1, 2:] = 1
    assert bounding_boxes(masks).tolist() == [[0.5, 0.25, 1, 0.5], [0, 0, 0, 0]]


def test_decoding_word_by_word_matches_decoding_at_once(model):
    context, words = model.encode(*regions(2)), torch.randint(7, (2, 3, 5))
    steps, past = [], None
    for word in words.split(1, dim=-1):
        logits, past = model.decode(word, context, past)
        steps.append(logits)
    torch.testing.assert_close(torch.cat(steps, dim=2), model.decode(words, context)[0])


def test_padding_regions_are_ignored(model):
    (vectors, boxes), words = regions(1), torch.randint(7, (1, 1, 4))
    boxes[:, 2] = 0
    before = model.decode(words, model.encode(vectors, boxes))[0]
    vectors[:, 2] = 5
    torch.testing.assert_close(model.decode(words, model.encode(vectors, boxes))[0], before)


def test_a_wide_beam_finds_the_likeliest_caption(model, monkeypatch):
    monkeypatch.setattr(beam, "MOST_WORDS", 3)
    model.words.weight[END] *= 0.1  # Otherwise an early end is always best.
    context = model.encode(*regions(6))
    captions = [
        *itertools.product([4, 5, 6], repeat=3),
        *[
            (*w, END, PAD, PAD)[:3]
            for n in range(3)
            for w in itertools.product([4, 5, 6], repeat=n)
        ],
    ]
    words = torch.tensor([(START, *caption) for caption in captions]).expand(6, -1, -1)
    scores = model.decode(words[..., :-1], context)[0].log_softmax(dim=-1)
    totals = (scores.gather(-1, words[..., 1:, None])[..., 0] * (words[..., 1:] != PAD)).sum(dim=-1)
    found = beam.beam_search(model, context, beams=40)
    assert found.tolist() == words[0, totals.argmax(dim=1), : found.shape[1]].tolist()


def test_training_learns_its_captions_and_the_weights_survive_saving(tmp_path):
    captions = ["a red tote on a shelf", "two foxes in the snow"]
    chance = np.random.default_rng(0)
    features = {
        "vectors": chance.normal(size=(2, 36, 8)).astype(np.float32) / 3,
        "boxes": chance.random((2, 36, 4), np.float32),
    }
    images = [CaptionedImage(tmp_path, [caption.title() + "."] * 4) for caption in captions]
    cpu = torch.device("cpu")
    train([images], features, "some encoder", steps=40, device=cpu).save(tmp_path / "weights")
    assert Captioner.load(tmp_path / "weights", cpu).caption(Regions(**features)) == captions
