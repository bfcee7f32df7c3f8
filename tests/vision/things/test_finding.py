"""The real models, on photographs."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers
from PIL import Image, ImageDraw, ImageOps
from scipy.special import expit

from tests.support.photos import ASTRONAUT, CAT, COFFEE, GROUND, MOTORCYCLE, ROCKET, inset, picture
from tests.support.tiny import save_tiny_clip, save_tiny_detector
from whatsit.domain.errors import SettingError
from whatsit.domain.frames import Box
from whatsit.domain.settings import load_settings
from whatsit.domain.things import DetectionScores
from whatsit.language.lexicon import lineage, load_lexicon
from whatsit.media.decoding import DETAIL_PIXELS
from whatsit.scene.boxes import overlaps
from whatsit.vision.calibration import MAX_CROPS
from whatsit.vision.encoders.pictures import HostPictures
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things import finder as finding
from whatsit.vision.things.box_names import BoxNamer
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.detector import Detector
from whatsit.vision.things.detector_checkpoint import cast_backbone
from whatsit.vision.things.finder import DetectionRequest, ThingFinder
from whatsit.vision.things.naming import ThingNamer, in_doubt
from whatsit.vision.things.proposer import Proposer


@pytest.fixture
def find(pipeline, corpus):
    def run(image, box=None, **settings):
        finder = ThingFinder.of(load_settings(**settings), pipeline.encoder)
        found = finder.find(HostPictures([image]), [DetectionRequest(0, box)], corpus)
        return pipeline.thing_namer.pick(found.boxes, corpus, first=found.first_names).in_image(0)

    return run


def of_kind(things, kind):
    return [thing for thing in things if kind in lineage(thing.label)]


def overlap(thing, box):
    return overlaps(np.array([thing.box]), np.array([box]))[0, 0]


def test_things_side_by_side_each_get_one_box_where_they_are(find):
    scene = inset(Image.new("RGB", (900, 450)), picture(ASTRONAUT), Box(0, 0, 0.5, 1))
    things = find(inset(scene, picture(MOTORCYCLE), Box(0.5, 0, 1, 1)))
    (person,), (motorcycle, *others) = of_kind(things, "person"), of_kind(things, "motorcycle")
    assert not any(motorcycle.box.overlaps(other.box) for other in others)
    assert person.label == "person"
    assert overlap(person, (0.02, 0.03, 0.36, 1)) > 0.7
    assert overlap(motorcycle, (0.58, 0.15, 0.97, 0.9)) > 0.7


def test_things_that_the_detector_has_no_class_for_are_found(find, pipeline):
    detector = ThingFinder.of(load_settings(), pipeline.encoder).detector
    assert Proposer.load(detector.calibration.proposer).detector == detector.identity
    assert not {"box", "space shuttle"} & set(detector.classes)
    assert of_kind(find(picture(ASTRONAUT)), "space shuttle")
    assert of_kind(find(picture(MOTORCYCLE)), "box")


def test_a_thing_does_not_take_the_name_of_what_covers_it(find, pipeline, corpus):
    finder = ThingFinder.of(load_settings(), pipeline.encoder)
    boxes = finder.find(HostPictures([picture(MOTORCYCLE)]), [DetectionRequest(0)], corpus).boxes
    named = pipeline.thing_namer.name(boxes, corpus, [None] * len(boxes))
    assert "bench" in [
        x.label for x, own in zip(named.names, boxes.scores, strict=True) if own.is_covered
    ]
    assert of_kind(find(picture(COFFEE)), "table")


@pytest.mark.parametrize("specificity", ["specific", "broad"])
def test_a_typed_box_keeps_its_name_and_its_probability(pipeline, corpus, specificity):
    namer = ThingNamer(load_lexicon(), pipeline.encoder.logit_scale, specificity)
    scores = [DetectionScores(-1, {}, True, 100, typed=name) for name in ("beagle", "Zorb 9")]
    vectors = np.eye(2, pipeline.encoder.dimension, dtype=np.float32)
    boxes = replace(Detections.of(0, [Box(0, 0, 1, 1)] * 2, scores), vectors=vectors)
    things = namer.pick(boxes, corpus)
    assert [(x.label, x.confidence) for x in things.in_image(0)] == [
        ("beagle", 0.2689),
        ("Zorb 9", 0.2689),
    ]
    assert in_doubt(things, {}) == []
    assert len(namer.pick(boxes, corpus, keeps=lambda _, row: row == 1)) == 1


def test_a_box_that_an_earlier_release_only_just_kept_is_not_made_surer():
    assert expit(DetectionScores.read([0.1, {"car": 1}, True, 20, False]).logit) < 0.35
    assert DetectionScores.read([*DetectionScores(0.1, {}, True, 20)]).logit == 0.1


def test_a_given_box_is_named_where_nothing_was_detected(find):
    box = Box(0.47, 0.28, 0.54, 0.96)
    (rocket,) = of_kind(find(picture(ROCKET), box), "rocket")
    assert overlap(rocket, box) > 0.5


@pytest.mark.parametrize(
    "image",
    [
        Image.new("RGB", (640, 480), "grey"),
        Image.fromarray(np.random.default_rng(0).integers(256, size=(480, 640, 3), dtype=np.uint8)),
        GROUND,
        picture(CAT).resize((1, 1)),
        picture(CAT).resize((3000, 2)),
    ],
    ids=["blank", "noise", "bare ground", "one pixel", "a strip"],
)
def test_a_picture_of_nothing_has_no_things(find, image):
    assert find(image, Box(0.2, 0.2, 0.6, 0.6)) == []


def test_a_crowd_and_a_huge_photo_are_bounded(find, monkeypatch):
    tiles = np.tile(np.asarray(picture(ASTRONAUT).resize((300, 300))), (6, 8, 1))
    assert HostPictures([Image.fromarray(tiles)]).sizes.prod() <= DETAIL_PIXELS
    monkeypatch.setattr("whatsit.vision.things.duplicates.MAX_THINGS", 5)
    assert len(find(Image.fromarray(tiles))) == 5


def test_in_8_bits_the_detector_finds_what_it_finds_in_fp32(pipeline):
    """The picture is not one of those that its ranges were set from."""
    pair = inset(Image.new("RGB", (900, 450)), picture(ASTRONAUT), Box(0, 0, 0.5, 1))
    pictures = HostPictures([ImageOps.mirror(inset(pair, picture(COFFEE), Box(0.5, 0, 1, 1)))])
    finders = (
        ThingFinder.of(load_settings(precision=p), pipeline.encoder) for p in ("fp32", "int8")
    )
    detectors = [finder.detector for finder in finders]
    assert [each.precision for each in detectors] == ["float32", "int8"]
    for exact, rough in zip(*(each.detect(pictures, [0])[0] for each in detectors), strict=True):
        sure = exact[np.argsort(-exact.scores)[:3]]
        table = overlaps(sure.boxes, rough.boxes) > 0.85
        assert (table * rough.scores).max(axis=1) == pytest.approx(sure.scores, abs=0.1)


def test_a_box_is_named_again_only_for_a_crop_or_another_corpus(pipeline, corpus, monkeypatch):
    finder, name, asked = ThingFinder.of(load_settings(), pipeline.encoder), BoxNamer.name, []
    monkeypatch.setattr(BoxNamer, "name", lambda *a: asked.append(len(a[1])) or name(*a))
    boxes, _, first, _ = finder.find(
        HostPictures([picture(MOTORCYCLE)]), [DetectionRequest(0)], corpus
    )
    once, twice = (
        pipeline.thing_namer.pick(boxes, each, first=first).in_image(0)
        for each in (corpus, Corpus(corpus.indexes))
    )
    assert asked == [len(boxes), MAX_CROPS, len(boxes)]
    assert [(x.label, x.box) for x in once] == [(x.label, x.box) for x in twice]
    assert [x.confidence for x in once] == pytest.approx([x.confidence for x in twice], abs=1e-3)


def test_a_fixed_camera_pays_only_for_what_has_changed(pipeline, corpus, monkeypatch):
    finder, asked = ThingFinder.of(load_settings(), pipeline.encoder), []
    detect, crop_embeddings = finder.detector.detect, finding.crop_embeddings
    monkeypatch.setattr(finder.detector, "detect", lambda *a: asked.append(len(a[1])) or detect(*a))
    monkeypatch.setattr(
        finding, "crop_embeddings", lambda *a: asked.append(len(a[2])) or crop_embeddings(*a)
    )

    def cost(image, source="garage"):
        """Return the numbers of pictures that were searched, and of crops."""
        asked.clear()
        finder.find(HostPictures([image]), [DetectionRequest(0, None, source)], corpus)
        return tuple(asked)

    garage = picture(MOTORCYCLE)
    _, crops = first = cost(garage)
    noise = np.random.default_rng(0).normal(0, 3, np.shape(garage))
    assert cost(Image.fromarray((garage + noise).clip(0, 255).astype(np.uint8))) == ()
    assert cost(garage, "another") == first == (1, crops)
    searched, *cropped = cost(inset(garage, picture(CAT), Box(0.9, 0.9, 0.92, 0.93)))
    assert (searched, sum(cropped) < crops) == (1, True)


@pytest.mark.parametrize("family", ["d_fine", "rt_detr"])
def test_another_detector_is_used_with_its_own_size_and_classes(find, pipeline, tmp_path, family):
    folder = save_tiny_detector(tmp_path / family, family)
    detector = Detector(folder, pipeline.encoder.device)
    assert detector.size_for((600, 400)) == (160, 128)
    ((detections, proposals),) = detector.detect(HostPictures([picture(COFFEE)]), [0])
    assert (detections.boxes.shape, detections.classes.shape, proposals) == ((20, 4), (20, 3), None)
    things = find(picture(COFFEE), detector=folder)
    assert things
    assert not {"tvmonitor", "motorbike"} & {thing.label for thing in things}
    assert all(Box.checked(thing.box) and 0 < thing.confidence <= 1 for thing in things)


def test_a_backbone_in_half_precision_may_be_followed_by_any_layer():
    backbone = {"hidden_size": 48, "num_hidden_layers": 2, "image_size": 128, "out_indices": [1, 2]}
    config = transformers.AutoConfig.for_model(
        "lw_detr",
        backbone_config=backbone | {"model_type": "lw_detr_vit", "window_block_indices": [0]},
        projector_scale_factors=[1.0],
        num_queries=20,
        decoder_layers=1,
    )
    model = transformers.AutoModelForObjectDetection.from_config(config).eval()
    assert cast_backbone(model, torch.bfloat16) == torch.bfloat16
    with torch.inference_mode():
        assert model(pixel_values=torch.rand(1, 3, 128, 128)).pred_boxes.dtype == torch.float32


@pytest.mark.parametrize("what", ["nothing", "an encoder"])
def test_a_detector_that_cannot_be_loaded_names_the_way_out(pipeline, tmp_path, what):
    folder = save_tiny_clip(tmp_path, seed=0) if what == "an encoder" else str(tmp_path / "gone")
    with pytest.raises(SettingError, match=r"WHATSIT_DETECTOR .* WHATSIT_THINGS=false"):
        Detector(folder, pipeline.encoder.device)


def test_what_only_looks_the_same_from_afar_is_looked_at_anew(pipeline, corpus):
    finder, garage = ThingFinder.of(load_settings(), pipeline.encoder), picture(MOTORCYCLE)
    thumbnail = garage.resize((80, 60), Image.Resampling.BOX)
    small, large = (
        finder.find(HostPictures([each]), [DetectionRequest(0, None, "garage")], corpus).boxes
        for each in (thumbnail, garage)
    )
    assert max(x.side for x in small.scores) < 80 < max(x.side for x in large.scores)

    def crop_of(text):
        sign = Image.new("RGB", (640, 480), "white")
        ImageDraw.Draw(sign).text((220, 220), text, "black", font_size=16)
        box = np.array([[0.3, 0.3, 0.7, 0.7]], np.float32)
        return finder._crop_embeddings(HostPictures([sign]), np.array([0]), box, ["garage"])[0]

    assert crop_of("DANGER acid") @ crop_of("Drinking water") < 0.95
