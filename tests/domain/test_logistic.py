import numpy as np
import pytest
from scipy.special import expit

from whatsit.domain.logistic import fit, read_weights, weigh, write_weights


def test_a_fit_recovers_the_weights_that_drew_its_examples(tmp_path):
    rng, true = np.random.default_rng(0), {"bias": -1, "score": 2, "noise": 0}
    features = {"bias": 1, "score": rng.normal(size=5000), "noise": rng.normal(size=5000)}
    truth = rng.random(5000) < expit(weigh(true, features))
    write_weights(tmp_path / "weights.json", {"boxes": fit(features, truth)})
    assert read_weights(tmp_path / "weights.json") == {"boxes": pytest.approx(true, abs=0.15)}


def test_an_example_may_count_several_times():
    weights = fit({"bias": 1}, [True, False], counts=[3, 1], ridge=0)
    assert expit(weights["bias"]) == pytest.approx(0.75, abs=1e-3)
