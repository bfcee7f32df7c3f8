"""The real encoder and the starter corpus, on photographs."""

import numpy as np
import pytest
from PIL import Image, ImageFilter

from tests.support.photos import CAT, MOTORCYCLE, SAMPLES, inset, picture
from whatsit.domain.frames import Box
from whatsit.language.lexicon import load_lexicon
from whatsit.vision.naming.cased import PaperMethod
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.pipeline import Pipeline


@pytest.fixture
def see(pipeline, corpus):
    def predict(image, box=None, method=None):
        chosen = Pipeline(pipeline.extractor, None, method) if method else pipeline
        return chosen.predict([image], corpus, [box])

    return predict


def test_the_papers_method_names_a_photo_in_one_word(see):
    assert see(picture(MOTORCYCLE), method=PaperMethod()).scores[0].label == "motorcycle"


@pytest.mark.parametrize(
    ("specificity", "label"), [("specific", "espresso"), ("everyday", "coffee"), ("broad", "drink")]
)
def test_names_can_be_broad_or_specific(see, specificity, label):
    method = FamiliarNames(load_lexicon(), specificity)
    assert see(picture(SAMPLES / "coffee.png"), method=method).scores[0].label == label


def useless_pictures():
    chance, rows = np.random.default_rng(1), np.arange(300)[:, None, None]
    return {
        "white": Image.new("RGB", (1, 1), "white"),
        "covered": Image.fromarray(chance.normal(9 + rows / 60, 2, (300, 400, 3)).astype("uint8")),
        "static": Image.fromarray(chance.integers(0, 255, (300, 400, 3), "uint8")),
        "defocused": picture(MOTORCYCLE).filter(ImageFilter.GaussianBlur(80)),
    }


@pytest.mark.parametrize("name", useless_pictures())
def test_a_useless_picture_gets_no_label_and_no_caption(see, name):
    seen = see(useless_pictures()[name])
    assert (seen.scores[0].label, seen.captions[0]) == (None, None)


def test_the_box_decides_which_thing_is_the_subject(see):
    box = Box(0.65, 0.05, 0.95, 0.4)
    scene = inset(picture(MOTORCYCLE), picture(CAT), box)
    assert see(scene, Box(0.15, 0.4, 0.9, 0.95)).scores[0].label == "motorcycle"
    assert see(scene, box).scores[0].label == "cat"


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("a girl", "person"),
        ("an old man", "person"),
        ("a bartender", "person"),
        ("a skier", "skier"),
    ],
)
def test_a_label_guesses_no_age_sex_or_trade(pipeline, corpus, text, label):
    vectors = pipeline.encoder.embed_texts([f"a photo of {text}"])
    assert pipeline.name(vectors, corpus).scores[0].label == label
