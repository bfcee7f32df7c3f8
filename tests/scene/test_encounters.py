from dataclasses import replace

import pytest

from tests.support.traps import HOUR, MINUTE, animal, human, nothing
from whatsit.domain.traps import Picture
from whatsit.scene.encounters import classify_sequence


def labels(pictures, foreground_score=1.0, verified=()):
    shown = [
        Picture(n, scores, at, foreground_score)
        for n, (at, scores) in enumerate(pictures.items(), 1)
    ]
    return [verdict.label for verdict in classify_sequence(shown, 30 * MINUTE, verified)]


def test_an_odd_picture_takes_its_encounters_name_but_a_second_species_keeps_its_own():
    skunks = {0: animal("skunk"), 1: animal("fox", 0.6, "skunk"), 2: animal("skunk")}
    bobcats = {5 * MINUTE + n: animal("bobcat", 0.97) for n in range(3)}
    assert labels(skunks | bobcats) == ["skunk"] * 3 + ["bobcat"] * 3
    assert labels({1: skunks[1]}) == ["fox"]


def test_doubt_goes_up_to_a_kind_and_a_blur_is_only_an_animal():
    doubtful = {"elk": -1.3, "moose": -1.3, "mule deer": -1.3, "fox": -2}
    assert labels({0: replace(animal(), species=doubtful)}) == ["deer"]
    assert labels({0: animal("fox", clarity=0.01)}) == ["animal"]


def test_the_background_finds_what_the_models_miss_but_cannot_overrule_them():
    assert labels({0: nothing(odds=-2)}, foreground_score=1.0) == ["empty"]
    assert labels({0: nothing(odds=-2)}, foreground_score=4.0) == ["animal"]
    assert labels({0: animal(odds=3)}, foreground_score=0.1) == ["fox"]


@pytest.mark.parametrize("foreground_score", [1.0, None])
def test_an_empty_picture_between_visits_takes_neither_their_name_nor_their_confidence(
    foreground_score,
):
    shown = [animal(chance=0.99), nothing(odds=-1), nothing(odds=0.8), animal(chance=0.99)]
    scores = [3.0, foreground_score, foreground_score, 3.0]
    pictures = [
        Picture(n + 1, x, None, y) for n, (x, y) in enumerate(zip(shown, scores, strict=True))
    ]
    _, empty, faint, fox = classify_sequence([pictures[0]] * 4 + pictures, 30 * MINUTE)[4:]
    assert (empty.label, faint.label) == ("empty", "fox")
    assert faint.confidence < 0.7 < 0.95 < fox.confidence


def test_a_stump_that_never_moves_is_background_but_a_sleeping_animal_is_not():
    stump, asleep = animal(odds=2, clarity=0.3), animal(odds=5, clarity=0.95)
    assert labels({n * HOUR: stump for n in range(6)}) == ["empty"] * 6
    assert labels({n * MINUTE: stump for n in range(6)}) == ["fox"] * 6
    assert labels({n * HOUR: asleep for n in range(6)}) == ["fox"] * 6


def test_people_and_vehicles_are_no_species():
    shown = {0: human(), 1: human("vehicle"), HOUR: animal()}
    assert labels(shown) == ["person", "vehicle", "fox"]


def test_a_site_leans_to_its_own_species_unless_the_pictures_are_from_anywhere():
    site = {n * HOUR: animal("elk", 0.97) for n in range(5)}
    site[9 * HOUR] = animal("moose", 0.6, "elk")
    assert labels(site)[-1] == "elk"
    assert labels(site, foreground_score=None)[-1] == "moose"


def test_a_verified_picture_renames_those_like_it_and_no_others():
    misnamed = animal("fox", 0.5, look="marten")
    verified = [Picture(0, misnamed, corrected="pine marten")]
    assert labels({0: misnamed, HOUR: animal("fox")}, verified=verified) == ["pine marten", "fox"]


def test_a_verified_picture_overturns_no_sure_name_but_may_narrow_one():
    sure = animal("fox", 0.99)
    assert labels({0: sure}, verified=[Picture(0, sure, corrected="bobcat")]) == ["fox"]
    assert labels({0: sure}, verified=[Picture(0, sure, corrected="red fox")]) == ["red fox"]
