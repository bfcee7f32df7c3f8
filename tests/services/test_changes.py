"""Edits that are applied in steps, with frames arriving between the steps."""

import random
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import toy
from tests.support.properties import QUICK
from tests.support.servers import eventually
from tests.support.sightings import Shot, expected_of, stored_for
from tests.support.watching import MONDAY, arrive_all, finish, see, with_settings
from whatsit.domain.filters import Filters
from whatsit.domain.reports import Report
from whatsit.services import (
    changes,
    corrections,
    deletion,
    edit_history,
    edits,
    label_edits,
    sources,
)
from whatsit.storage.labels import votes
from whatsit.workers.periodic import upkeep

LABELS = st.sampled_from(["fox"] * 3 + ["dog"] * 2 + ["cat", None])
BATCHES = st.lists(
    st.tuples(st.integers(0, 40).map(lambda n: 100 * n), LABELS), min_size=1, max_size=20
)
EDITS = st.sampled_from(
    ["merge", "empty", "undo", "set_gap", "shift", "delete", "arrive", "arrive"]
)


@pytest.fixture
def step(monkeypatch):
    """Changes are only recorded, and each call of this applies them to a few more frames."""
    monkeypatch.setattr(changes, "PAGE", 3)
    for module in (edits, label_edits, sources):
        monkeypatch.setattr(module, "apply_changes", lambda *_, **__: None)
    return changes._step


class Model:
    """One source, beside what a list of its frames says that its sightings should be."""

    def __init__(self, deployment):
        self.deployment, self.database = deployment, deployment.database
        self.source, self.shots, self.gap, self.shown = uuid.uuid4().hex, {}, 300, [{}]

    def arrive(self, batch, _=None):
        ids = arrive_all(self.deployment, self.source, [second for second, _ in batch])
        finish(self.deployment, [label for _, label in batch])
        self.shots |= {i: Shot(at, i, label) for i, (at, label) in zip(ids, batch, strict=True)}

    def merge(self, *_):
        if "dog" not in self.shown[-1]:
            label_edits.merge(self.database, ["dog"], "fox")
            self.shown.append(self.shown[-1] | {"dog": "fox"})

    def empty(self, *_):
        if "cat" not in self.shown[-1]:
            label_edits.rename(self.database, "cat", "empty")
            self.shown.append(self.shown[-1] | {"cat": None})

    def undo(self, *_):
        if len(self.shown) > 1:
            edit_history.undo(self.database)
            self.shown.pop()

    def set_gap(self, _, chance):
        self.gap = chance.choice([50, 150, 300, 1000])
        sources.configure(self.database, self.source, Report(gap_s=self.gap))

    def shift(self, _, chance):
        changes.apply_changes(self.database)
        since, by = chance.choice([*self.shots.values()]).second, chance.choice([-1050, 0, 200])
        period = Filters(since=MONDAY + timedelta(seconds=since))
        sources.shift_clock(self.database, self.source, period, timedelta(seconds=by))
        moved = (shot for shot in self.shots.values() if shot.second >= since)
        self.shots |= {shot.id: shot._replace(second=shot.second + by) for shot in moved}

    def delete(self, _, chance):
        if ids := chance.sample(sorted(self.shots), len(self.shots) // 3):
            plan = deletion.plan_deletion(self.database, Filters(), ids)
            with self.database.write() as db:
                changes.record(db, plan.change)
            self.shots = {i: shot for i, shot in self.shots.items() if i not in ids}

    def expected(self):
        shots = [
            s._replace(label=self.shown[-1].get(s.label, s.label)) for s in self.shots.values()
        ]
        return expected_of(shots, self.gap)


@settings(QUICK, max_examples=8)
@given(BATCHES, st.lists(st.tuples(EDITS, BATCHES), min_size=3, max_size=8), st.integers(0, 99))
def test_sightings_end_right_whatever_happens_between_steps(
    deployment, query, step, first, edits, seed
):
    model, chance = Model(deployment), random.Random(seed)
    model.arrive([*first, (0, "fox"), (100, "dog"), (200, "cat")])
    for edit, batch in edits:
        getattr(model, edit)(batch, chance)
        for _ in range(chance.randrange(4)):
            step(deployment.database)
    changes.apply_changes(deployment.database)
    totals = "SELECT CAST(part AS int), sum(amount) FROM totals WHERE name LIKE 'sightings%'"
    totals = query(f"{totals} GROUP BY 1 HAVING sum(amount) <> 0")
    assert {*totals} == {*query("SELECT concept_id, count(*) FROM visits GROUP BY 1")}
    stored, expected = stored_for(query, model.source), model.expected()
    deletion.delete(deployment, deletion.plan_deletion(deployment.database, Filters(model.source)))
    while len(model.shown) > 1:
        model.undo()
    assert stored == expected


@pytest.mark.parametrize("at", [2, 300, 597])
def test_a_long_sighting_is_split_with_the_right_counts(deployment, query, at):
    ids = arrive_all(with_settings(deployment, backlog=600), "gate", range(600))
    finish(deployment, ["fox"] * 600)
    corrections.correct(deployment.database, ids[at], "dog")
    assert query("SELECT frames FROM sightings ORDER BY first_seen") == [(at,), (1,), (599 - at,)]


def test_a_plain_rename_reads_no_frames_and_a_merge_only_the_rarer_labels(deployment, query, step):
    for second, label in enumerate(["fox"] * 3 + ["dog"]):
        see(deployment, label, 1000 * second)
    read = (
        "SELECT name FROM changes, concepts WHERE CAST(state ->> 'concept_id' AS int) = concepts.id"
    )
    label_edits.rename(deployment.database, "fox", "Reynard")
    label_edits.merge(deployment.database, ["Reynard"], "dog")
    assert query(f"{read} ORDER BY changes.id") == [("Reynard",), ("dog",)]


def test_upkeep_finishes_an_edit_that_its_maker_left(deployment, query, whatsit, step):
    see(deployment, "fox", 0), see(deployment, "dog", 1)
    label_edits.merge(deployment.database, ["dog"], "fox")
    assert query("SELECT label, frames FROM sightings") == [("fox", 1)] * 2
    assert "still being applied to past frames: 1" in whatsit("status").out
    with upkeep(deployment):
        eventually(lambda: not query("SELECT 1 FROM changes"))
    assert query("SELECT label, frames FROM sightings") == [("fox", 2)]


def test_a_vote_that_is_cast_during_a_recount_is_kept(deployment, query, monkeypatch):
    for day in (1, 2, 3):
        toy.arrive(deployment, captured_at=MONDAY + timedelta(day), fox=3)

    def overtaken(db, voter, count=votes.count_votes):
        counted = count(db, voter)
        toy.arrive(deployment, fox=3)
        return counted

    monkeypatch.setattr(votes, "count_votes", overtaken)
    assert (
        label_edits.forget(deployment.database, Filters("gate", until=MONDAY + timedelta(3))) == 2
    )
    assert query("SELECT frames FROM label_memory") == [(2,)]


def test_many_sources_can_change_their_gaps_at_once_and_no_step_is_taken_twice(deployment, query):
    names = [f"camera {number}" for number in range(20)]
    for name in names:
        see(deployment, "fox", 0, name), see(deployment, "fox", 400, name)
    with deployment.database.write() as db:
        changes.record(db, changes.Shift(filters=Filters(), by=timedelta(hours=1)))

    def change_gap(name):
        sources.configure(deployment.database, name, Report(gap_s=600))
        changes.apply_changes(deployment.database)

    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(change_gap, names))
    ((count, first),) = query("SELECT count(*), min(first_seen) FROM sightings")
    assert (count, "13:00:00" in str(first)) == (20, True)
