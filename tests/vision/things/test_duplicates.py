from dataclasses import replace

import pytest

from whatsit.domain.frames import Box
from whatsit.domain.things import DetectionScores
from whatsit.vision.things.detections import BoxName, Detections
from whatsit.vision.things.duplicates import distinct

WHOLE, NEARLY, PART = Box(0.1, 0.1, 0.9, 0.9), Box(0.1, 0.1, 0.9, 0.7), Box(0.2, 0.2, 0.35, 0.35)


def detected(box, label, logit=3):
    return box, DetectionScores(logit, {}, True, 100), BoxName.fixed(label, 1, logit)


def proposed(box, label, logit=3):
    return box, DetectionScores(logit, {}, False, 100), BoxName.fixed(label, 1, logit)


def typed(box, label, logit=-1):
    return box, DetectionScores(logit, {}, True, 100, typed=label), BoxName.fixed(label, 1, logit)


@pytest.mark.parametrize(
    ("things", "kept"),
    [
        ([detected(NEARLY, "truck", 1), detected(WHOLE, "forklift")], [1]),
        ([proposed(PART, "forklift", 5), detected(WHOLE, "forklift", 1)], [1]),
        ([detected(WHOLE, "sofa"), detected(PART, "sofa", -1)], [0]),
        ([detected(WHOLE, "person"), proposed(PART, "hard hat")], [0, 1]),
        ([detected(WHOLE, "person"), detected(PART, "person", -1)], [0]),
        ([detected(WHOLE, "person"), detected(PART, "person", 2)], [0, 1]),
        ([detected(WHOLE, "bed"), detected(NEARLY, "dog", 2)], [0, 1]),
        ([detected(WHOLE, "truck"), typed(NEARLY, "forklift")], [1]),
        ([detected(NEARLY, "bottle"), typed(WHOLE, "fire extinguisher")], [1]),
        ([detected(WHOLE, "person"), typed(WHOLE, "construction worker")], [1]),
        ([detected(WHOLE, "person"), typed(WHOLE, "ladder")], [0, 1]),
        ([detected(WHOLE, "dog"), typed(WHOLE, "safety vest")], [0, 1]),
        ([detected(WHOLE, "truck"), typed(Box(0.1, 0.1, 0.9, 0.6), "pallet")], [0, 1]),
        ([detected(WHOLE, "motorcycle"), typed(WHOLE, "wheel")], [0, 1]),
        ([typed(WHOLE, "box"), typed(WHOLE, "pallet", 1)], [1, 0]),
    ],
)
def test_one_object_gets_one_box_and_two_get_two(things, kept):
    boxes, scores, names = zip(*things, strict=True)
    assert distinct(replace(Detections.of(0, boxes, scores), names=names), [0, 1]) == kept


def test_a_full_rack_of_doubtful_things_does_not_push_out_a_sure_person():
    cartons = [typed(Box(i / 64, 0, (i + 1) / 64, 0.05), "carton") for i in range(64)]
    boxes, scores, names = zip(*cartons, detected(WHOLE, "person"), strict=True)
    kept = distinct(replace(Detections.of(0, boxes, scores), names=names), range(65))
    assert (kept[0], len(kept)) == (64, 64)
