import json
import pickle
from dataclasses import asdict
from datetime import timedelta

import numpy as np
import pytest
from PIL import Image

import whatsit
from tests.support.photos import ASTRONAUT, CAT, MOTORCYCLE, SAMPLES, picture
from tests.support.watching import MONDAY
from whatsit.api.inference import FrameResult
from whatsit.domain.frames import Box
from whatsit.scene.boxes import overlap

SECOND_VIEW = picture(SAMPLES / "motorcycle_right.png")
BLUE = Image.merge("RGB", SECOND_VIEW.split()[::-1])
AROUND = 0.15, 0.15, 0.93, 0.9
PATCH = Box(0.25, 0.64, 0.42, 0.84)


@pytest.fixture(scope="module")
def describer():
    return whatsit.Describer()


@pytest.fixture
def finder():
    return whatsit.Describer(things=True, captions=False)


def labels_in(describer, image):
    return {thing.label: thing for thing in reversed(describer.describe(image).things)}


def surest(describer, *images):
    return [seen.things[0].label for seen in describer.describe_all(images)]


def test_any_form_of_an_image_is_described_with_no_database(describer, tmp_path):
    forms = [CAT, str(CAT), CAT.read_bytes(), picture(CAT), np.asarray(picture(CAT)), MOTORCYCLE]
    *cats, motorcycle = describer.describe_all(forms)
    assert [cat.label for cat in cats] == ["cat"] * 5
    assert "animal" in cats[0].kinds
    assert "motorcycle" in motorcycle.caption
    assert 0 < motorcycle.confidence <= 1
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize(
    ("image", "cause"), [("gone.jpg", "gone.jpg: No such file"), (b"", "empty"), (7, "int")]
)
def test_a_bad_image_raises_an_input_error(describer, image, cause):
    with pytest.raises(whatsit.InputError, match=cause):
        describer.describe(image)


def test_captions_can_be_turned_off():
    description = whatsit.Describer(captions=False).describe(CAT)
    assert (description.label, description.caption) == ("cat", None)


def test_pictures_things_and_texts_are_unit_vectors_in_one_space(finder):
    seen = [*finder.describe_all([CAT, MOTORCYCLE])]
    texts = finder.embed_texts(["a cat", "a motorcycle"])
    vectors = np.array([[each.embedding, each.things[0].embedding] for each in seen])
    assert (vectors @ texts.T).argmax(axis=-1).tolist() == [[0, 0], [1, 1]]
    assert np.linalg.norm([*texts, *vectors[0], *vectors[1]], axis=1) == pytest.approx(1, abs=1e-3)
    assert finder.embed_texts("a cat").shape == texts[:1].shape


def test_results_are_plain_values(finder):
    seen = finder.describe(CAT)
    thing = seen.things[0]
    assert {thing} == {whatsit.Thing(thing.label, thing.confidence, thing.box)}
    assert {seen} == {copy := pickle.loads(pickle.dumps(seen))}
    assert np.array_equal(copy.embedding, seen.embedding)
    assert json.loads(json.dumps(asdict(seen)))["things"][0]["label"] == "cat"


def test_a_part_has_its_whole_with_that_things_track():
    hat = whatsit.Thing("hat", 0.5, Box(0.4, 0, 0.6, 0.2))
    person = whatsit.Thing("person", 0.9, Box(0.3, 0, 0.7, 1))
    frame, vectors = whatsit.Description("person", 0.9, None, ()), np.eye(3, dtype="f4")
    result = FrameResult(frame, vectors[2], [hat, person], [*vectors[:2]], [1, None], None)
    first, second = result.description([7, 8]).things
    assert (first, first.part_of, first.track_id, first.embedding[1]) == (person, None, 8, 1)
    assert (second.part_of is first, second.track_id) == (True, 7)


def test_an_individual_is_known_again_with_its_kinds_and_spares_others(finder):
    assert finder.teach("M-07", MOTORCYCLE, AROUND) == "individual"
    again, other = finder.describe_all([SECOND_VIEW, BLUE])
    assert (again.label, again.kinds) == ("M-07", ("motorcycle", "vehicle"))
    assert [again.things[0].label, other.things[0].label] == ["M-07", "motorcycle"]


def test_a_class_takes_any_colour_until_it_has_a_counter_example(finder):
    assert finder.teach("roadster", MOTORCYCLE, about="class") == "class"
    assert surest(finder, BLUE) == ["roadster"]
    assert finder.teach("roadster", BLUE, counter_example=True) == "class"
    assert surest(finder, BLUE, SECOND_VIEW) == ["motorcycle", "roadster"]


def test_a_name_is_found_as_typed_and_a_taught_box_beside_it():
    describer = whatsit.Describer(find=["Person"], things=True, captions=False)
    before = labels_in(describer, ASTRONAUT)
    assert ("Person" in before, "mission patch" in before) == (True, False)
    describer.teach("mission patch", ASTRONAUT, PATCH, about="class")
    after = labels_in(describer, ASTRONAUT)
    assert overlap(after["mission patch"].box, PATCH) > 0.5
    assert "Person" in after


def test_a_rejected_box_stays_away_until_it_is_verified(finder):
    cat = finder.describe(CAT).things[0]
    finder.reject(CAT, cat.label, cat.box)
    assert "cat" not in labels_in(finder, CAT)
    finder.verify(CAT, [(cat.label, cat.box)])
    assert "cat" in labels_in(finder, CAT)


def test_a_frame_is_taught_with_things_off():
    describer = whatsit.Describer(captions=False)
    describer.teach("Ginger", CAT)
    assert [each.label for each in describer.describe_all([CAT, MOTORCYCLE])] == [
        "Ginger",
        "motorcycle",
    ]
    with pytest.raises(whatsit.SettingError, match="things are off"):
        describer.track([CAT], fps=2)
    with pytest.raises(whatsit.SettingError, match="things are off"):
        whatsit.Describer(find="cat")


def test_a_thing_keeps_its_track_from_its_first_frame_and_a_glimpse_has_none(finder):
    frames = [CAT] * 3 + [MOTORCYCLE]
    first, *later = (each.things[0].track_id for each in finder.track(frames, fps=2))
    assert first
    assert later == [first, first, None]


def test_live_tracking_reads_no_frame_ahead_and_a_long_gap_ends_a_track(finder):
    read = []
    frames = (read.append(n) or CAT for n in range(5))
    times = (MONDAY + timedelta(seconds=each) for each in (0, 0.5, 1, 900, 900.5))
    seen = [(len(read), x.things[0].track_id) for x in finder.track(frames, times=times, live=True)]
    counts, (first, _, third, fourth, fifth) = zip(*seen, strict=True)
    assert (counts, first, fourth) == ((1, 2, 3, 4, 5), None, None)
    assert third not in (None, fifth)


def test_a_wrong_call_is_refused_with_its_cause_and_teaches_nothing(finder):
    for cause, call in {
        "not blank": lambda: finder.teach("\0", CAT),
        "fraction": lambda: finder.teach("Tom", CAT, (0, 0, 300, 200)),
        "individual": lambda: finder.teach("Tom", CAT, about="pet"),
        "no lesson yet": lambda: finder.teach("Tom", CAT, counter_example=True),
        "a pair": lambda: finder.verify(CAT, [("Tom", AROUND), AROUND]),
        "limit of 500": lambda: finder.verify(CAT, [(f"Tom {n}", AROUND) for n in range(501)]),
        "a name to find": lambda: whatsit.Describer(find=["cat", " "]),
        "text to embed": lambda: finder.embed_texts(["a cat", " "]),
        "either": lambda: finder.track([CAT]),
        "above 0": lambda: finder.track([CAT], fps=0),
        "not one file": lambda: finder.track("clip.mp4", fps=2),
        "image 2 has no time": lambda: [*finder.track([CAT] * 2, times=[0])],
        "in order": lambda: [*finder.track([CAT] * 2, times=[1, 0])],
        "neither": lambda: [*finder.track([CAT], times=[float("nan")])],
    }.items():
        with pytest.raises(whatsit.InputError, match=cause):
            call()
    assert surest(finder, CAT) == ["cat"]
