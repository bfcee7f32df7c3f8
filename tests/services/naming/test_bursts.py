from dataclasses import replace

import pytest

from tests.support.photos import ASTRONAUT
from tests.support.servers import on_sqlite
from tests.support.toy import ToyNamer, finish, send, vector_of
from tests.support.watching import accept_one
from whatsit.domain.frames import Frame
from whatsit.workers.frames import FrameWorker

UNCLEAR, CLEAR = vector_of(0, dog=1, fox=0), vector_of(1, dog=0, fox=8)
LABELS = "SELECT arrival_label, label FROM observations ORDER BY frame_id"


@pytest.mark.parametrize("batches", [[[UNCLEAR, CLEAR]], [[UNCLEAR], [CLEAR]]], ids=["one", "two"])
def test_a_burst_is_named_from_its_mean_in_any_number_of_batches(deployment, query, batches):
    send(deployment, burst="a"), send(deployment, burst="a")
    for vectors in batches:
        finish(ToyNamer(deployment), vectors)
    assert query(LABELS) == [("dog", "fox"), ("fox", "fox")]
    assert query("SELECT label, frames FROM sightings") == [("fox", 2)]


def test_another_worker_can_add_to_a_burst_while_it_is_searched_for(deployment, query):
    """That worker takes the memory's lock, so the search cannot be holding it."""
    send(deployment, burst="a"), send(deployment, burst="a")
    slow, searched = ToyNamer(deployment), []

    def overtaken(groups, corpus, predict=slow.predict):
        if not searched:
            finish(ToyNamer(deployment), [CLEAR])
        searched.append(len(groups[0].vectors))
        return predict(groups, corpus)

    slow.predict = overtaken
    finish(slow, [UNCLEAR])
    assert searched == [1, 2]
    assert query(LABELS) == [("dog", "fox"), ("fox", "fox")]
    assert query("SELECT sum(frames) FROM label_memory") == [(2,)]


def test_another_sources_frame_stays_out_of_a_burst(deployment, query):
    for source, vector in [("a", UNCLEAR), ("b", CLEAR)]:
        send(deployment, source, burst="same")
        finish(ToyNamer(deployment), [vector])
    assert query(LABELS) == [("dog", "dog"), ("fox", "fox")]


@on_sqlite
def test_what_people_wear_does_not_name_a_burst_that_they_fill(
    with_things, deployment, pipeline, corpus, query, monkeypatch
):
    """The detector sees the astronaut, and the frame's vector is that of a coat."""
    extract, coat = pipeline.extractor.extract, corpus.label_vectors(["parka"])
    monkeypatch.setattr(
        pipeline.extractor, "extract", lambda *a: replace(extract(*a), vectors=coat)
    )
    accept_one(deployment, Frame("gate", ASTRONAUT.read_bytes(), burst="a"))
    FrameWorker(deployment, pipeline).work()
    assert query(LABELS) == [("person", "person")]
