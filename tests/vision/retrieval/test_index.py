import io

import numpy as np
import pytest
import torch

from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, ROCKET, picture
from whatsit.domain.arrays import unit
from whatsit.domain.shipped import STARTER_CORPUS
from whatsit.language.entry import Entry
from whatsit.vision.retrieval.corpus import SHORTLIST, Corpus
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.index import CompressedIndex, index_of
from whatsit.vision.retrieval.novelty import worth_adding
from whatsit.vision.retrieval.segment import Segment, build_segment
from whatsit.vision.retrieval.segment_file import SegmentFile, segment_bytes, segment_from
from whatsit.vision.retrieval.sketch import sketch_of

CPU = torch.device("cpu")


def toy_index(**vectors):
    entries = [Entry(caption, [], []) for caption in vectors]
    return ExactIndex(Segment("toy", entries, {}, unit(np.array([*vectors.values()]))), CPU)


def test_segments_are_searched_as_one():
    corpus = Corpus([toy_index(a=[1, 0], c=[0, 1]), toy_index(d=[-1, 0]), toy_index(b=[1, 1])])
    found = corpus.retrieve(np.eye(2, dtype=np.float32), k=3)
    assert ["".join(e.caption for e in hits.entries) for hits in found] == ["abc", "cba"]


@pytest.mark.parametrize("count", [1, 300])
def test_a_segment_survives_its_file(count):
    entries = [Entry.for_name(f"Thing {n} é\u2028") for n in range(count)]
    vectors = unit(np.random.default_rng(0).normal(size=(count, 64)))
    segment = build_segment(entries, "toy", lambda texts: vectors)
    read = segment_from(segment_bytes(segment))
    assert (read.encoder, read.entries, read.rows) == ("toy", entries, segment.rows)
    assert (read.vectors * vectors).sum(axis=1).min() > 0.9999


def test_a_compressed_index_finds_what_exact_search_finds(pipeline, corpus):
    data = segment_bytes(segment_from(STARTER_CORPUS.read_bytes()), sketched=True)
    index = index_of(SegmentFile(io.BytesIO(data)), CPU)
    assert isinstance(index, CompressedIndex)
    encoder, compressed = pipeline.encoder, Corpus([index])
    images = [encoder.prepare(picture(p)) for p in (ASTRONAUT, CAT, COFFEE, MOTORCYCLE, ROCKET)]
    queries = encoder.encode_images(images).vectors
    shared = [
        entry in exact.entries
        for exact, rough in zip(
            *(c.retrieve(queries, 10) for c in (corpus, compressed)), strict=True
        )
        for entry in rough.entries
    ]
    assert sum(shared) >= 48
    labels = ["cat", "rocket"]
    assert np.allclose(compressed.label_vectors(labels), corpus.label_vectors(labels), atol=0.01)


def test_one_segment_may_fill_the_whole_shortlist():
    """Its sketch is of other vectors, so only the ranking by whole vectors can find the nearest."""
    vectors = unit(np.random.default_rng(0).normal(size=(SHORTLIST, 12)))
    segment = Segment("toy", [Entry(str(n), [], []) for n in range(SHORTLIST)], {}, vectors)
    file = SegmentFile(io.BytesIO(segment_bytes(segment)))
    corpus = Corpus([CompressedIndex(file, sketch_of(-vectors), CPU)])
    found = corpus.retrieve(vectors[:3], k=1)
    assert [hits.entries[0].caption for hits in found] == ["0", "1", "2"]


def test_only_captions_that_are_new_and_fit_best_are_worth_adding():
    corpus = Corpus([toy_index(known=[1, 0, 0])])
    image, ill_fitting, too_alike, good, twin = unit(
        np.array([[1, 1, 0], [0, 0, 1], [1, 0.2, 0], [0.5, 1, 0], [0.55, 1, 0]])
    )
    captions = np.stack([ill_fitting, too_alike, good, twin])
    assert worth_adding(captions, np.tile(image, (4, 1)), corpus) == [2]
