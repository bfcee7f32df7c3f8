from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.properties import QUICK
from tests.support.toy import NAMES, ToyNamer, arrive, chosen, finish, scoring, send, vector_of
from whatsit.domain.frames import Box
from whatsit.domain.memory import Prototype
from whatsit.services import corrections, edit_history
from whatsit.storage.columns import unpack
from whatsit.storage.labels import prototypes
from whatsit.system.progress import batched
from whatsit.vision.naming.prototypes import elect


def test_a_wavering_name_is_held_steady(deployment, query):
    arrive(deployment, fox=1, dog=0)
    arrive(deployment, source="another", fox=0, dog=1)
    assert query("SELECT raw_label, label FROM observations ORDER BY frame_id") == [
        ("fox", "fox"),
        ("dog", "fox"),
    ]
    assert query("SELECT label, frames FROM label_memory") == [("fox", 2)]


@pytest.mark.parametrize(("is_gates", "label"), [(False, "dog"), (True, "fox")])
def test_a_senders_box_is_not_given_the_name_of_its_scene(deployment, is_gates, label):
    arrive(deployment, fox=2, dog=0)
    send(deployment, "gate", box=Box(0, 0, 0.5, 0.5), has_motion_box=is_gates)
    assert finish(ToyNamer(deployment), [vector_of(fox=0, dog=1)]) == [label]


def test_an_early_mistake_is_outvoted_for_future_frames_only(deployment, query):
    arrive(deployment, dog=0.5, fox=0)
    labels = [arrive(deployment, fox=3, dog=0) for _ in range(6)]
    assert (labels[0], labels[-1]) == ("dog", "fox")
    assert query("SELECT label FROM observations ORDER BY frame_id LIMIT 1") == [("dog",)]
    assert query("SELECT label, frames FROM label_memory") == [("fox", 7)]


def test_a_narrow_guess_gives_way_to_its_kind_at_once():
    def elected(incumbent, rival):
        image = scoring({incumbent: 0.4, rival: 0.6}, backs_off=True)
        prototype = Prototype(1, incumbent, vector_of(), 0.5, 1, 1)
        return elect(chosen(image), prototype, corpus_version=1, backs_off=True)

    assert elected("sedan", "car") == elected("car", "sedan") == elected("car", "van") == "car"


def test_a_new_thing_in_a_familiar_scene_gets_its_own_name(deployment):
    for _ in range(5):
        arrive(deployment, cobweb=3)
    assert arrive(deployment, fox=3, cobweb=-2) == "fox"


def test_a_frame_from_another_scene_is_not_overruled(deployment):
    arrive(deployment, fox=1, dog=0)
    assert arrive(deployment, scene=1, fox=0, dog=1) == "dog"


def test_one_source_repeating_itself_cannot_outvote_the_rest(deployment):
    for source in ("a", "b", "c"):
        arrive(deployment, source, fox=0.5, dog=0)
    assert {arrive(deployment, "loud", dog=3, fox=0) for _ in range(40)} == {"fox"}


def test_a_persons_name_outranks_what_the_memory_settled_on(deployment):
    arrive(deployment, dog=1, fox=0)
    assert arrive(deployment, fox=0.5, dog=0, given={"fox"}) == "fox"


def test_a_label_is_chosen_afresh_after_an_append(deployment):
    arrive(deployment, dog=0.2, fox=0)
    assert arrive(deployment, fox=1, dog=0) == "dog"
    assert arrive(deployment, fox=1, dog=0, version=2) == "fox"


def test_workers_racing_on_a_new_concept_create_one_entry(deployment, query):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: arrive(deployment, f"robot {n}", fox=3), range(8)))
    assert query("SELECT label, prototypes, frames FROM label_memory") == [("fox", 1, 8)]


def test_memory_is_bounded_and_observations_outlive_it(deployment, query, monkeypatch):
    monkeypatch.setattr(prototypes, "MAX_PER_LABEL", 2)
    monkeypatch.setattr(prototypes, "MAX_PROTOTYPES", 3)
    arrive(deployment, cobweb=3)
    for scene in range(4):
        arrive(deployment, scene=scene, fox=3)
    remembered = "SELECT label, prototypes FROM label_memory ORDER BY label"
    assert query(remembered) == [("cobweb", 1), ("fox", 2)]
    arrive(deployment, dog=3)
    assert query(remembered) == [("dog", 1), ("fox", 2)]
    assert query("SELECT count(*) FROM observations WHERE label = 'cobweb'") == [(1,)]


def test_frames_of_one_batch_see_each_others_votes(deployment):
    send(deployment), send(deployment, "another")
    vectors = [vector_of(fox=1, dog=0), vector_of(fox=0, dog=1)]
    assert finish(ToyNamer(deployment), vectors) == ["fox", "fox"]


@pytest.mark.parametrize("seed", range(3))
def test_a_large_batch_is_named_as_its_frames_would_be_one_by_one(deployment, query, seed):
    chance = np.random.default_rng(seed)
    vectors = [
        vector_of(scene, **dict(zip(NAMES, chance.normal(0, 1.5, 3), strict=True)))
        for scene in chance.integers(4, size=40)
    ]

    def named(size):
        query("DELETE FROM prototypes")
        labels = []
        for some in batched(vectors, size):
            for _ in some:
                send(deployment)
            labels += finish(ToyNamer(deployment), some)
        return labels

    alone, together = named(1), named(40)
    unaided = [NAMES[vector[:3].argmax()] for vector in vectors]
    assert np.mean(np.equal(together, alone)) >= 0.95 > np.mean(np.equal(unaided, alone))


@settings(QUICK, max_examples=15)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 2), st.sampled_from(NAMES))))
def test_prototypes_are_the_weighted_means_of_their_votes(deployment, query, votes):
    for source, scene, name in votes:
        arrive(deployment, source, scene, **{name: 0})
    for prototype, vector, frames in query("SELECT id, vector, frames FROM prototypes"):
        rows = query(f"SELECT total, frames FROM tallies WHERE prototype_id = {prototype}")
        means, weights = [unpack(total) / n for total, n in rows], [n / (n + 1) for _, n in rows]
        mean = np.average(means, axis=0, weights=weights)
        assert np.allclose(unpack(vector), mean, atol=1e-4)
        assert [(frames,)] == query(
            f"SELECT count(*) FROM results WHERE prototype_id = {prototype}"
        )
        assert frames == sum(n for _, n in rows)


def test_a_correction_undone_while_a_batch_waits_for_the_lock_does_not_name_it(deployment, query):
    fox = vector_of(0, dog=0, fox=8)
    send(deployment), finish(ToyNamer(deployment), [fox])
    corrections.correct(deployment.database, 1, "gizmo")
    namer, undone = ToyNamer(deployment), []

    def overtaken(corpus, weigh, sources, memory=namer.memory):
        def weigh_then_undo(lessons):
            weighed = weigh(lessons)
            if not undone:
                undone.append(edit_history.undo(deployment.database))
            return weighed

        return memory(corpus, weigh_then_undo, sources)

    namer.memory = overtaken
    send(deployment), finish(namer, [fox])
    assert query("SELECT label FROM observations") == [("fox",), ("fox",)]
