"""A trap's pictures through the real encoder, with given boxes."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.photos import CAT, GROUND, inset, picture
from tests.support.traps import animal
from whatsit.domain.arrays import unit
from whatsit.domain.settings import load_settings
from whatsit.domain.trap_regions import read_region
from whatsit.vision.encoders.pictures import HostPictures
from whatsit.vision.retrieval.starter import starter_corpus
from whatsit.vision.traps.scoring import CategoryBoxes, TrapScorer
from whatsit.vision.traps.species import Species

CATS, STONES = [(0, 0, 0.5, 0.5), (0.5, 0, 1, 0.5)], (0.6, 0.7, 0.8, 0.9)


@pytest.fixture
def corpus(pipeline):
    return starter_corpus(pipeline.encoder, load_settings().cache)


def test_a_further_box_is_clear_only_if_its_own_crop_shows_an_animal(pipeline, corpus):
    pictures = HostPictures([inset(inset(GROUND, picture(CAT), CATS[0]), picture(CAT), CATS[1])])
    boxes = CategoryBoxes(np.float32([*CATS, STONES]), np.array([[0.95, 0, 0]] * 3), {})
    features = pipeline.extractor.extract(pictures)
    found = TrapScorer(pipeline.encoder).score(
        pictures, features, corpus, {0: None}, {0: (boxes, None)}
    )
    assert {x.box == STONES: x.clarity > 0.5 for x in found[0].detections[1:]} == {
        False: True,
        True: False,
    }


@pytest.mark.parametrize(
    ("region", "looks_like", "name"),
    [
        ("africa", ["elk", "kudu"], "kudu"),
        ("north-america", ["elk", "kudu"], "elk"),
        ("africa", ["kangaroo"], "kangaroo"),
    ],
)
def test_the_region_decides_only_in_doubt(pipeline, corpus, region, looks_like, name):
    species = Species(corpus, pipeline.encoder.logit_scale, {}, read_region(region))
    vectors = unit(corpus.label_vectors(looks_like).sum(axis=0, keepdims=True))
    assert next(iter(species.scores(replace(animal(), vectors=vectors)))) == name
