"""The review queue and one picture's visit are found locally, and must agree with the views."""

import random
from collections import defaultdict

import pytest

from tests.support.servers import on_sqlite
from tests.support.traps import MINUTE, SPECIES, animal, human, nothing, shoot
from whatsit.domain.filters import Filters
from whatsit.services import edit_history, label_edits
from whatsit.services.corrections import correct
from whatsit.services.deletion import delete, plan_deletion
from whatsit.services.traps import review
from whatsit.storage.traps.nearby import visit_of, visits_near

PICTURES = "SELECT frame_id, visit_id, verified, confidence FROM trap_pictures ORDER BY frame_id"
UNTIMED = {"time_origin": "file", "time_suspect": True}


def card(chance, start, count):
    pictures, at = {}, start
    while len(pictures) < count:
        seen = chance.choice(
            [nothing(), human(), *(animal(x, chance.random()) for x in SPECIES[:2])]
        )
        at += chance.choice([1, 20, 45]) * MINUTE
        pictures |= {at + n: seen for n in range(chance.choice([1, 3, 9]))}
    return pictures


@pytest.mark.parametrize(
    ("fields", "deployment"),
    [({}, "postgres"), ({}, "sqlite"), (UNTIMED, "sqlite")],
    indirect=["deployment"],
)
def test_they_agree_with_the_views_through_every_change(deployment, query, monkeypatch, fields):
    for name, value in {"STEP": 4, "MIN_REACH": 1, "QUEUED": 1000}.items():
        monkeypatch.setattr(review, name, value)
    monkeypatch.setattr(visits_near, "__defaults__", (2,))
    chance, database = random.Random(1), deployment.database

    def check():
        rows, entries, visits = query(PICTURES), defaultdict(list), defaultdict(list)
        for frame_id, visit_id, verified, _ in rows:
            visits[visit_id].append(frame_id)
            if not verified:
                entries[visit_id or frame_id].append(frame_id)
        queue = review.review_queue(database, "north")
        assert sorted(each["frame_ids"] for each in queue["visits"]) == sorted(entries.values())
        confidences = [each["confidence"] for each in queue["visits"]]
        assert confidences == sorted(confidences)
        counts = len(entries), sum(map(len, entries.values())), len(rows)
        assert (queue["left"], queue["pictures_left"], queue["pictures"]) == counts
        with database.read() as db:
            for frame_id, visit_id, *_ in chance.sample(rows, 6):
                assert visit_of(db, frame_id) == (visits[visit_id] if visit_id else [])

    ids = shoot(deployment, card(chance, 0, 50), **fields)
    check()
    ids += shoot(deployment, card(chance, 30, 20), **fields)  # Among the first card's times.
    for change in (
        lambda: correct(database, ids[20], "skunk"),
        lambda: correct(database, ids[40], "fox", alone=True),
        lambda: label_edits.merge(database, ["fox"], "skunk"),
        lambda: edit_history.undo(database),
        lambda: delete(deployment, plan_deletion(database, Filters(), ids[5:50:4])),
    ):
        check()
        change()
    check()


@pytest.mark.parametrize("change", ["delete", "correct"])
@on_sqlite
def test_a_visit_falls_apart_without_the_picture_that_joined_it(deployment, change):
    def queued():
        visits = review.review_queue(deployment.database, "north")["visits"]
        return sorted(each["frame_ids"] for each in visits)

    first, middle, last = shoot(deployment, {n * 20 * MINUTE: animal("fox") for n in range(3)})
    correct(deployment.database, middle, "fox", alone=True)
    assert queued() == [[first, last]]
    if change == "delete":
        delete(deployment, plan_deletion(deployment.database, Filters(), [middle]))
    else:
        correct(deployment.database, middle, "skunk", alone=True)
    assert queued() == [[first], [last]]
