import pytest

from tests.support.servers import on_postgres
from tests.support.traps import HOUR, MINUTE, animal, beside, human, nothing, shoot
from whatsit.scene.encounters import classify_sequence
from whatsit.services.corrections import correct
from whatsit.services.traps import classification
from whatsit.storage.frames.removal import remove_frames
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.traps.scores import enqueue_pictures
from whatsit.storage.traps.taxa import set_users_names

VISITS = "SELECT label, pictures, count, verified FROM trap_events ORDER BY visit_id"
BURST = {0: animal(), 1: animal(count=3), 2: nothing(), 3: animal(count=2)}


def test_a_visit_lasts_until_its_species_has_been_away_for_the_gap(deployment, query):
    skunks = {10 * MINUTE + n: animal("skunk", 0.99) for n in range(3)}
    later = {25 * MINUTE + n: animal(chance=0.99) for n in range(3)}
    shoot(deployment, BURST | skunks | later | {56 * MINUTE: animal(), 3 * HOUR: human()})
    shoot(deployment, {5: animal()}, "south")
    assert query(VISITS) == [
        ("fox", 6, 3, 0),
        ("skunk", 3, 1, 0),
        ("fox", 1, 1, 0),
        ("fox", 1, 1, 0),
    ]
    first = (
        "SELECT source, scientific_name, first_seen, last_seen FROM trap_events WHERE visit_id = 1"
    )
    ((source, name, *times),) = query(first)
    assert (source, name) == ("north", "Canidae")
    assert [str(time)[14:19] for time in times] == ["00:00", "25:02"]
    assert query(
        "SELECT category FROM trap_pictures WHERE frame_id IN (3, 12) ORDER BY frame_id"
    ) == [
        ("empty",),
        ("person",),
    ]


@pytest.mark.parametrize("batch", [1, 3])
def test_a_visit_is_named_from_all_its_pictures_in_any_number_of_batches(deployment, query, batch):
    shoot(
        deployment,
        {0: animal("fox", 0.6, "skunk"), 1: animal("skunk"), 2: animal("skunk")},
        batch=batch,
    )
    named = query("SELECT arrival_label, label FROM observations ORDER BY frame_id")
    assert named == [("fox", "skunk"), ("skunk", "skunk"), ("skunk", "skunk")]
    assert query("SELECT label, frames FROM sightings") == [("skunk", 3)]
    assert query("SELECT label, count(*) FROM things GROUP BY label") == [("skunk", 3)]
    assert query("SELECT * FROM label_memory") == []


def test_a_second_species_in_a_picture_has_a_visit_of_its_own(deployment, query, whatsit):
    foxes, skunk = animal(chance=0.99), animal("skunk", 0.99)
    (_, mixed, _) = shoot(deployment, {0: foxes, 1: beside(foxes, foxes, skunk), 2: foxes})
    assert query(VISITS) == [("skunk", 1, 1, 0), ("fox", 3, 2, 0)]
    assert query("SELECT count(*) FROM trap_pictures") == [(3,)]
    seen = f"SELECT label, count FROM trap_observations WHERE frame_id = {mixed} ORDER BY label"
    assert query(seen) == [("fox", 2), ("skunk", 1)]
    whatsit("labels", "correct", mixed, "gray fox")
    assert query(seen) == [("gray fox", 2), ("skunk", 1)]
    ((thing_id,),) = query("SELECT thing_id FROM things WHERE label = 'skunk'")
    whatsit("labels", "correct", "--thing", thing_id, "gray fox")
    assert query(VISITS) == [("gray fox", 3, 3, 1)]


@pytest.mark.parametrize(("clarity", "pictures", "count"), [(0.2, 1, 1), (0.2, 6, 3), (0.9, 1, 3)])
def test_unclear_boxes_raise_a_count_only_if_most_pictures_have_them(
    deployment, query, clarity, pictures, count
):
    crowded = beside(animal(), *[animal(clarity=clarity)] * 2)
    shoot(deployment, {n: crowded if n < pictures else animal() for n in range(10)})
    assert query(VISITS) == [("fox", 10, count, 0)]
    assert query("SELECT count(*) FROM things") == [(10 + pictures * (count - 1),)]


def test_one_correction_takes_the_whole_visit_and_one_undo_gives_it_back(
    deployment, query, whatsit
):
    ids = shoot(deployment, BURST | {2 * HOUR: animal("elk")})
    things = "SELECT thing_id, label, verified FROM things ORDER BY thing_id"
    before = query(VISITS), query(things)
    assert "(3 pictures)" in whatsit("labels", "correct", ids[1], "gray fox", "--count", 4).out
    assert query(VISITS) == [("gray fox", 3, 4, 1), ("elk", 1, 1, 0)]
    assert query("SELECT scientific_name FROM trap_events WHERE verified") == [
        ("Urocyon cinereoargenteus",)
    ]
    assert [row[1:] for row in query(things)] == [("gray fox", 1)] * 6 + [("elk", 0)]
    assert query("SELECT count(*) FROM observations WHERE verified") == [(3,)]
    whatsit("labels", "undo")
    assert (query(VISITS), query(things)) == before


def test_one_picture_can_be_corrected_without_splitting_its_visit(deployment, query, whatsit):
    ids = shoot(deployment, BURST)
    whatsit("labels", "correct", ids[1], "skunk", "--picture")
    assert query(VISITS) == [("fox", 2, 2, 0), ("skunk", 1, 3, 1)]
    whatsit("labels", "correct", ids[2], "fox")  # It was empty, and so in no visit.
    assert query(VISITS) == [("fox", 3, 2, 1), ("skunk", 1, 3, 1)]


@pytest.mark.parametrize(("label", "category"), [("Blank", "empty"), ("Human", "person")])
def test_a_visit_that_was_no_animal_leaves_the_table(deployment, query, whatsit, label, category):
    whatsit("labels", "correct", shoot(deployment, {0: animal(), 1: animal()})[0], label)
    assert query(VISITS) == []
    assert query("SELECT DISTINCT category, verified FROM trap_pictures") == [(category, 1)]
    assert len(query("SELECT * FROM things")) == (2 if category == "person" else 0)


def test_a_verified_visit_informs_its_own_site_past_and_future(deployment, query, whatsit):
    marten = animal("fox", 0.5, look="marten")
    ids = shoot(deployment, {0: marten, 2 * HOUR: marten, 4 * HOUR: animal("fox")})
    shoot(deployment, {0: marten}, "south")
    assert "renamed with it: 1" in whatsit("labels", "correct", ids[1], "pine marten").out
    shoot(deployment, {9 * HOUR: marten})
    named = [(label, verified) for label, _, _, verified in query(VISITS)]
    assert named == [
        ("pine marten", 0),
        ("pine marten", 1),
        ("fox", 0),
        ("fox", 0),
        ("pine marten", 0),
    ]
    whatsit("labels", "undo")
    assert query("SELECT DISTINCT label FROM trap_events") == [("fox",)]


def test_visits_follow_merges_renames_and_deletions(deployment, query, whatsit):
    elks, moose = (
        {at + n: animal(name, 0.99) for n in range(3)} for at, name in ((0, "elk"), (600, "moose"))
    )
    shoot(deployment, elks | moose)
    whatsit("labels", "merge", "elk", "moose")
    whatsit("labels", "rename", "moose", "red deer")
    assert query("SELECT label, pictures, scientific_name FROM trap_events") == [
        ("red deer", 6, "Cervus elaphus")
    ]
    whatsit("labels", "rename", "red deer", "hjort")
    assert query("SELECT scientific_name FROM trap_events") == [(None,)]
    assert whatsit("delete", "--source", "north", "--yes").status == 0
    assert query("SELECT * FROM trap_pictures") == query("SELECT * FROM card_scores") == []


def test_photos_with_no_time_make_visits_by_their_order_and_have_no_date(deployment, query):
    shown = [animal(), animal(), *[nothing()] * 8, animal()]
    shoot(deployment, dict(enumerate(shown)), time_origin="file", time_suspect=True)
    visits = query("SELECT pictures, first_seen, local_date FROM trap_events ORDER BY visit_id")
    assert visits == [(2, None, None), (1, None, None)]


def test_a_word_of_the_users_own_leaves_a_person_a_person(deployment, query, whatsit):
    ids = shoot(deployment, {0: human(), HOUR: human(), 2 * HOUR: animal(), 3 * HOUR: animal()})
    assert "species" not in whatsit("labels", "correct", ids[0], "Kari").out
    assert "taken to be a species" in whatsit("labels", "correct", ids[2], "rødrev").out
    whatsit("labels", "rename", "person", "sailor boy")
    categories = query("SELECT category FROM trap_pictures ORDER BY frame_id")
    assert categories == [("person",), ("person",), ("animal",), ("animal",)]
    (
        whatsit("labels", "correct", ids[2], "Wild Boar"),
        whatsit("labels", "correct", ids[3], "wild boar"),
    )
    assert query("SELECT DISTINCT label FROM trap_events") == [("wild boar",)]


def test_a_lists_scientific_names_are_its_own_sources_and_go_with_it(deployment, query):
    shoot(deployment, {0: animal("elk")}), shoot(deployment, {0: animal("elk")}, "south")
    names = "SELECT scientific_name FROM trap_events ORDER BY source"
    for given, expected in (({"Elk": "Alces alces"}, "Alces alces"), ({"Elk": None}, "Cervidae")):
        with deployment.database.write() as db:
            set_users_names(db, "north", given)
        assert query(names) == [(expected,), ("Cervidae",)]


@on_postgres
def test_pictures_can_be_deleted_and_verified_while_they_are_classified(
    deployment, query, whatsit, monkeypatch
):
    def interrupted(*arguments):
        """Both would wait for ever if the memory's lock were held here."""
        monkeypatch.setattr(classification, "classify_sequence", classify_sequence)
        correct(deployment.database, 4, "pine marten", seconds=0)
        with deployment.database.write() as db:
            lock_memory(db), remove_frames(db, [1]), enqueue_pictures(db, [5])
        return classify_sequence(*arguments)

    monkeypatch.setattr(classification, "classify_sequence", interrupted)
    skunks = {0: animal("fox", 0.6, "skunk"), 1: animal("skunk"), 2: animal("skunk")}
    shoot(deployment, skunks | dict.fromkeys((HOUR, 3 * HOUR), animal("fox", 0.5, look="marten")))
    assert query(VISITS) == [("skunk", 2, 1, 0), ("pine marten", 1, 1, 1), ("pine marten", 1, 1, 0)]
