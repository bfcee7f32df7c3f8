"""Corrections, and taking them back in any order."""

import random
from contextlib import suppress

import numpy as np
import pytest

from tests.support.scenes import Figure, commit, film, send, settle
from tests.support.servers import on_sqlite
from tests.support.sightings import Shot, expected_of, stored_for
from tests.support.things import see_things
from tests.support.toy import arrive
from tests.support.traps import HOUR, animal, human, nothing, shoot
from whatsit.domain.annotations import Annotation
from whatsit.domain.edits import Edit
from whatsit.domain.errors import ConflictError, InputError
from whatsit.domain.lessons import Example, Lesson
from whatsit.language.lexicon import load_lexicon
from whatsit.services.corrections import correct, correct_thing, verify_pictures
from whatsit.services.edit_history import history, redo, undo
from whatsit.services.edits import editing, make_edit
from whatsit.services.label_edits import merge, rename
from whatsit.services.refresh import refresh, relabelling
from whatsit.services.things.annotating import add, move, reject, set_boxes, verify
from whatsit.services.tracks.summaries import update_summaries
from whatsit.services.traps.classification import classify_step
from whatsit.storage.labels.concepts import ensure_concepts
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.lessons import add_lesson
from whatsit.storage.labels.taught_names import TaughtName, write_taught
from whatsit.storage.things.stored import stored_in
from whatsit.storage.tracks.summaries import delete_tracks, members_in, relink, sources_of
from whatsit.storage.traps.scores import enqueue_pictures

VISITS = "SELECT label, pictures, count FROM trap_events ORDER BY visit_id"


def track_of(deployment, *labels):
    film(deployment, {n / 2: [Figure(x, 0.5, width=0.3)] for n, x in enumerate(labels)})


@on_sqlite
@pytest.mark.parametrize(("label", "visits"), [("person", []), ("skunk", [("skunk", 2, 1)])])
def test_a_trap_picture_and_its_visit_follow_their_subject(deployment, query, label, visits):
    shoot(deployment, {0: animal(), 1: animal()})
    assert correct_thing(deployment.database, 1, label).frames == 2
    assert query(VISITS) == visits
    assert query("SELECT label FROM trap_pictures UNION SELECT label FROM things") == [(label,)]
    undo(deployment.database)
    assert query(VISITS) == [("fox", 2, 1)]


def test_the_box_that_was_corrected_is_the_one_that_changes(deployment, query):
    things = "SELECT thing_id, label FROM things ORDER BY thing_id"
    shoot(deployment, {0: animal(count=2), HOUR: human()})
    before = query(things)
    correct_thing(deployment.database, 2, "person"), correct_thing(deployment.database, 3, "elk")
    assert query(things) == [(1, "animal"), (2, "person"), (3, "elk")]
    undo(deployment.database), undo(deployment.database)
    assert query(things) == before


@on_sqlite
def test_an_older_correction_is_removed_and_later_ones_stay(deployment, whatsit, query):
    def labels():
        return [label for (label,) in query("SELECT label FROM observations ORDER BY frame_id")]

    arrive(deployment, fox=3), arrive(deployment, dog=3)
    for edit in ("correct 1 wolf", "correct 2 cat", "correct 2 lynx"):
        whatsit("labels", *edit.split())
    assert whatsit("labels", "unteach", 1).status == whatsit("labels", "undo", 2).status == 0
    assert labels() == ["fox", "lynx"]
    assert [row["id"] for row in whatsit("labels", "history", "--json").rows] == [5, 4, 3]
    whatsit("labels", "undo", 3)
    assert labels() == ["fox", "dog"]
    assert "nothing to undo" in whatsit("labels", "undo", 3).err
    for expected in (["fox", "lynx"], ["fox", "lynx"], ["wolf", "lynx"], ["wolf", "cat"]):
        whatsit("labels", "undo")
        assert labels() == expected


@on_sqlite
def test_an_older_merge_is_undone_unless_a_later_one_builds_on_it(deployment, query):
    see_things(deployment, "fox", "cat", "dog")
    merge(database := deployment.database, ["fox"], "dog"), merge(database, ["cat"], "dog")
    undo(database, 1)
    assert query("SELECT label FROM things ORDER BY thing_id") == [("fox",), ("dog",), ("dog",)]
    rename(database, "dog", "Otis")
    with pytest.raises(InputError, match="undo that first"):
        undo(database, 2)


@on_sqlite
@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_a_name_keeps_its_kinds_until_the_last_edit_that_gave_it_is_undone(
    deployment, query, order
):
    kinds = "SELECT kind FROM label_kinds WHERE label = 'FL-07' AND kind = 'vehicle'"
    see_things(deployment, "truck", "truck")
    correct_thing(deployment.database, 1, "FL-07"), correct_thing(deployment.database, 2, "FL-07")
    for edit_id, left in zip(order, ([("vehicle",)], []), strict=True):
        undo(deployment.database, edit_id)
        assert query(kinds) == left


def test_a_track_is_named_again_after_a_merge(deployment, query):
    track_of(deployment, *["dog"] * 4, *["fox"] * 3, *["wolf"] * 3)
    merge(deployment.database, ["wolf"], "fox")
    assert query("SELECT label, frames FROM tracks") == [("fox", 10)]
    undo(deployment.database)
    assert query("SELECT label, frames FROM tracks") == [("dog", 10)]


def test_a_track_takes_its_latest_correction(deployment, query):
    track_of(deployment, *["dog"] * 5)
    for thing_id, label in ((1, "wolf"), (2, "wolf"), (3, "fox"), (1, "wolf")):
        correct_thing(deployment.database, thing_id, label)
        assert query("SELECT label FROM tracks") == [(label,)]
    undo(deployment.database)
    assert query("SELECT label FROM tracks") == [("fox",)]


def test_a_runner_up_that_a_thing_hid_comes_back(deployment, query):
    others = "SELECT label, role, confidence FROM frame_labels WHERE label = 'fox'"
    see_things(deployment, "dog"), correct(deployment.database, 1, "fox"), undo(deployment.database)
    query(
        "INSERT INTO other_labels (frame_id, concept_id, role, confidence) "
        "SELECT 1, id, 'runner_up', 0.25 FROM concepts WHERE name = 'fox'"
    )
    correct_thing(deployment.database, 1, "fox")
    assert query(others) == [("fox", "also", 1)]
    undo(deployment.database)
    assert query(others) == [("fox", "runner_up", 0.25)]


def test_a_label_stands_once_in_a_frame_after_a_merge(deployment, query):
    see_things(deployment, "fox", "dog", "shed", subject="barn")
    merge(deployment.database, ["dog"], "fox"), merge(deployment.database, ["shed"], "barn")
    rows = query("SELECT role, label, confidence FROM frame_labels ORDER BY role")
    assert rows == [("also", "fox", 0.9), ("subject", "barn", 0.6)]


@on_sqlite
def test_a_correction_takes_the_spelling_that_is_in_use(deployment, query):
    see_things(deployment, "forklift", "truck")
    assert correct_thing(deployment.database, 2, "Forklift").label == "forklift"
    assert correct(deployment.database, 1, "FORKLIFT").label == "forklift"
    assert query("SELECT label FROM things UNION SELECT label FROM observations") == [("forklift",)]


@on_sqlite
def test_a_visit_keeps_its_count_and_comes_back_whole_from_empty(deployment, query):
    ids = shoot(deployment, {n: animal() for n in range(9)} | {20: nothing()})
    correct(database := deployment.database, ids[0], "fox", count=2)
    correct(database, ids[0], "skunk")
    assert query(VISITS) == [("skunk", 9, 2)]
    correct(database, ids[0], "empty"), correct(database, ids[9], "empty")
    correct(database, ids[4], "elk")
    assert query(VISITS) == [("elk", 9, 2)]


@on_sqlite
def test_undo_restores_the_examples_that_a_correction_of_one_picture_took(deployment, query):
    examples = "SELECT frame_id FROM card_frames WHERE is_example"
    (picture,) = shoot(deployment, {0: animal()})
    correct(deployment.database, picture, "fox")
    correct(deployment.database, picture, "elk", alone=True)
    assert query(examples) == []
    undo(deployment.database)
    assert query(examples) == [(picture,)]


@on_sqlite
def test_a_word_that_was_given_to_a_person_and_undone_can_name_a_species(deployment, query):
    person, fox = shoot(deployment, {0: human(), HOUR: animal()})
    correct(deployment.database, person, "rødrev"), undo(deployment.database)
    assert correct(deployment.database, fox, "rødrev").is_new_species
    assert query(VISITS) == [("rødrev", 1, 1)]


@on_sqlite
def test_a_word_that_was_merged_into_person_makes_no_person_an_animal(deployment, query):
    kari, _, fox = shoot(deployment, {0: human(), HOUR: human(), 2 * HOUR: animal()})
    correct(deployment.database, kari, "Kari"), merge(deployment.database, ["Kari"], "person")
    correct(deployment.database, fox, "Kari")
    assert query("SELECT DISTINCT category FROM trap_pictures") == [("person",)]


@on_sqlite
def test_the_second_reviewer_of_a_visit_is_refused(deployment, query):
    ids = shoot(deployment, {0: animal(), 1: animal()})
    verify_pictures(deployment.database, ids, "elk", None, 0)
    with pytest.raises(ConflictError, match="someone else"):
        verify_pictures(deployment.database, ids, "fox", None, 0)
    assert query(VISITS) == [("elk", 2, 1)]


# A trap's confidences are rewritten only when they move far, and its things may get new ids.
STATE = (
    "SELECT frame_id, label, verified, complete FROM observations",
    "SELECT frame_id, role, label FROM frame_labels WHERE role <> 'runner_up'",
    "SELECT frame_id, box_left, label, verified FROM things",
    "SELECT track_id, label, frames, best_thing_id FROM tracks",
    "SELECT source, label, frames, first_frame_id, last_frame_id FROM sightings",
    "SELECT source, label, frame_id FROM last_seen",
    "SELECT frame_id, label, category, count, visit_id FROM trap_pictures",
    "SELECT label, kind FROM label_kinds WHERE label IN (SELECT label FROM things)",
    "SELECT frame_id FROM card_frames WHERE is_example",
    "SELECT thing_id, track_id, confidence FROM things WHERE source = 'gate'",
    "SELECT source, find FROM sources",
    "SELECT frame_id FROM annotated_frames",
)


def teach_and_apply(database, label, frame_ids):
    """What `labels teach` and `relabel` store, if the lesson matches these frames and things."""
    kinds_of = load_lexicon().kinds_of
    with editing(database) as db, relabelling(db, frame_ids):
        make_edit(db, edit_id := record_edit(db, "teach"), Edit(lessons={edit_id: True}))
        lesson = Lesson(edit_id, label, "class", [Example("", None, np.ones(768), 1)])
        add_lesson(db, lesson, ensure_concepts(db, {label}, kinds_of)[label].id)
        things = [(each.frame_id, each.id) for each in stored_in(db, frame_ids)]
        matched = [*things, *((frame_id, None) for frame_id in frame_ids)]
        write_taught(db, dict.fromkeys(matched, TaughtName(edit_id, label, 0.6)), kinds_of)


def rebuild(deployment, filmed, shot):
    """Work out the tracks' names, `also` and the trap's labels from nothing."""
    with deployment.database.write() as db:
        members = members_in(db, filmed)
        relink(db, members.values(), [])
        delete_tracks(db, {each.track_id for each in members.values()})
        update_summaries(db, sources_of(db, filmed), {}, members)
        enqueue_pictures(db, shot)
        classify_step(db, "north")
        refresh(db, filmed + shot)


@on_sqlite
@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_edits_leaves_what_a_rebuild_gives_and_can_be_undone(deployment, seed):
    def query(sql):  # The fixture connects anew for each query, which is too slow here.
        with database.read() as db:
            return [*map(tuple, db.exec_driver_sql(sql))]

    def state():
        return {(view, *row) for view, sql in enumerate(STATE) for row in query(sql)}

    def things():
        return [i for (i,) in query("SELECT thing_id FROM things WHERE source = 'gate'")] or [1]

    boxes = [Figure("", x, width=0.3).box for x in (0.2, 0.5, 0.52)]
    drawn = Annotation("fox", boxes[1])
    pick, database = random.Random(seed).choice, deployment.database
    seen, names = ["dog", "fox", "wolf"], ["dog", "fox", "wolf", "person", "empty", "Zed", "Quux"]
    filmed = [send(deployment, n / 2) for n in range(8)]
    for frame_id in filmed:
        commit(deployment, {frame_id: [Figure(pick(seen), 0.5, width=0.3)]}, pick(seen))
    settle(deployment)
    pictures = [animal(), animal(count=2), nothing(), animal("elk"), animal("elk"), human()]
    shot = shoot(deployment, dict(zip((0, 1, 2, HOUR, HOUR + 1, 3 * HOUR), pictures, strict=True)))
    edits = [
        lambda: correct(database, pick(filmed), pick(names)),
        lambda: correct(database, pick(shot), pick(names), alone=pick([0, 1]), count=pick([0, 3])),
        lambda: correct_thing(database, pick(range(1, 9)), pick(names)),
        lambda: correct_thing(database, pick(range(1, 15)), pick(names)),
        lambda: merge(database, [pick(names)], pick(names)),
        lambda: rename(database, pick(names), pick(names)),
        lambda: teach_and_apply(database, pick(names), [pick(filmed), pick(filmed)]),
        lambda: reject(database, [pick(things()), pick(things())]),
        lambda: add(database, pick(filmed), Annotation(pick(names), pick(boxes))),
        lambda: move(database, pick(things()), pick(boxes)),
        lambda: verify(database, pick(filmed)),
        lambda: set_boxes(database, {(i := pick(filmed)): [drawn]}, {i: ["fox"]}, "import"),
        lambda: undo(database),
        lambda: undo(database, pick(range(1, 15))),
        lambda: redo(database),
    ]
    start = state()
    for _ in range(30):
        with suppress(InputError):
            pick(edits)()
        edited = state()
        rebuild(deployment, filmed, shot)
        assert state() == edited
        labels = query("SELECT frame_id, label, verified FROM observations WHERE source = 'gate'")
        shots = [Shot(i, i, None if x == "empty" else x, verified) for i, x, verified in labels]
        assert stored_for(query, "gate") == expected_of(shots)
    assert edited != start
    while history(database, 1):
        undo(database)
    assert state() == start
