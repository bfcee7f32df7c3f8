import numpy as np
import pytest
from scipy.special import softmax

from tests.support.toy import candidates_of, chosen, scoring
from whatsit.domain.arrays import unit
from whatsit.vision.naming.candidates import Candidates, score


def test_doubt_among_siblings_gives_their_kind_and_wider_doubt_gives_nothing():
    def label(names):
        even = dict.fromkeys(names, 1 / len(names))
        return chosen(scoring(even, backs_off=True)).label

    assert label(["beagle", "pug"]) == "beagle"
    assert label(["beagle", "pug", "whippet", "samoyed", "akita"]) == "dog"
    assert label(["pug", "sofa", "van", "oak", "pizza", "violin", "hammer", "bridge"]) is None


def test_an_image_scores_the_same_in_a_padded_batch_as_alone():
    chance = np.random.default_rng(0)

    def vectors(*shape):
        return unit(chance.normal(size=(*shape, 8)))

    def image(names, captions):
        subjects = chance.integers(-1, len(names), captions)
        options = {"captions": vectors(captions), "subjects": subjects, "caption_weights": 0.5}
        return candidates_of(names, vectors(len(names)), 10, **options)

    images = [image("ab", 5), image("a", 0).settled({0: None}), image("abcac", 2)]
    queries = vectors(3, 4)
    together = score(Candidates.merged(images[::-1], [[2], [1], [0]]), queries)
    for row, each in enumerate(images):
        (alone,) = score(each, queries[row, None])
        assert together[row] == pytest.approx(
            np.pad(alone, [(0, 0), (0, 3 - alone.shape[1])]), abs=1e-6
        )
    assert together.sum(axis=-1) == pytest.approx(np.outer([1, 0, 1], np.ones(4)))


def test_a_caption_lifts_only_the_name_that_it_is_about_and_never_lowers_it():
    def probabilities(caption):
        options = {"captions": np.array([caption]), "subjects": [1], "caption_weights": 0.5}
        candidates = candidates_of(["van", "car"], np.eye(2), 1, **options)
        return score(candidates, np.array([[[1.0, 0]]]))[0, 0]

    assert probabilities([1, 0]) == pytest.approx(softmax([1, 0.5]))
    assert probabilities([-1, 0]) == pytest.approx(softmax([1, 0]))
