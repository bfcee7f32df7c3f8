import numpy as np
import pytest
import torch

from whatsit.domain.arrays import unit
from whatsit.language.entry import Entry, prompt
from whatsit.vision.naming.cased import PaperMethod, recurring_words
from whatsit.vision.naming.choice import choose
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.segment import build_segment


def entry(caption):
    return Entry(caption, caption.split(), [])


def corpus_of(vectors, *parts):
    def embed(texts):
        return unit(np.array([vectors[text] for text in texts], np.float32))

    segments = [build_segment(entries, "toy", embed) for entries in parts]
    return Corpus([ExactIndex(segment, torch.device("cpu")) for segment in segments])


def test_words_that_occur_once_are_dropped_unless_none_recurs():
    assert recurring_words([entry("cat sofa"), entry("cat rug")]) == ["cat"]
    assert recurring_words([entry("cat"), entry("rug")]) == ["cat", "rug"]
    assert recurring_words([entry("cat cat rug"), Entry.for_name("Tiddles")]) == ["cat", "Tiddles"]


def test_image_and_centroid_scores_are_mixed_at_seven_tenths():
    vectors = {"cat dog": [0, 1], "dog cat": [0, 1], prompt("cat"): [1, 0], prompt("dog"): [0, 1]}
    corpus = corpus_of(vectors, [entry("cat dog"), entry("dog cat")])
    image = np.array([[1, 0]], np.float32)
    (scores,) = choose(PaperMethod().candidates(image, corpus, scale=100), image)
    assert (scores.label, scores.probabilities) == (
        "cat",
        pytest.approx({"cat": 0.7, "dog": 0.3}),
    )
