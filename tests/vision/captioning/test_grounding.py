"""Captions keep to what is there."""

import numpy as np
import pytest

from tests.support.photos import CAT, COFFEE, ROCKET, picture
from whatsit.domain.things import Inventory
from whatsit.vision.captioning.grounding import doubts_about
from whatsit.vision.encoders.pictures import pictures_of

CLASSES = frozenset({"person", "dog", "bear", "teddy bear", "dining table", "orange", "spoon"})


@pytest.fixture
def doubted(pipeline, corpus):
    def words(photo, inventory=None):
        vocabulary, named = (
            pipeline.captioner.vocabulary,
            pipeline.predict([picture(photo)], corpus),
        )
        (costs,) = doubts_about(vocabulary, named, [inventory], corpus)
        return {vocabulary.words[i] for i in np.flatnonzero(costs)}

    return words


def test_a_class_that_the_detector_did_not_find_is_doubted_under_all_its_words(doubted):
    words = doubted(CAT, Inventory(CLASSES, frozenset({"teddy bear", "person"}), most=2))
    assert {"dog", "dogs", "puppy", "table", "three"} <= words
    assert words.isdisjoint({"cat", "bear", "men", "people", "orange", "two", "grass"})
    assert doubted(CAT).isdisjoint({"dog", "table", "three"})


def test_there_are_no_rooms_out_of_doors(doubted):
    assert {"kitchen", "warehouse"} <= (words := doubted(ROCKET))
    assert "building" not in words


def test_a_rocket_is_no_satellite_image(pipeline, corpus):
    assert "satellite" not in pipeline.predict([picture(ROCKET)], corpus).captions[0]


def test_a_caption_leaves_out_what_was_looked_for_and_not_found(pipeline, corpus, monkeypatch):
    """At the usual cost, a word that the picture plainly bears out may stay."""
    monkeypatch.setattr("whatsit.vision.captioning.grounding.UNGROUNDED_PENALTY", 10)
    features = pipeline.extractor.extract(
        pictures_of([picture(COFFEE)] * 2, pipeline.encoder.device)
    )
    everything = frozenset({"spoon", "plate", "dining table", "saucer"})
    free, held = pipeline.describe(
        features, corpus, (), [None, Inventory(everything, frozenset(), 1)]
    ).captions
    told = {"spoon", "plate", "table", "saucer"}
    assert len(told.intersection(held.split())) < len(told.intersection(free.split()))
