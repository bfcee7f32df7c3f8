import itertools
import shutil
from datetime import UTC, datetime, timedelta

import httpx2 as httpx
import pytest

from tests.support.photos import CAT, GROUND, dated
from tests.support.servers import http_api
from tests.support.watching import (
    MONDAY,
    accept_one,
    arrive,
    arrive_all,
    finish,
    keep,
    see,
    stub,
    with_settings,
)
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame, Priority
from whatsit.domain.reports import Report
from whatsit.services import deletion
from whatsit.services.connect import connect
from whatsit.services.corrections import correct
from whatsit.services.retention import images as retention
from whatsit.services.retention.budget import Cut
from whatsit.services.retention.frames import apply_frame_limits
from whatsit.services.sources import configure, shift_clock
from whatsit.storage.frames import sealed_sightings
from whatsit.storage.operations.status import read_status
from whatsit.storage.store import Store
from whatsit.storage.tables import frames, images
from whatsit.storage.usage import Tier


def age(deployment, days):
    with deployment.database.write() as db:
        for table in (frames, images):
            db.execute(table.update().values(received_at=datetime.now(UTC) - timedelta(days)))


def send(deployment, *letters, **fields):
    """Each frame's image is a thousand bytes, and ends with its letter."""
    return [
        accept_one(deployment, Frame("gate", stub().ljust(1000, x.encode()), **fields))
        for x in letters
    ]


def stored(deployment):
    files = deployment.settings.home.glob("store/images/*/*")
    return "".join(sorted(path.read_text()[-1] for path in files))


def test_the_oldest_images_go_but_not_those_that_wait_or_were_corrected(deployment, query):
    corrected, *_ = send(deployment, *"abcde")
    finish(deployment, [None] * 4)
    correct(deployment.database, corrected, "dog")
    keep(deployment, images_gb=3500e-9)
    assert stored(deployment) == "ade"
    keep(deployment, images_gb=0)
    assert stored(deployment) == "ae"
    assert query("SELECT count(*) FROM observations") == [(4,)]


def test_a_waiting_live_frame_does_not_shield_imports_from_a_users_limit(deployment):
    send(deployment, *"abc", priority=Priority.BACKFILL), finish(deployment, [None] * 3)
    send(deployment, "x")
    keep(deployment, images_gb=2000e-9)
    assert stored(deployment) == "cx"


def test_an_image_is_as_young_as_its_latest_frame_whatever_the_cameras_clock(deployment):
    send(deployment, *"ab")
    age(deployment, 8)
    send(deployment, *"bc", captured_at=datetime(1970, 1, 2, tzinfo=UTC))
    finish(deployment, ["fox"] * 4)
    keep(deployment, images_days=7)
    assert stored(deployment) == "bc"


@pytest.mark.parametrize("limit", [{"frames_days": 7}, {"frames": 1}])
def test_rows_go_but_not_those_that_wait_or_were_corrected(deployment, query, limit):
    corrected, _ = see(deployment, "fox", 0), see(deployment, "fox", 1)
    correct(deployment.database, corrected, "dog")
    waiting = arrive(deployment)
    age(deployment, 8)
    young = arrive(deployment, "other")
    keep(deployment, **limit)
    assert query("SELECT id FROM frames ORDER BY id") == [(corrected,), (waiting,), (young,)]
    assert query("SELECT label FROM observations") == [("dog",)]


def test_sightings_outlive_their_frames_whatever_is_regrouped_later(deployment, query):
    def sightings():
        return query("SELECT label, frames FROM sightings ORDER BY first_seen")

    for second, label in [(0, "fox"), (1, "fox"), (1000, "deer"), (2000, "car"), (2001, "car")]:
        see(deployment, label, second)
    age(deployment, 8)
    see(deployment, "car", 2002), see(deployment, "cat", 3000)
    before = sightings()
    keep(deployment, frames_days=7)
    assert query("SELECT label FROM observations ORDER BY frame_id") == [("car",), ("cat",)]
    assert sightings() == before == [("fox", 2), ("deer", 1), ("car", 3), ("cat", 1)]

    see(deployment, "owl", -1000), see(deployment, "cat", 3001)
    configure(deployment.database, "gate", Report(gap_s=60))
    shift_clock(deployment.database, "gate", Filters(since=MONDAY), timedelta(seconds=1))
    assert sightings() == [("owl", 1), *before[:3], ("cat", 2)]


def test_a_lone_command_applies_the_limits_and_spares_lessons_and_the_users_files(
    tiny_encoder, whatsit, monkeypatch, tmp_path
):
    monkeypatch.setenv("WHATSIT_KEEP_IMAGES_GB", "0")
    taught, other = tmp_path / "taught.png", tmp_path / "other.png"
    taught.write_bytes(CAT.read_bytes())
    other.write_bytes(CAT.read_bytes() + b" ")
    assert whatsit("labels", "teach", "Tom", taught).status == 0
    assert whatsit("label", taught, other).status == 0
    (kept,) = tmp_path.glob("home/store/images/*/*")
    assert kept.read_bytes() == taught.read_bytes() == other.read_bytes()[:-1]


@pytest.mark.parametrize("command", [["undo"], ["unteach", 1]])
def test_a_dropped_lessons_image_goes_after_a_day(
    tiny_encoder, whatsit, deployment, query, tmp_path, command
):
    assert whatsit("labels", "teach", "Tom", CAT).status == 0
    assert whatsit("labels", *command).status == 0
    keep(deployment, images_gb=0)
    assert list(tmp_path.glob("home/store/images/*/*"))
    query("UPDATE edits SET dropped_at = '2020-01-01 00:00:00' WHERE dropped_at IS NOT NULL")
    keep(deployment, images_gb=0)
    assert not list(tmp_path.glob("home/store/images/*/*"))
    assert query("SELECT id FROM edits UNION ALL SELECT id FROM lessons") == []


def test_by_default_only_live_frames_expire_and_a_users_limit_applies_to_all(
    deployment, query, whatsit, monkeypatch, caplog
):
    send(deployment, *"ab", priority=Priority.BACKFILL)
    send(deployment, "c", path="/inbox/c.jpg", captured_at=MONDAY, time_origin="file")
    send(deployment, *"bxyz", priority=Priority.LIVE, captured_at=MONDAY)
    finish(deployment, [None] * 7)
    keep(deployment)
    assert stored(deployment) == "abcxyz"
    keep(deployment, gb=1e-9)
    assert stored(deployment) == "abc"
    assert query("SELECT pace <> 'live' FROM frames") == [(True,)] * 3
    assert "removed 3 images" in caplog.text
    assert "Expired: 3 images" in whatsit("status").out
    with http_api(deployment) as url:
        assert "whatsit_image_bytes_expired_total 3000" in httpx.get(f"{url}/metrics").text
    keep(deployment, images_gb=1000e-9)
    assert len(stored(deployment)) == 1


@pytest.mark.parametrize("chunk", [1, 100])
def test_the_best_frame_of_each_sighting_outlasts_the_others(deployment, monkeypatch, chunk):
    monkeypatch.setattr(retention, "CHUNK", chunk)
    seen = {"a": 0.5, "b": 0.9, "c": 0.7, "x": 0.4, "y": 0.3, "z": 0.6}
    for letter, confidence in seen.items():
        send(deployment, letter, priority=Priority.LIVE)
        finish(deployment, ["fox" if letter < "x" else "deer"], confidence)
    for room, left in [(4, "bxyz"), (2, "xz"), (1, "z"), (0, "")]:
        keep(deployment, images_gb=room * 1000e-9 + 1e-9)
        assert stored(deployment) == left


def test_a_long_sighting_is_sealed_in_steps_while_it_goes_on(deployment, query, monkeypatch):
    monkeypatch.setattr(sealed_sightings, "PART", 2)
    for second in range(11):
        see(deployment, "car", second)
    query("UPDATE frames SET received_at = '2020-01-01 00:00:00.000000' WHERE id = 1")
    limited, sealed = with_settings(deployment, keep_frames_days=7), [0]
    for _ in range(10):
        with deployment.database.write() as db:
            apply_frame_limits(db, limited.settings)
        sealed += query("SELECT count(*) FROM frames WHERE is_sealed")[0]
        if len(sealed) == 2:
            see(deployment, "car", 11)
    assert (
        max(after - before for before, after in itertools.pairwise(sealed))
        <= 2 * sealed_sightings.PART
    )
    assert query("SELECT label, frames, first_frame_id FROM sightings") == [("car", 12, 1)]
    assert query("SELECT min(id) FROM frames") == [(2,)]


def test_an_image_that_cannot_be_deleted_is_logged_and_passed_over(deployment, whatsit, caplog):
    send(deployment, *"abc")
    finish(deployment, [None] * 3)
    stuck = next(
        p for p in deployment.settings.home.glob("store/images/*/*") if p.read_text()[-1] == "a"
    )
    stuck.unlink(), (stuck / "inside").mkdir(parents=True)
    keep(deployment, images_gb=0)
    assert list(deployment.settings.home.glob("store/images/*/*")) == [stuck]
    assert stuck.name in caplog.text
    assert "could not be deleted: 1" in whatsit("status").out


def test_an_image_that_comes_again_on_its_way_out_is_kept(deployment):
    send(deployment, "a"), finish(deployment, [None])
    with deployment.database.write() as db:
        assert retention.cut_images(db, Cut("gate", Tier.IMAGES, 1))
    send(deployment, "a", key="again")
    retention.purge(deployment)
    assert stored(deployment) == "a"
    with deployment.database.read() as db:
        assert read_status(db).image_bytes == 1000


def test_an_import_that_would_fill_the_disk_stops_and_can_go_on(
    tiny_encoder, whatsit, query, monkeypatch, tmp_path
):
    (card := tmp_path / "card").mkdir()
    shutil.copy(CAT, card)
    with monkeypatch.context() as patch:
        patch.setattr(Store, "_disk", lambda _: (900e6, 100e9))
        run = whatsit("label", card)
        assert (run.status, "only 900 MB left" in run.err) == (2, True)
        assert whatsit("ingest", card, "--once").status == 1
        assert "only 900 MB left" in query("SELECT error FROM sources WHERE source = 'card'")[0][0]
        send(connect(), "a", priority=Priority.LIVE)
    assert "1 queued" in whatsit("ingest", card, "--once").out


def test_the_limit_on_frames_counts_rows_and_not_ids(deployment, query):
    send(deployment, *"ab", priority=Priority.BACKFILL)
    arrive_all(deployment, "junk", range(5))
    deletion.delete(deployment, deletion.plan_deletion(deployment.database, Filters("junk")))
    send(deployment, "c"), finish(deployment, [None] * 3)
    for limit, left in [(3, "abc"), (2, "bc")]:
        keep(deployment, frames=limit)
        assert stored(deployment) == left


def test_an_old_photo_is_an_import_however_it_is_sent(deployment, query):
    present, unset = datetime.now(UTC), datetime(1970, 1, 2, tzinfo=UTC)
    for moment in (present - timedelta(days=2), present, unset, None):
        accept_one(deployment, Frame("gate", stub(), captured_at=moment))
    accept_one(deployment, Frame("gate", dated(GROUND, f"{present:%Y:%m:%d %H:%M:%S}")))
    assert query("SELECT is_live FROM frames ORDER BY id") == [(0,), (1,), (1,), (1,), (1,)]
