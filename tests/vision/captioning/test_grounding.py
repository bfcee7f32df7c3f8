"""Captions keep to what is there."""

from collections import Counter

import pytest

from tests.support.photos import CAT, COFFEE, MOTORCYCLE, ROCKET, SAMPLES, picture
from whatsit.domain.things import Inventory
from whatsit.language.answers import COLOURS
from whatsit.language.phrases import Role, parse, without
from whatsit.vision.captioning.captioner import Draft
from whatsit.vision.captioning.grounding import grounded

CLASSES = frozenset({"person", "cat", "dog", "sofa", "cup", "spoon"})
ONE_CAT = Inventory(CLASSES, frozenset({"cat"}), counts=Counter(animal=1))


@pytest.fixture
def said(pipeline, corpus):
    """What is left of a draft, whose last word or colour the decoder is not sure of."""

    def ground(photo, text, inventory=None, name=None):
        words, named = text.split(), pipeline.predict([picture(photo)], corpus)
        draft = Draft(words, [-2.5 if x in (words[-1], *COLOURS) else -1 for x in words], name)
        return grounded(*pipeline.grounder.check({0: draft}, named, [inventory], corpus))

    return ground


def test_a_sentence_ends_before_a_thing_that_is_not_there_with_things_off(said):
    assert said(COFFEE, "a cup of coffee with a spoon") == "a cup of coffee with a spoon"
    assert said(COFFEE, "a cup of coffee next to a forklift") == "a cup of coffee"


def test_it_ends_before_a_class_that_the_detector_did_not_find(said):
    inventory = Inventory(CLASSES, frozenset({"cup"}), counts=Counter())
    assert said(COFFEE, "a cup of coffee with a spoon", inventory) == "a cup of coffee"


def test_a_wrong_colour_is_left_out(said):
    assert said(MOTORCYCLE, "a red motorcycle") == "a red motorcycle"
    assert said(MOTORCYCLE, "a green motorcycle") == "a motorcycle"


def test_a_colour_must_be_that_of_its_thing(said, pipeline):
    vectors = pipeline.encoder.embed_texts(["a red motorcycle", "a blue motorcycle"])
    red, blue = (
        Inventory(CLASSES, frozenset(), Counter(), vectors=[("motorcycle", x)]) for x in vectors
    )
    assert said(MOTORCYCLE, "a red motorcycle", red) == "a red motorcycle"
    assert said(MOTORCYCLE, "a red motorcycle", blue) == "a motorcycle"


def test_a_number_must_be_that_of_the_things(said):
    assert "three" not in said(CAT, "three cats", ONE_CAT)
    assert "three" in said(CAT, "three cats", ONE_CAT._replace(counts=Counter(animal=3)))


def test_a_thing_is_not_said_twice(said):
    assert said(CAT, "a cat next to a cat") == "a cat"


def test_a_wrong_subject_gives_way_to_the_label(said):
    assert said(MOTORCYCLE, "a giraffe") == "a motorcycle"


def test_a_users_name_is_never_cut(said):
    assert "M-07" in said(MOTORCYCLE, "a giraffe next to a M-07", name="M-07")


def test_a_rocket_is_no_satellite_image(said):
    assert "satellite" not in said(ROCKET, "a satellite image of a rocket")


def test_a_users_name_is_no_second_thing(said):
    assert said(MOTORCYCLE, "a red motorcycle next to a yamaha", name="yamaha") == "a yamaha"


def test_a_plain_surface_is_no_scene(said):
    assert said(SAMPLES / "gravel.png", "a pile of asphalt with leaves") == "gravel"


def test_one_thing_is_not_two_under_another_name(said):
    one, two = (Inventory(frozenset(), frozenset(), Counter(vehicle=n)) for n in (1, 2))
    assert said(MOTORCYCLE, "a scooter with a motorcycle", one) == "a motorcycle"
    assert said(MOTORCYCLE, "a scooter with a motorcycle", two) == "a scooter with a motorcycle"


def test_a_bare_kind_gives_way_to_the_label(said):
    assert said(MOTORCYCLE, "a vehicle next to a giraffe") == "a motorcycle"


def test_leaving_out_a_modifier_keeps_the_grammar():
    for text, left in {"a very large oven": "an oven", "a car low down": "a car low down"}.items():
        words = parse(text.split())
        assert without(words, {i for i, x in enumerate(words) if x.role is Role.MODIFIER}) == left


def test_a_cut_does_not_lose_the_frames_label(said):
    assert said(MOTORCYCLE, "a garage and a giraffe by a motorcycle") == "a garage and a motorcycle"
