"""The queries of docs/recipes.md, as they stand there."""

import json
import re
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta

import psycopg2
import pytest

from tests.support.rooms import MUG, TABLE, Cuboid, patrol
from tests.support.scenes import Figure, film, person, together, walk
from tests.support.servers import ROOT, on_postgres
from tests.support.things import LEFT, RIGHT, see_things
from tests.support.watching import see
from whatsit.domain.reports import Report
from whatsit.services.corrections import correct_thing
from whatsit.services.sources import record_report

PAGE = (ROOT / "docs" / "recipes.md").read_text()
OF_THINGS = (
    "Where was a forklift last seen?",
    "A person near a vehicle",
    "How many vehicles were in view each hour?",
    "What was seen near a position?",
)
OF_MAPS = "What is in this room?", "The nearest extinguisher", "What changed since the last patrol?"


def recipes(dialect):
    other = "-- Postgres" if dialect == "sqlite" else "-- SQLite"
    sections = (section.partition("\n") for section in PAGE.split("\n## "))
    return {
        title: sql
        for title, _, text in sections
        for sql in re.findall(r"```sql\n(.*?)```", text, re.DOTALL)
        if not sql.startswith(other)
    }


def today():
    """The present, once it is far enough from midnight for a test to end on the same day."""
    while (now := datetime.now(UTC)).date() != (now + timedelta(seconds=30)).date():
        time.sleep(1)
    return now


def test_each_recipe_gives_its_answer(deployment, query):
    now = today()
    week_ago = now - timedelta(days=7)
    see(deployment, "forklift", week_ago, "robot-7", caption="a red chair", metadata={"aisle": 5})
    see(deployment, "sparrow", week_ago, "feeder")
    see(deployment, "sparrow", now, "feeder"), see(deployment, "robin", now, "feeder")
    forklift = see(deployment, "forklift", now, "dock", metadata={"aisle": 4})
    truck = see(deployment, "truck", now, "robot-7", caption="a red fire truck on a road")
    record_report(deployment.database, "gate", Report(error="no route to host"))

    answers = {title: query(sql) for title, sql in recipes(deployment.database.engine.name).items()}
    assert answers.pop("What did this robot see today?") == [("truck", 1, 1)]
    assert [row[1] for row in answers.pop("Birds per hour")] == [2]
    assert [row[0] for row in answers.pop("Labels never seen before today")] == ["robin", "truck"]
    assert answers == {
        **{title: [] for title in (*OF_THINGS, *OF_MAPS)},
        "Visits per 100 trap-nights": [],
        "People with no hard hat": [],
        "Tracks with no hard hat": [],
        "Footfall": [],
        "Occupancy": [(0, 0)],
        "Dwell": [],
        "Words in captions": [(truck, "a red fire truck on a road")],
        "Filter by metadata": [(forklift, "forklift")],
        "A vehicle anywhere in today's frames": [(truck, None)],
        "Which cameras have gone silent?": [("gate", "no route to host")],
    }


def test_the_recipes_for_things_find_narrower_and_taught_names(deployment, query):
    now, here, there = today(), {"pose": {"x": 11, "y": 6.5}}, {"pose": {"x": 100, "y": 6}}
    times = [now - timedelta(microseconds=n) for n in (3, 2, 1)]
    see_things(
        deployment, "forklift", "car", "car", "van", at=now - timedelta(days=7), metadata=here
    )
    near = see_things(deployment, ("person", LEFT), "reach truck", at=times[0], metadata=here)
    apart = ("person", LEFT), ("forklift", RIGHT), ("car", RIGHT)
    see_things(deployment, *apart, at=times[1], metadata=there)
    see_things(deployment, "chair", at=times[2], metadata={"pose": "lost"})
    ((thing_id,),) = query("SELECT max(thing_id) FROM things WHERE label = 'forklift'")
    correct_thing(deployment.database, thing_id, "FL-07")

    sql = recipes(deployment.database.engine.name)
    ((_, _, label, pose),), pairs, hours, seen = (query(sql[title]) for title in OF_THINGS)
    assert (label, json.loads(pose) if isinstance(pose, str) else pose) == ("FL-07", there["pose"])
    assert [(row[0], row[3]) for row in pairs] == [(near, "reach truck")]
    assert max(row[2] for row in hours) == 2
    assert [row[:2] for row in seen] == [("person", 1), ("reach truck", 1)]


def test_the_recipes_for_tracks_count_people_and_their_stays(deployment, query, whatsit):
    whatsit("lines", "add", "door", "threshold", "0.5,1", "0.5,0")
    whatsit("zones", "add", "door", "porch", "0.6,0", "0.95,0", "0.95,1", "0.6,1", "--loiter", 3)
    stays, passes = (
        walk(seconds=6, until=0.7) | walk(6.5, 5.5, 2, 0.7, 0.7),
        walk(2, 6, 2, 0.9, 0.3, colour="red", y=0.95),
    )
    later, now = walk(4, 6, 2, 0.9, 0.3, colour="yellow", y=0.4), today()
    film(
        deployment,
        {now + timedelta(seconds=at): each for at, each in together(stays, passes, later).items()},
        "door",
    )

    sql = recipes(deployment.database.engine.name)
    assert query(sql["Footfall"]) == [("in", 1), ("out", 2)]
    assert query(sql["Occupancy"]) == [(2, 1)]
    ((zone, label, visits, _, longest_s, _),) = query(sql["Dwell"])
    assert (zone, label, visits, round(longest_s)) == ("porch", "person", 3, 7)


def test_the_recipes_for_hard_hats_forgive_a_track_its_missed_frames(deployment, query):
    def figures(second):
        wearer, bare = person(0.2, height=0.5), person(0.5, height=0.5, colour="red")
        hat = Figure("hard hat", 0.2, 0.24, "yellow", 0.05, 0.06)
        return [wearer, bare, person(0.8, colour="green"), *([hat] if second else [])]

    now = today()
    film(deployment, {now + timedelta(seconds=n): figures(n) for n in range(6)}, "site")

    sql = recipes(deployment.database.engine.name)
    lefts = dict(query("SELECT thing_id, box_left FROM things"))
    found = Counter((lefts[row[1]], row[3]) for row in query(sql["People with no hard hat"]))
    assert found == {(0.16, False): 1, (0.46, False): 6, (0.76, True): 6}
    ((track_id, _, frames),) = query(sql["Tracks with no hard hat"])
    assert (lefts[track_id], frames) == (0.46, 6)


@on_postgres
def test_the_read_only_role_reads_every_view_and_changes_nothing(deployment, query, postgres_url):
    query(re.search(r"```pgsql\n(.*?)```", PAGE, re.DOTALL)[1])
    with closing(psycopg2.connect(postgres_url, user="whatsit_reader")) as reader:
        reader.autocommit = True
        for (view,) in query("SELECT viewname FROM pg_views WHERE schemaname = 'public'"):
            reader.cursor().execute(f"SELECT * FROM {view}")
        for forbidden in ("DELETE FROM failures", "DELETE FROM sources", "SELECT * FROM frames"):
            with pytest.raises(psycopg2.errors.InsufficientPrivilege):
                reader.cursor().execute(forbidden)


def test_a_recipe_may_be_pasted_with_its_first_line(whatsit):
    assert whatsit("sql", "--json", "-- SQLite\nSELECT 1 AS n").rows == [{"n": 1}]


def test_the_recipes_for_maps(deployment, query, whatsit):
    near, far = (MUG._replace(label="fire extinguisher", x=x, y=1.9) for x in (0.45, 0))
    bowl = Cuboid("bowl", 0.2, 1.45, 0.7, (0.4, 0.2, 0.07))
    whatsit("zones", "add", "--map", "map", "kitchen", "-0.5,1", "0.3,1", "0.3,2", "-0.5,2")
    for hour, scene in enumerate(([MUG, near, far], [bowl, near, far])):
        ids = patrol(deployment, hour, TABLE._replace(label=None), *scene)
        query(f"UPDATE frames SET path = '{hour}.bag' WHERE id >= {ids[0]}")
    room, nearest, changed = (query(recipes(deployment.database.engine.name)[x]) for x in OF_MAPS)
    assert room == [("bowl", 1), ("fire extinguisher", 1)]
    assert nearest[0][1] == pytest.approx(near.x, abs=0.05)
    assert [(row[1], row[-1]) for row in changed] == [("mug", "missing"), ("bowl", "new")]
