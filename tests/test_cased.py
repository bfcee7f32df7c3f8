import numpy as np
import pytest
import torch

from whatsit.vision.arrays import unit
from whatsit.vision.cased import PaperMethod, candidates
from whatsit.vision.corpus import Corpus, SegmentIndex
from whatsit.vision.entry import Entry, prompt
from whatsit.vision.segment import Segment, build_segment


def entry(caption):
    return Entry(caption, caption.split(), [])


def corpus_of(vectors, *parts):
    def embed(texts):
        return unit(np.array([vectors[text] for text in texts], np.float32))

    segments = [build_segment(entries, "toy", embed) for entries in parts]
    return Corpus([SegmentIndex(segment, torch.device("cpu")) for segment in segments])


def test_words_that_occur_once_are_dropped_unless_none_recurs():
    assert candidates([entry("cat sofa"), entry("cat rug")]) == ["cat"]
    assert candidates([entry("cat"), entry("rug")]) == ["cat", "rug"]
    assert candidates([entry("cat cat rug"), Entry.for_name("Tiddles")]) == ["cat", "Tiddles"]


def test_image_and_centroid_scores_are_mixed_at_seven_tenths():
    vectors = {"cat dog": [0, 1], "dog cat": [0, 1], prompt("cat"): [1, 0], prompt("dog"): [0, 1]}
    corpus = corpus_of(vectors, [entry("cat dog"), entry("dog cat")])
    image = np.array([[1, 0]], np.float32)
    (ballot,) = PaperMethod().ballots(image, corpus, scale=100)
    verdict = ballot.decide(image[0])
    assert (verdict.label, verdict.probabilities) == (
        "cat",
        pytest.approx({"cat": 0.7, "dog": 0.3}),
    )


def test_segments_are_searched_as_one():
    vectors = {"a": [1, 0], "b": [1, 1], "c": [0, 1], "d": [-1, 0]}
    parts = [[Entry(text, [], []) for text in part] for part in ("ac", "d", "b")]
    found = corpus_of(vectors, *parts).retrieve(np.eye(2, dtype=np.float32), k=3)
    assert ["".join(e.caption for e in hits.entries) for hits in found] == ["abc", "cba"]


@pytest.mark.parametrize("count", [1, 300])
def test_a_segment_survives_its_file(count):
    entries = [Entry.for_name(f"Thing {n} é") for n in range(count)]
    vectors = unit(np.random.default_rng(0).normal(size=(count, 64)))
    segment = build_segment(entries, "toy", lambda texts: vectors)
    read = Segment.from_bytes(segment.to_bytes())
    assert (read.encoder, read.entries, read.rows) == ("toy", entries, segment.rows)
    assert (read.vectors * vectors).sum(axis=1).min() > 0.9999
