import io
import sys
from datetime import timedelta

import pytest

from tests.support import toy
from tests.support.servers import on_postgres, on_sqlite
from tests.support.watching import MONDAY, see, with_settings
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Refusal
from whatsit.services import changes, deletion
from whatsit.services.corrections import correct
from whatsit.services.deletion import plan_deletion
from whatsit.services.intake import accept
from whatsit.services.retention.expiry import retain
from whatsit.services.retention.images import purge
from whatsit.services.sources import shift_clock
from whatsit.storage.tables import schema


def files(deployment):
    return len(list(deployment.settings.home.glob("store/images/*/*")))


@pytest.fixture
def week(deployment):
    """A fox at the gate on five days, corrected on the second, and one in the yard."""
    for day in range(5):
        toy.arrive(deployment, captured_at=MONDAY + timedelta(day), fox=3)
    toy.arrive(deployment, "yard", captured_at=MONDAY, fox=3)
    correct(deployment.database, 2, "Reynard")
    return deployment


@on_sqlite
def test_it_says_what_will_go_and_waits_for_a_yes(week, whatsit, query, monkeypatch):
    told = "5 frames, 5 images, 0 things, 1 correction, 1 lesson, 0 examples, 0 texts, 5 sightings"
    assert told in whatsit("delete", "--source", "gate", "--dry-run").out
    for answer, status, left in [("", 1, 6), ("n\n", 1, 6), ("y\n", 0, 1)]:
        monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
        run = whatsit("delete", "--source", "gate")
        assert (run.status, told in run.out) == (status, True)
        assert (query("SELECT count(*) FROM frames"), files(week)) == ([(left,)], left)


def test_a_period_goes_with_its_images_votes_lessons_and_sightings(week, whatsit, query):
    period = "--since", "2026-03-03", "--until", "2026-03-05"
    assert whatsit("delete", *period, "--yes").status == 0
    assert query("SELECT frame_id FROM observations ORDER BY 1") == [(1,), (4,), (5,), (6,)]
    assert query("SELECT label, frames, taught FROM label_memory") == [("fox", 4, 0)]
    assert (files(week), query("SELECT count(*) FROM sightings")) == (4, [(4,)])
    assert "nothing to undo" in whatsit("labels", "undo").err
    assert toy.arrive(week, fox=3) == "fox"


def test_a_source_leaves_no_trace_even_of_frames_that_had_expired(week, whatsit, query):
    name = "secret-camera"
    toy.arrive(week, name, scene=1, dog=3)
    accept(week, [Refusal(name, "private.jpg", "not an image")])
    query("UPDATE frames SET received_at = '2020-01-01 00:00:00.000000' WHERE source <> 'gate'")
    retain(with_settings(week, keep_frames_days=1))
    assert query(f"SELECT label FROM sightings WHERE source = '{name}'") == [("dog",)]
    toy.arrive(week, name, metadata={"gps": "59.91N"}, fox=3)

    assert whatsit("delete", "--source", name, "--yes").status == 0
    for table in schema.sorted_tables:
        assert name not in str(query(f"SELECT * FROM {table.name}")), table.name
    assert query("SELECT label FROM label_memory WHERE frames > 0") == [("fox",)]
    for path in week.settings.home.glob("whatsit.db*"):
        assert b"59.91N" not in path.read_bytes()


def test_an_image_stays_while_another_frame_has_it(deployment, whatsit):
    first, second = see(deployment, "fox"), see(deployment, "fox", source="yard")
    for frame_id, images, left in [(first, 0, 1), (second, 1, 0)]:
        (told,) = whatsit("delete", frame_id, "--yes", "--json").rows
        assert (told["images"], files(deployment)) == (images, left)
    assert whatsit("status", "--json").rows[0]["image_bytes"] == 0


@on_sqlite
def test_a_frame_that_arrives_after_the_question_is_spared(week, query):
    plan = plan_deletion(week.database, Filters("yard"))
    late = see(week, "fox", source="yard")
    deletion.delete(week, plan)
    assert query("SELECT frame_id FROM observations WHERE source = 'yard'") == [(late,)]


@on_sqlite
def test_a_mistake_deletes_nothing(week, whatsit, query):
    for arguments, status, cause in [
        ([], 2, "--source"),
        ([1, 99], 1, "no frame 99"),
        (["--source", "gat"], 1, "no source"),
    ]:
        run = whatsit("delete", *arguments, "--yes")
        assert (run.status, cause in run.err) == (status, True), arguments
        assert query("SELECT count(*) FROM frames") == [(6,)]


def test_a_shift_after_the_question_cannot_make_more_go(week, query):
    plan = plan_deletion(week.database, Filters(since=MONDAY + timedelta(3)))
    shift_clock(week.database, "gate", Filters(), timedelta(9))
    deletion.delete(week, plan)
    assert query("SELECT count(*) FROM frames") == [(6 - plan.counts["frames"],)]


@on_postgres
def test_an_image_that_a_sender_had_locked_is_still_deleted(deployment):
    plan = plan_deletion(deployment.database, Filters(), [see(deployment, "fox")])
    with deployment.database.write() as db:
        changes.record(db, plan.change)
    with deployment.database.write() as sender:
        sender.exec_driver_sql("SELECT FROM images FOR UPDATE")
        assert all(changes._step(deployment.database) for _ in range(4))
    changes.apply_changes(deployment.database)
    purge(deployment)
    assert files(deployment) == 0
