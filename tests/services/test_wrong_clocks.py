"""A source that sends as it shoots is live whatever its clock says, and an archive never is."""

import uuid
from datetime import UTC, datetime, timedelta

import httpx2 as httpx
import pytest

from tests.support.photos import GROUND, dated
from tests.support.scenes import commit, settle
from tests.support.servers import http_api, on_sqlite
from tests.support.watching import accept_one, stub, with_settings
from whatsit.domain.events import Watch
from whatsit.domain.frames import Frame, Priority
from whatsit.domain.skew import observe
from whatsit.storage.events.outbox import read_events
from whatsit.storage.events.receivers import register

MINUTE, HOUR, DAY = 60, 3600, 86_400
Y2K = datetime(2000, 1, 1, tzinfo=UTC)


class Sender:
    """Its frames arrive at `now`, which starts nine minutes ago, so that no test waits."""

    def __init__(self, deployment):
        self.deployment, self.now = deployment, datetime.now(UTC) - timedelta(minutes=9)
        with deployment.database.write() as db:
            register(db, "bell", Watch(kind="animal"))

    def send(self, clock, frames=1, step=10, *, is_exif=False, **fields):
        """`clock` gives the camera's time for the real one. Return the frames' ids."""
        ids = []
        for _ in range(frames):
            self.now += timedelta(seconds=step)
            time, key = clock(self.now), uuid.uuid4()
            data = dated(GROUND, f"{time:%Y:%m:%d %H:%M:%S}", "+00:00") if is_exif else stub()
            given = {"captured_at": None if is_exif else time} | fields
            self.latest = Frame("gate", data + key.bytes, key.hex, **given)
            ids.append(accept_one(self.deployment, self.latest))
        return ids

    def events(self, ids, subject="fox"):
        """Finish these frames, and return all the events so far."""
        commit(self.deployment, dict.fromkeys(ids, ()), subject, ground=None)
        settle(self.deployment)
        with self.deployment.database.read() as db:
            return read_events(db, "bell", 0, 100)[0]


@pytest.fixture
def sender(deployment, monkeypatch):
    sender = Sender(deployment)
    monkeypatch.setattr("whatsit.services.intake.now", lambda _: sender.now)
    return sender


def off_by(seconds):
    return lambda now: now + timedelta(seconds=seconds)


def live_flags(query):
    rows = query(
        "SELECT f.is_live, i.source <> '' FROM frames f JOIN images i ON digest = image ORDER BY id"
    )
    assert all(of_frame == of_image for of_frame, of_image in rows)
    return [bool(flag) for flag, _ in rows]


@on_sqlite
@pytest.mark.parametrize(
    ("clock", "fields", "shown"),
    [
        (off_by(-11 * MINUTE), {}, "0:11:00 slow"),
        (off_by(-11 * MINUTE), {"priority": Priority.LIVE}, "0:11:00 slow"),
        (lambda now: now.replace(tzinfo=None) - timedelta(hours=5), {}, "5:00:00 slow"),
        (off_by(9 * HOUR), {}, "9:00:00 fast"),
        (off_by(-9000 * DAY), {"is_exif": True}, "9000 days, 0:00:0"),
    ],
    ids=["slow", "mqtt", "no offset", "fast", "reset"],
)
def test_a_wrong_clock_alerts_at_the_real_time_and_shows(sender, whatsit, clock, fields, shown):
    start = sender.now
    (event,) = sender.events(sender.send(clock, 3, **fields))
    assert (event.event, start < event.at <= sender.now) == ("appeared", True)
    assert f"gate: {shown}" in whatsit("status").out


def test_a_cameras_frames_expire_once_its_clock_is_beyond_doubt(sender, deployment, query):
    sender.send(off_by(-9000 * DAY), 20, is_exif=True)
    accept_one(deployment, sender.latest)
    assert live_flags(query) == [False] * 17 + [True] * 3
    with http_api(deployment) as url:
        assert 'clock_skew_seconds{source="gate"} -7776' in httpx.get(f"{url}/metrics").text


@on_sqlite
def test_a_clock_that_is_stuck_in_2000_is_live(sender, whatsit, query):
    ids = sender.send(lambda _: Y2K, 122, step=4)
    assert [event.frame_id for event in sender.events(ids[:20])] == [ids[19]]
    assert live_flags(query) == [False] * 119 + [True] * 3
    assert "gate: stuck" in whatsit("status").out


@on_sqlite
def test_a_current_exif_time_is_live_unless_it_is_a_users_file(sender, query):
    sender.send(off_by(0), is_exif=True)
    sender.send(off_by(0), is_exif=True, priority=Priority.BACKFILL)
    sender.send(off_by(-3 * HOUR), is_exif=True)
    from_folder = sender.send(off_by(-HOUR), 20, time_origin="exif")
    assert live_flags(query) == [True] + [False] * 22
    sender.events([1, 2, 3], subject="yard")
    assert [event.frame_id for event in sender.events(from_folder)] == [from_folder[2]]


@on_sqlite
def test_a_clock_may_be_reset_and_corrected(sender, whatsit, query):
    for skew in (0, -9000 * DAY, -HOUR, 0):
        sender.send(off_by(skew), 4)
        assert ("Wrong clocks" in whatsit("status").out) == bool(skew)
    flags = [flag for (flag,) in query("SELECT time_suspect FROM frames ORDER BY id")]
    assert flags == [0] * 4 + [0, 0, 1, 1] * 2 + [0] * 4
    assert query("SELECT count(*) FROM frames WHERE time_suspect AND seen_at <> received_at") == [
        (0,)
    ]


@on_sqlite
def test_a_slow_robots_spool_is_silent_and_falls_among_its_other_frames(sender, query):
    sender.send(off_by(-HOUR), 3, has_motion_box=True)
    spooled = sender.send(
        off_by(-HOUR - 15), step=0, has_motion_box=True, priority=Priority.BACKFILL
    )
    assert sender.events(spooled) == []
    lag = "round((julianday(received_at) - julianday(seen_at)) * 86400)"
    assert query(f"SELECT {lag}, is_live FROM frames WHERE id = {spooled[0]}") == [(15, 1)]


@on_sqlite
@pytest.mark.parametrize("step", [0.05, 20], ids=["quickly", "slowly"])
@pytest.mark.parametrize("year", [1985, 2019])
def test_an_archive_stays_an_import_even_in_a_live_source(sender, whatsit, query, step, year):
    sender.events(sender.send(off_by(0)), subject="yard")
    start = datetime(year, 6, 1, tzinfo=UTC)
    bursts = (start + timedelta(hours=n // 10, seconds=n % 10 // 4) for n in range(24))
    assert sender.events(sender.send(lambda _: next(bursts), 24, step)) == []
    assert live_flags(query) == [True] + [False] * 24
    assert "Wrong clocks" not in whatsit("status").out


@on_sqlite
@pytest.mark.parametrize("clock", [lambda _: Y2K, off_by(-9000 * DAY)], ids=["scans", "film"])
def test_a_sender_that_waits_for_the_workers_shows_no_skew(sender, deployment, whatsit, clock):
    sender.deployment = with_settings(deployment, backlog=30)
    sender.send(clock, 20, step=0)
    assert sender.events(sender.send(clock, 10, step=20)) == []
    assert "Wrong clocks" not in whatsit("status").out


@pytest.mark.parametrize(
    ("speed", "jitter_s", "is_live"),
    [(1, 1.2, True), (1.0001, 0, True), (0.9, 0, False), (2, 0, False)],
)
def test_only_times_that_keep_our_pace_show_a_skew(speed, jitter_s, is_live):
    clock, skews = None, set()
    for arrival in range(10**9, 10**9 + 1000):
        time = speed * (arrival - 10**9) - jitter_s * (arrival % 2)
        clock = observe(clock, time, arrival, is_throttled=False, may_stick=True)
        skews.add(clock.skew_s)
    assert (clock.may_expire, len(skews - {None})) == (is_live, is_live)


@on_sqlite
def test_a_source_that_sends_only_old_frames_goes_offline(sender, query):
    sender.events(sender.send(off_by(0)))
    old = sender.send(off_by(-HOUR))
    query("UPDATE source_states SET last_frame_at = datetime('now', '+301 seconds')")
    query("UPDATE live_states SET wakes_at = '2026-01-01 00:00:00'")
    appeared, offline = sender.events(old)
    assert (appeared.event, offline.event, "too old" in offline.error) == (
        "appeared",
        "offline",
        True,
    )
