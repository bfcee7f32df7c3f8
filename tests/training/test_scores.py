import numpy as np
import pytest
from scipy.special import expit

from tests.support.photos import MOTORCYCLE
from whatsit.domain.errors import InputError
from whatsit.domain.settings import load_settings
from whatsit.evaluation.boxed import BoxedImage
from whatsit.evaluation.things import Judge
from whatsit.training.scores.examples import BoxedSet, Examples, NameExample, ThingExample
from whatsit.training.scores.fitting import fit_names, fit_objectness
from whatsit.vision.things.box_scores import DETECTORS_CLASSES, OBJECTNESS, SHIPPED


def test_objectness_times_the_names_confidence_is_the_share_of_hits():
    verdicts = ["hit"] * 300 + ["wrong"] * 700 + ["unjudged"] * 500
    weights = fit_objectness([[ThingExample({"bias": 1}, 0.5, 0, each) for each in verdicts]])
    assert 0.5 * expit(weights["bias"]) == pytest.approx(0.3, abs=0.01)
    with pytest.raises(InputError, match="no box"):
        fit_objectness([[ThingExample({"bias": 1}, 0.5, 0, "unjudged")]])


def test_a_class_counts_only_as_far_as_it_points_to_right_names():
    features = {"useful": np.array([1.0, 0]), "useless": np.array([1.0, 1])}
    right = [[True, False]] * 90 + [[False, True]] * 10
    weights = fit_names([[NameExample("any", features, np.zeros(2), x) for x in right]], "any")
    assert weights["useful"] > 2
    assert weights["useless"] == 0


def test_a_picture_gives_examples_with_the_shipped_features_and_is_detected_once(
    pipeline, monkeypatch
):
    truth = [{"label": "motorcycle", "box": [0.15, 0.1, 0.93, 0.9]}]
    images = [BoxedImage(image=MOTORCYCLE, things=truth)]
    own, examples = BoxedSet("garage", images, Judge(images)), Examples(load_settings())
    things = [*examples.things(own, SHIPPED)]
    assert things[0].verdict == "hit"
    assert things[0].features.keys() == SHIPPED[OBJECTNESS].keys()

    monkeypatch.delattr("whatsit.vision.things.detector.Detector.detect")
    name = next(x for x in examples.names(own, SHIPPED) if x.model == DETECTORS_CLASSES)
    assert name.features.keys() == SHIPPED[DETECTORS_CLASSES].keys()
    assert name.is_right[name.logits.argmax()]
