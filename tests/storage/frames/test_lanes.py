import pytest

from tests.support.watching import arrive, finish
from whatsit.domain.frames import Priority, Refusal
from whatsit.domain.reports import Report
from whatsit.services.intake import accept
from whatsit.services.sources import record_report
from whatsit.storage.frames.lanes import MAX_LIVE


@pytest.mark.parametrize("source", ["door", "archive"], ids=["another source", "the same source"])
def test_a_frame_of_the_present_does_not_wait_for_a_backlog(deployment, source):
    for _ in range(30):
        arrive(deployment, "archive", priority=Priority.BACKFILL)
    finish(deployment, ["cat"] * 4)
    assert arrive(deployment, source) in finish(deployment, ["cat"] * 2)


def test_a_busy_camera_does_not_starve_an_import(deployment):
    imported = {arrive(deployment, "archive", priority=Priority.BACKFILL) for _ in range(6)}
    for _ in range(7):
        for _ in range(MAX_LIVE + 4):
            arrive(deployment, priority=Priority.LIVE)
        imported -= {*finish(deployment, ["cat"] * 3)}
    assert not imported


def test_a_live_source_drops_its_oldest_frames_and_counts_them(deployment, query):
    ids = [arrive(deployment, priority=Priority.LIVE) for _ in range(MAX_LIVE + 5)]
    assert query("SELECT accepted, waiting, dropped FROM sources") == [(len(ids), MAX_LIVE, 5)]
    assert finish(deployment, ["cat"] * MAX_LIVE) == ids[5:]


def test_the_sources_view_shows_a_silent_camera_and_a_lagging_one(deployment, query, whatsit):
    arrive(deployment, "silent"), finish(deployment, ["cat"]), arrive(deployment, "lagging")
    query("UPDATE source_states SET last_frame_at = '2020-01-01 00:00:00' WHERE source = 'silent'")
    query("UPDATE frames SET received_at = '2020-01-01 00:00:00'")
    accept(deployment, [Refusal("lagging", "a.jpg", "the file is empty")])
    record_report(deployment.database, "silent", Report(skipped=7, error="no route to host"))
    assert query("SELECT source, skipped, error FROM sources WHERE silent_s > 3600") == [
        ("silent", 7, "no route to host")
    ]
    assert query("SELECT source, failed FROM sources WHERE lag_s > 3600") == [("lagging", 1)]
    assert [row["waiting"] for row in whatsit("sources", "list", "--json").rows] == [1, 0]
