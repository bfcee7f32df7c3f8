"""Commits and events of different sources, while another transaction is still open."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import numpy as np
import pytest

from tests.support import toy
from tests.support.scenes import Camera, car, settle
from tests.support.servers import eventually, on_postgres
from tests.support.toy import ToyNamer, arrive, finish, send, vector_of
from whatsit.services.naming import commit
from whatsit.services.tracks.events import ANYONE
from whatsit.storage import totals
from whatsit.storage.columns import unpack
from whatsit.storage.events.outbox import number_events, read_events
from whatsit.storage.frames import claims
from whatsit.storage.labels.prototypes import read_tallies
from whatsit.vision.naming.tallies import mean_of

pytestmark = on_postgres

MEMORY = "SELECT label, prototypes, frames FROM label_memory"
WAITING = """SELECT 1 FROM pg_locks JOIN pg_database d ON d.oid = database
WHERE NOT granted AND datname = current_database()"""


@contextmanager
def held_open(deployment, monkeypatch, source, **nats):
    """A frame's commit has done all its work, and ends when this does."""
    has_written, may_end, write = Event(), Event(), commit._write

    def slowly(*given):
        monkeypatch.setattr(commit, "_write", write)
        results = write(*given)
        has_written.set()
        assert may_end.wait(20)
        return results

    monkeypatch.setattr(commit, "_write", slowly)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(arrive, deployment, source, **nats)
        try:
            assert has_written.wait(20)
            yield pool
        finally:
            may_end.set()
        slow.result()


def test_a_commit_waits_for_none_of_another_source_under_the_same_label(
    deployment, query, monkeypatch
):
    arrive(deployment, "gate", fox=3)
    shards = iter(totals.SIGHTING_SHARDS)
    monkeypatch.setattr(totals.random, "choice", lambda _: next(shards))
    with held_open(deployment, monkeypatch, "yard", fox=2.9) as pool:
        with monkeypatch.context() as busy:
            busy.setattr(toy, "settle_votes", lambda _: None)
            assert pool.submit(arrive, deployment, "shed", fox=3.1).result(10) == "fox"
        assert query("SELECT frames FROM pending_votes") == [(1,)]
    assert (query(MEMORY), query("SELECT * FROM pending_votes")) == ([("fox", 1, 3)], [])
    ((prototype_id, mean),) = query("SELECT id, vector FROM prototypes")
    with deployment.database.read() as db:
        assert totals.sightings_of(db, range(99)) == 3
        assert np.allclose(unpack(mean), mean_of(read_tallies(db, prototype_id))[0], atol=1e-6)


@pytest.mark.parametrize(("source", "label"), [("shed", "dog"), ("yard", "fox")])
def test_a_commit_waits_for_one_that_founds_its_label_or_has_its_source(
    deployment, query, monkeypatch, source, label
):
    arrive(deployment, "gate", fox=3)
    with held_open(deployment, monkeypatch, "yard", **{label: 3}) as pool:
        second = pool.submit(arrive, deployment, source, **{label: 3})
        eventually(lambda: query(WAITING))
    assert second.result() == label
    assert query(f"{MEMORY} WHERE label = '{label}'") == [(label, 1, 2 + (label == "fox"))]
    assert query("SELECT sum(frames) FROM sightings") == [(3,)]


def test_many_workers_count_each_vote_once(deployment, query):
    def work(number):
        for scene in range(6):
            finish(ToyNamer(deployment), [vector_of(scene % 2, fox=3), vector_of(number, dog=3)])

    for number in range(48):
        send(deployment, f"robot {number % 24}")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert query("SELECT label, frames FROM label_memory ORDER BY 1") == [("dog", 24), ("fox", 24)]
    assert query("SELECT sum(frames) FROM tallies") == query("SELECT sum(frames) FROM sightings")


def test_workers_claim_sources_that_no_other_has(deployment):
    for number in range(48):
        send(deployment, f"robot {number % 12}")
    with deployment.database.write() as first, deployment.database.write() as at_once:
        batches = [claims.claim(db, 8, 45) for db in (first, at_once)]
    with deployment.database.write() as db:
        batches.append(claims.claim(db, 8, 45))
    sources = [{frame.source for frame in each.frames} for each in batches]
    assert ([*map(len, sources)], len(set().union(*sources))) == ([2, 2, 2], 6)


def test_an_event_waits_for_no_other_and_gets_its_id_later(deployment):
    def told():
        with deployment.database.read() as db:
            return [each.event for each in read_events(db, ANYONE, 0, 99)[0]]

    with deployment.database.write() as db:
        assert number_events(db)
        Camera(deployment).show(car(), frames=2)
        assert told() == []
    settle(deployment)
    assert told() == ["appeared", "track_started"]
