"""Typed names, with the real models."""

import numpy as np
import pytest
import torch
import transformers
from PIL import Image

import whatsit
from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, inset, picture
from tests.support.staging import detections
from tests.support.tiny import save_tiny_owlv2
from whatsit.domain.annotations import Annotation
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import DEFAULT_DETECTOR
from whatsit.domain.things import Thing
from whatsit.domain.vocabulary import Vocabulary
from whatsit.language.lexicon import load_lexicon
from whatsit.scene.boxes import overlap
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import HostPictures
from whatsit.vision.things.learning.exemplars import Accepted, Rejected
from whatsit.vision.things.open_vocabulary.owl import Owl
from whatsit.vision.things.open_vocabulary.queries import Queries, names_in
from whatsit.vision.things.open_vocabulary.scores import choose
from whatsit.vision.things.open_vocabulary.tiles import are_uncut, windows_of
from whatsit.vision.things.tracker_input import thumbnails_of

PATCH, SAUCER = (0.26, 0.67, 0.41, 0.83), (0.13, 0.18, 0.8, 0.98)


def queries_of(*names):
    nothing = np.zeros((len(names), 0))
    return Queries(names, nothing, nothing, nothing, [], len(names))


def boxes(seen, label):
    return [thing.box for thing in seen.things if thing.label == label]


def test_names_are_found_as_typed_and_absent_ones_are_not():
    describer = whatsit.Describer(
        things=True, captions=False, find=["Saucers", "flag", "wheel", "forklift", "penguin"]
    )
    coffee, astronaut, motorcycle = describer.describe_all([COFFEE, ASTRONAUT, MOTORCYCLE])
    (saucer,) = boxes(coffee, "Saucers")
    assert overlap(saucer, SAUCER) > 0.8
    assert boxes(coffee, "cup")
    assert boxes(astronaut, "person")
    assert boxes(astronaut, "flag")
    wheels = [thing for thing in motorcycle.things if thing.label == "wheel"]
    assert sum(x.part_of is not None and x.part_of.label == "motorcycle" for x in wheels) >= 2
    labels = {thing.label for seen in (coffee, astronaut, motorcycle) for thing in seen.things}
    assert not labels & {"forklift", "penguin"}


def test_everyday_names_add_things_and_rename_none():
    plain, thorough = (
        whatsit.Describer(things=True, captions=False, find_everyday=x).describe(MOTORCYCLE).things
        for x in (False, True)
    )
    assert plain[0] in thorough
    assert "engine" in {thing.label for thing in thorough} - {thing.label for thing in plain}


def test_a_small_thing_in_a_large_frame_is_found_once_in_its_place():
    wide = Image.new("RGB", (1920, 540), "grey")
    large = inset(wide, picture(COFFEE), (0.8, 0.5, 0.92, 0.8))
    seen = whatsit.Describer(things=True, captions=False, find="saucer").describe(large)
    (saucer,) = boxes(seen, "saucer")
    assert overlap(saucer, (0.816, 0.554, 0.896, 0.794)) > 0.7


def test_a_class_that_is_taught_with_a_box_is_found_again_and_leaves_its_wearer_alone():
    describer = whatsit.Describer(things=True, captions=False)
    assert describer.teach("zx emblem", ASTRONAUT, PATCH, about="class") == "class"
    mirrored = picture(ASTRONAUT).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    same, other, cat = describer.describe_all([ASTRONAUT, mirrored, CAT])
    assert max(overlap(box, PATCH) for box in boxes(same, "zx emblem")) > 0.5
    assert max(overlap(box, (0.59, 0.67, 0.74, 0.83)) for box in boxes(other, "zx emblem")) > 0.5
    assert len(boxes(same, "person")) == len(boxes(other, "person")) == 1
    assert not boxes(cat, "zx emblem")


def test_a_taught_box_that_no_model_draws_is_still_found_in_its_own_picture():
    describer, strip = whatsit.Describer(things=True, captions=False), (0.05, 0.5, 0.6, 0.56)
    describer.teach("zx strip", COFFEE, strip, about="class")
    coffee, cat = describer.describe_all([COFFEE, CAT])
    assert max(overlap(box, strip) for box in boxes(coffee, "zx strip")) > 0.9
    assert not boxes(cat, "zx strip")


def test_a_rejected_box_takes_none_of_its_neighbours_with_it():
    describer = whatsit.Describer(things=True, captions=False, find="saucer")
    describer.reject(COFFEE, "spoon", boxes(describer.describe(COFFEE), "spoon")[0])
    seen = describer.describe(COFFEE)
    assert [len(boxes(seen, label)) for label in ("spoon", "cup", "saucer")] == [0, 1, 1]


def test_a_box_that_was_rejected_on_a_screen_covers_the_screen_in_that_view_alone():
    pictures, screen = HostPictures([picture(COFFEE)]), np.array([[0.5, 0, 1, 0.5]], np.float32)
    own, other = thumbnails_of(HostPictures([picture(COFFEE), picture(CAT)]), [0, 1]).values()
    actor, encoder = Annotation("person", (0.55, 0.1, 0.7, 0.5)), Encoder.of(load_settings())
    rejected = Rejected.of([actor], pictures, encoder, None, screen)
    places = ("person", (0.8, 0.1, 0.95, 0.5)), ("person", (0.6, 0.1, 0.9, 1)), ("cup", actor.box)
    named = detections([(0, Thing(x, 0.9, box)) for x, box in places], np.zeros((3, 768), "f"))
    assert [rejected.include(named, row, own, None) for row in range(3)] == [True, False, False]
    assert not rejected.include(named, 0, other, None)


def test_a_box_that_was_rejected_on_a_screen_hides_no_other_thing_that_was_accepted_there():
    pictures, screen = HostPictures([picture(COFFEE)]), np.array([[0, 0, 1, 1]], np.float32)
    false, true = Annotation("cup", (0.5, 0.15, 0.72, 0.8)), Annotation("cup", (0, 0, 0.2, 0.3))
    encoder, view = Encoder.of(load_settings()), thumbnails_of(pictures, [0])[0]
    rejected = Rejected.of([false], pictures, encoder, None, screen)
    accepted = Accepted.of([true], pictures, encoder, None)
    vectors = np.vstack([rejected.vectors[:, 0], accepted.vectors])
    named = detections([(0, Thing("cup", 0.9, x.box)) for x in (false, true)], vectors)
    for own, hidden in (rejected, [1, 1]), (rejected.sparing(accepted, 0, None), [1, 0]):
        assert [own.include(named, row, view, None) for row in range(2)] == hidden


def test_owlv2_gives_the_boxes_that_transformers_does(tmp_path):
    folder, image = save_tiny_owlv2(tmp_path / "owlv2"), picture(COFFEE).resize((64, 32))
    owl = Owl(folder, torch.device("cpu"), "fp32", tmp_path)
    ours = owl.detect_in(image)
    processor = transformers.AutoProcessor.from_pretrained(folder)
    model = transformers.Owlv2ForObjectDetection.from_pretrained(folder)
    with torch.inference_mode():
        theirs = model(**processor(text=["cup"], images=image, return_tensors="pt"))
    (found,) = processor.post_process_grounded_object_detection(theirs, -1, [(32, 64)])
    assert ours.boxes == pytest.approx(
        (found["boxes"].numpy() / (64, 32, 64, 32)).clip(0, 1), abs=0.01
    )
    logits = ours.logits(theirs.text_embeds[0].numpy())
    assert logits == pytest.approx(theirs.logits[0].numpy(), rel=0.05, abs=0.05)
    assert owl.embed_names(["cup", "a long name " * 16]).shape == (2, 16)


def test_another_kind_of_model_is_refused(tmp_path):
    with pytest.raises(whatsit.SettingError, match=r"WHATSIT_FINDER takes .* type is detr"):
        Owl(DEFAULT_DETECTOR, torch.device("cpu"), "fp32", tmp_path)


@pytest.mark.parametrize("size", [(1478, 831), (831, 1478), (1280, 960), (4000, 300)])
def test_any_small_box_lies_whole_in_some_tile(size):
    whole, *tiles = windows_of(np.array(size), 768)
    corners = np.random.default_rng(0).uniform(0, 0.97, (500, 2))
    small, is_found = np.hstack([corners, corners + 0.03]), np.zeros(500, bool)
    for tile in tiles:
        inside = (small - np.tile(tile[:2], 2)) / np.tile(tile[2:] - tile[:2], 2)
        is_found |= are_uncut(inside.clip(0, 1), tile)
    assert whole.tolist() == [0, 0, 1, 1]
    assert is_found.all()
    assert len(windows_of(np.array([1024, 768]), 768)) == 1


def test_one_box_has_one_name_but_a_vest_does_not_replace_its_wearer():
    same = np.array([[0.1, 0.1, 0.5, 0.9], [0.1, 0.12, 0.5, 0.85]], np.float32)
    logits = np.array([[1, -5, 0], [0.5, 2, -5]], np.float32)
    chosen = choose(same, logits, queries_of("person", "Safety_Vests", "statue"))
    assert (chosen.rows.tolist(), chosen.columns.tolist()) == ([1, 0], [1, 0])


def test_a_box_inside_another_of_its_name_is_the_same_thing():
    nested = np.array([[0.1, 0.1, 0.5, 0.9], [0.2, 0.2, 0.3, 0.6]], np.float32)
    chosen = choose(nested, np.array([[0, -5], [1, -5]], "f"), queries_of("vest", "door"))
    assert chosen.rows.tolist() == [1]


def test_a_label_counts_for_the_narrowest_typed_name_that_it_is():
    queries = queries_of("Animals", "dog", "PT-200")
    columns = map(queries.column_of, ["beagle", "cat", "pt 200", "forklift"])
    assert [*columns] == [1, 0, 2, None]


def test_everyday_names_are_of_things_and_make_no_guess_about_people():
    typed, names = names_in(Vocabulary(("Forklifts", "forklift"), everyday=True))
    assert typed == ["Forklifts"]
    assert {"person", "ladder"} < {*names}
    assert not {"forklift", "wall", "woman"} & {*names}


@pytest.mark.parametrize("typed", ["Hard_Hats", "hardhat", "Hardhat", "hard hats"])
def test_a_name_has_its_kinds_however_it_is_spelt(typed):
    assert {"hard hat", "helmet"} <= {*load_lexicon().kinds_of(typed)}
    assert not load_lexicon().kinds_of("Socks")
