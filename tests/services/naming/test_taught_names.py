"""The names that a lesson wrote go when it does, with no `relabel`."""

from datetime import timedelta

from tests.support.photos import CAT, picture, saved
from tests.support.servers import on_postgres, on_sqlite
from tests.support.toy import ToyNamer, arrive, finish, send, vector_of
from tests.support.watching import MONDAY, accept_one, stored
from whatsit.domain.frames import Frame
from whatsit.services.corrections import correct
from whatsit.services.edit_history import redo, undo
from whatsit.services.tracks.stages import catch_up

VIEWS = ("observations", "frame_labels", "things", "tracks", "sightings", "last_seen")
LABELS = "SELECT label FROM observations ORDER BY frame_id"


@on_postgres
def test_undo_gives_back_every_view_and_redo_the_lessons_names(
    with_things, deployment, pipeline, whatsit, query
):
    def views():
        return {view: sorted(query(f"SELECT * FROM {view}"), key=str) for view in VIEWS}

    def names():
        named = " UNION ".join(f"SELECT label FROM {view}" for view in VIEWS if "_" not in view)
        return {label for (label,) in query(named)}

    for n in range(4):
        at = MONDAY + timedelta(seconds=n / 2)
        accept_one(deployment, Frame("hall", saved(picture(CAT), "PNG"), str(n), captured_at=at))
    stored(deployment, pipeline, []), catch_up(deployment.database)
    before = views()
    assert (len(before["tracks"]), names()) == (1, {"cat"})

    whatsit("labels", "teach", "Tom", CAT), whatsit("relabel")
    taught = views()
    assert names() == {"Tom"}
    whatsit("labels", "undo")
    assert views() == before
    whatsit("labels", "redo")
    assert views() == taught
    whatsit("labels", "undo"), whatsit("relabel"), whatsit("labels", "redo")
    assert names() == {"Tom"}

    whatsit("labels", "teach", "Felix", CAT), whatsit("relabel")
    assert names() == {"Felix"}
    for lesson_id, left in ((2, "Tom"), (1, "cat")):
        whatsit("labels", "unteach", lesson_id)
        assert names() == {left}
    whatsit("labels", "undo"), whatsit("labels", "undo"), whatsit("labels", "unteach", 1)
    assert names() == {"Felix"}
    whatsit("labels", "unteach", 2)
    assert names() == {"cat"}


def test_frames_that_arrived_under_a_corrections_name_lose_it_with_the_correction(
    deployment, query, monkeypatch
):
    monkeypatch.setattr("whatsit.services.changes.PAGE", 2)
    arrive(deployment, fox=3)
    correct(deployment.database, 1, "Reynard")
    send(deployment), send(deployment, burst="a"), send(deployment, burst="a")
    assert finish(ToyNamer(deployment), [vector_of(fox=3)] * 3) == ["Reynard"] * 3
    assert query("SELECT DISTINCT role, label FROM frame_labels") == [("subject", "Reynard")]
    undo(deployment.database)
    assert query(LABELS) == [("fox",)] * 4
    assert query("SELECT label, frames FROM sightings") == [("fox", 4)]
    redo(deployment.database)
    assert query(LABELS) == [("Reynard",)] * 4


@on_sqlite
def test_a_lesson_that_is_deleted_with_its_frame_takes_its_names_along(deployment, query, whatsit):
    arrive(deployment, fox=3)
    correct(deployment.database, 1, "Reynard")
    assert arrive(deployment, "elsewhere", fox=3) == "Reynard"
    assert whatsit("delete", 1, "--yes").status == 0
    assert query(LABELS) == [("fox",)]
